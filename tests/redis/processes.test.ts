import { ALL_CLIENTS, CLIENTS } from '@lockline/clients';
import { until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { commandCount, lockKeys, newServer, open, run, untilWaiters } from './helpers';

test.each([
  ['native', ALL_CLIENTS],
  ['deadline', [...CLIENTS, 'old', 'old']],
])(
  'processes on the %s format, through %j, lose no update and see rising fences',
  async (format, clients) => {
    const server = await newServer();
    const input = { address: server.address, store: { format }, turns: 300, processes: 4 };
    const ends = await Promise.all(
      clients.map((client) => run('counter', { ...input, client }).ended),
    );
    expect(ends).toMatchObject(clients.map(() => ({ code: 0, stderr: '' })));
    expect(await server.call('GET', 'counter')).toBe('1200');
    const turns = ends.flatMap(({ stdout }) => JSON.parse(stdout)).sort(([a], [b]) => a - b);
    const fences = turns.map(([, fence]) => fence).filter(Boolean);
    expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
    expect((await lockKeys(server)).sort()).toEqual(['counter', 'started']);
  },
);

test('a pending wait keeps the process alive, and a held lock does not', async () => {
  expect(await run('lifetime', { story: 'waits on the fake' }).ended).toEqual({
    code: 0,
    stdout: 'served\n',
    stderr: '',
  });
});

test.each([...ALL_CLIENTS.map((client) => [client, {}]), ['node-redis', { pool: true }]])(
  'a script on %s %j that holds a lock ends when it closes its client',
  async (client, options) => {
    const { address } = await newServer();
    const { ended } = run('lifetime', { story: 'holds after a wait', client, address, options });
    expect(await ended).toEqual({ code: 0, stdout: 'holding\n', stderr: '' });
  },
);

test.each(CLIENTS)(
  'the waiters of a killed %s process are skipped in the release itself',
  async (client) => {
    const server = await newServer();
    const locks = await open(client, server);
    const first = await locks.acquire('a');
    const { child } = run('lifetime', {
      story: 'queues 50 waiters',
      client,
      address: server.address,
    });
    await untilWaiters(locks, 'a', 50);
    // Its probe has come back, and it has renewed its tickets as listening.
    await until(async () => (await commandCount(server, /^publish/)) > 0);
    await server.call('CONFIG', 'RESETSTAT');
    await until(async () => (await commandCount(server, /^pubsub/)) > 0);
    child.kill('SIGKILL');
    await until(async () => (await server.info('pubsub_channels')) === '0');
    await first.release();
    expect(await locks.tryAcquire('a')).not.toBe(null);
  },
);
