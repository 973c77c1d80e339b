/* The least that a driver can be, as one over HTTP would: a way to run a script, in no order. */
import { conformanceTests } from '@lockline/conformance';
import { createLocker } from '@lockline/core';
import { redisStore } from '@lockline/redis-store';
import { startReplica, startServer } from '@lockline/servers';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { guardsReported, newServer, own } from './helpers';

let server;
let sockets;
beforeAll(async () => {
  server = await startServer();
  sockets = [1, 2, 3].map(() => new Redis(server.port));
});
afterAll(async () => {
  for (const socket of sockets) socket.disconnect();
  await server.stop();
});

let turn = 0;
const run = (command) => (script, keys, args) =>
  sockets[turn++ % sockets.length][command](script, keys.length, ...keys, ...args);

describe('a driver that can only run a script', () => {
  for (const { name, run: check } of conformanceTests(() => redisStore({ eval: run('eval') }))) {
    test.concurrent(name, check);
  }
});

test('it is told that its grants cannot wait for a replica', async () => {
  const primary = await newServer();
  await own(startReplica(primary));
  const guards = guardsReported();
  const driver = {
    eval: (source, keys, args) => primary.call('EVAL', source, keys.length, ...keys, ...args),
  };
  const locks = createLocker(redisStore(driver));
  onTestFinished(() => locks.close());
  expect([(await locks.acquire('a')).held, guards]).toEqual([true, ['replicas']]);
});

test('a driver says which error means that a script is not loaded', async () => {
  const missing = new Error('NoScriptError');
  const store = redisStore({
    eval: run('eval'),
    evalSha: () => Promise.reject(missing),
    isNoScript: (error) => error === missing,
  });
  expect(await store.inspect('nobody')).toEqual({ holders: [], waiters: [] });
});

test('something that is no driver is refused', () => {
  expect(() => redisStore({})).toThrow(/needs a method eval/);
});
