/* Work is counted in commands here. Time is the benchmark's business. */
import { until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { commandCount, lockKeys, newServer, open } from './helpers';

const ticket = (id, overrides) => ({
  name: 'a',
  id,
  lease: 60_000,
  weight: 1,
  limit: 1,
  owner: {},
  ...overrides,
});
const QUEUE = { queue: true };
const fill = (store, count, overrides) =>
  Promise.all(
    Array.from({ length: count }, (_, i) => store.enter(ticket(`t${i}`, overrides), QUEUE)),
  );

async function counting(server, pattern, action) {
  await server.call('CONFIG', 'RESETSTAT');
  await action();
  return commandCount(server, pattern);
}

test('alone, a lock costs two commands, and so do 60 names', async () => {
  const server = await newServer();
  const locks = await open('ioredis', server);
  await locks.withLock('warm', () => {});
  const names = Array.from({ length: 60 }, (_, i) => `n${i}`);
  // Names share a script once the store has found that there is only one server.
  await until(
    async () => (await counting(server, /^eval/, () => locks.withLock(names, () => {}))) === 2,
  );
  expect(await counting(server, /^eval/, () => locks.withLock('a', () => {}))).toBe(2);
  expect(await counting(server, /^eval/, () => locks.withLock(names, () => {}))).toBe(2);
  expect(await lockKeys(server)).toEqual([]);
});

test.each([
  ['waiters', { limit: 1 }],
  ['readers', { limit: Infinity }],
  ['holders of a full semaphore', { limit: 2_500 }],
])('a call touches a handful of tickets among 3,000 %s', async (_, terms) => {
  const server = await newServer();
  const store = (await open('ioredis', server)).redis.store();
  await fill(store, 3_000, terms);
  const commands = await counting(server, /^h/, async () => {
    await store.enter(ticket('new', terms), QUEUE);
    await store.enter(ticket('writer'), QUEUE);
    await store.renew(ticket('t1500', terms), {});
    await store.leave(ticket('t2000'), {});
    await store.leave(ticket('t0'), {});
  });
  expect(commands).toBeLessThan(70);
  const { holders, waiters } = await store.inspect('a');
  expect([holders.length + waiters.length, waiters.at(-1).id]).toEqual([3_000, 'writer']);
});

test('thousands of readers are admitted in steps, and all of them', async () => {
  const server = await newServer();
  const store = (await open('ioredis', server)).redis.store();
  await store.enter(ticket('writer'), QUEUE);
  await fill(store, 3_000, { limit: Infinity });
  const scripts = await counting(server, /^eval/, async () => {
    await store.leave(ticket('writer'), {});
    await until(async () => (await commandCount(server, /^evalsha/)) >= 15);
  });
  expect(scripts).toBeGreaterThanOrEqual(15);
  await until(async () => (await store.inspect('a')).holders.length === 3_000, 5_000);
});

test('a try gets past thousands of dead tickets, and live traffic sweeps out those that block nobody', async () => {
  const server = await newServer();
  const store = (await open('ioredis', server)).redis.store();
  const reader = { limit: Infinity };
  for (const name of ['a', 'b']) {
    await store.enter(ticket('keeper', { ...reader, name }), QUEUE);
    await fill(store, 1_000, { ...reader, name, lease: 1_500 });
  }
  await until(async () => (await store.inspect('b')).holders.length === 1);
  await store.leave(ticket('keeper'), {});
  expect((await store.enter(ticket('try'), { queue: false })).state).toBe('held');
  await until(async () => {
    const visitor = ticket('visitor', { ...reader, name: 'b' });
    await Promise.all(
      Array.from({ length: 50 }, () => [
        store.enter(visitor, QUEUE),
        store.leave(visitor, {}),
      ]).flat(),
    );
    return (await server.call('HLEN', 'lockline:b')) === 2;
  });
});
