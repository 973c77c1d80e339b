/* One name, or one caller, must not affect the others that share a store. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { createLocker } from '@lockline/core';
import { redisStore } from '@lockline/redis-store';
import { startReplica, until } from '@lockline/servers';
import { expect, onTestFinished, test } from 'vitest';
import { commandCount, newServer, open, own } from './helpers';

const TRUNCATE_RECORD =
  "redis.call('HSET', KEYS[1], 'x', string.sub(redis.call('HGET', KEYS[1], 'x'), 1, 5))";

const createTicket = (name) => ({ name, id: 'x', lease: 60_000, weight: 1, limit: 1, owner: {} });

test.each([
  ['the ACL denies', ['ACL', 'SETUSER', 'default', 'resetkeys', '~lockline:[^b]*']],
  ['has a truncated record', ['EVAL', TRUNCATE_RECORD, 1, 'lockline:bad']],
])('a name that %s fails alone in its batch', async (_, command) => {
  const server = await newServer();
  const store = (await open('ioredis', server)).redis.store({ holdOff: 0 });
  const tickets = ['bad', ...Array.from({ length: 40 }, (_, i) => `n${i}`)].map(createTicket);
  await Promise.all(tickets.map((ticket) => store.enter(ticket, { queue: false })));
  const renewAll = () => Promise.allSettled(tickets.map((ticket) => store.renew(ticket, {})));
  // Names share a script once the store has found that there is only one server.
  await until(async () => {
    await server.call('CONFIG', 'RESETSTAT');
    await renewAll();
    return (await commandCount(server, /^eval/)) === 1;
  });
  await server.call(...command);
  const [bad, ...others] = await renewAll();
  expect(bad.status).toBe('rejected');
  expect(others.map(({ value }) => value?.state)).toEqual(others.map(() => 'held'));
});

test("background scripts and extra connections have no caller's async context", async () => {
  const server = await newServer();
  await own(startReplica(server));
  const storage = new AsyncLocalStorage();
  const contexts = { heartbeat: [], connection: [], subscriber: [], wait: [] };
  const recordContext = (kind) => contexts[kind].push(storage.getStore());
  const evaluate = (source, keys, args) =>
    server.call('EVAL', source, keys.length, ...keys, ...args);
  const connection = {
    eval(source, keys, args) {
      if (args[0] === 't') recordContext('heartbeat');
      return evaluate(source, keys, args);
    },
    async evalThen({ script, keys, args }, command) {
      recordContext('wait');
      return [await evaluate(script, keys, args), await server.call(...command)];
    },
  };
  const driver = {
    ...connection,
    async openConnection() {
      recordContext('connection');
      return connection;
    },
    openSubscriber: async () => recordContext('subscriber'),
  };
  const locks = createLocker(redisStore(driver, { holdOff: 0 }));
  onTestFinished(() => locks.close());
  await storage.run('request', async () => {
    await locks.acquire('a');
    await expect(locks.acquire('a', { wait: 300 })).rejects.toThrow();
  });
  await until(() => Object.values(contexts).every(({ length }) => length > 0));
  expect(new Set(Object.values(contexts).flat())).toEqual(new Set([undefined]));
});
