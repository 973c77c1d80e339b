import { CLIENTS } from '@lockline/clients';
import { until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { lockKeys, newServer, open, run, untilWaiters } from './helpers';

test('when the computing process is killed, one other computes for all the rest', async () => {
  const server = await newServer();
  const locks = await open('ioredis', server);
  const start = (client, computeFor) =>
    run('stampede', { client, address: server.address, computeFor });
  const doomed = start('ioredis', 600_000);
  await until(async () => (await server.call('GET', 'computations')) === '1');
  const others = [...CLIENTS, 'ioredis'].map((client) => start(client, 100));
  await untilWaiters(locks, 'price', others.length);

  doomed.child.kill('SIGKILL');

  expect(await Promise.all(others.map(({ ended }) => ended))).toEqual(
    others.map(() => ({ code: 0, stdout: 'computation 2\n', stderr: '' })),
  );
  expect(await server.call('GET', 'computations')).toBe('2');
  expect((await lockKeys(server)).sort()).toEqual(['cache', 'computations']);
});
