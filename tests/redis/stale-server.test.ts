/* A server that is no longer the primary may show a holder who has long gone. */
import { CLIENTS } from '@lockline/clients';
import { startReplica, until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import { newProxy, newServer, open, own } from './helpers';

const UNAVAILABLE = { code: 'LOCK_UNAVAILABLE' };
const ONCE = { within: 60_000, wait: 300 };

describe.each(CLIENTS)('%s', (client) => {
  test.each(['native', 'deadline'])(
    'a try on a stale replica is unavailable, not busy, in the %s format',
    async (format) => {
      const server = await newServer();
      const settings = { store: { format, holdOff: 0 } };
      const [holder, known] = [
        await open(client, server, settings),
        await open(client, server, settings),
      ];
      await holder.acquire('a', { lease: 60_000 });
      expect(await known.tryAcquire('a')).toBeNull();
      // It becomes the replica of a primary that never answers.
      const unreachable = await newProxy(server);
      unreachable.refuse();
      await server.call('REPLICAOF', '127.0.0.1', unreachable.port);
      for (const locks of [known, await open(client, server, settings)]) {
        await expect(locks.tryAcquire('a')).rejects.toMatchObject(UNAVAILABLE);
        await expect(locks.runOnce('a', ONCE, () => {})).rejects.toMatchObject(UNAVAILABLE);
      }
    },
  );

  test('a try is not busy on the word of a primary whose replica has been promoted', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const locks = await open(client, server, { store: { replicas: 1, holdOff: 0 } });
    await locks.acquire('a', { lease: 60_000 });
    expect(await locks.tryAcquire('a')).toBeNull();
    await replica.call('REPLICAOF', 'NO', 'ONE');
    await until(
      () =>
        locks.tryAcquire('a').then(
          () => false,
          ({ code }) => code === UNAVAILABLE.code,
        ),
      8_000,
    );
  });
});
