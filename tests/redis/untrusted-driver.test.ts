/* A custom driver that throws synchronously, or returns values of the wrong type. */
import { createLocker } from '@lockline/core';
import { redisStore } from '@lockline/redis-store';
import { startReplica, startServer } from '@lockline/servers';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newServer, own } from './helpers';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

function createLocks(overrides, target = server, options = {}) {
  const evaluate = (source, keys, args) =>
    target.call('EVAL', source, keys.length, ...keys, ...args);
  const store = redisStore({ eval: evaluate, ...overrides }, { holdOff: 0, ...options });
  const locks = createLocker(store, { timeout: 2_000 });
  onTestFinished(() => locks.close());
  return locks;
}

const throwError = () => {
  throw new Error('driver bug');
};

describe.each([
  ['throws', throwError],
  ['returns undefined', () => undefined],
  ['returns a number', () => 42],
  ['resolves to null', async () => null],
  ['resolves to an empty string', async () => ''],
  ['resolves to a malformed reply', async () => '[0,0,[["waiting"]],7,7]\n'],
])('a driver method that %s', (behavior, method) => {
  test.each(['eval', 'evalSha'])('%s: the call rejects', async (name) => {
    const locks = createLocks({ [name]: method });
    await expect(locks.tryAcquire('a')).rejects.toMatchObject({ code: 'LOCK_UNAVAILABLE' });
  });

  test.each(['clientInfo', 'isClosed', 'isDown', 'watch', 'openConnection', 'openSubscriber'])(
    '%s: locks work without it',
    async (name) => {
      const locks = createLocks({ [name]: method });
      const run = () => locks.withLock(name + behavior, () => 'done');
      expect(await Promise.all([run(), run()])).toEqual(['done', 'done']);
    },
  );
});

test('a WAIT reply that is not a count confirms nothing', async () => {
  const primary = await newServer();
  await own(startReplica(primary));
  const evalThen = async () => [['', 1], 'nonsense'];
  const locks = createLocks({ evalThen }, primary, { replicas: 1 });
  await expect(locks.tryAcquire('a')).rejects.toThrow(/WAIT/);
});
