/* What a store does on the user's client, and on its own connections beside it. */
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS, connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { startCluster, startSentinelGroup, until } from '@lockline/servers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { commandCount, newServer, open, own, STATE_KEY, takeAtOnce, untilWaiters } from './helpers';

test.each(['ioredis', 'ioredis5'])(
  'under Sentinel, %s locks follow select(), whenever it is called',
  async (client) => {
    const group = await own(startSentinelGroup());
    const locks = await open(client, group);
    for (const db of [8, 3]) {
      await locks.redis.client.select(db);
      await locks.acquire(`in${db}`);
      const rival = await open('ioredis', group, { options: { db } });
      expect(await rival.tryAcquire(`in${db}`)).toBe(null);
    }
  },
);

test.each([
  ['ioredis', 'select()', { keyPrefix: 'app:' }, 5],
  ['ioredis5', 'select()', {}, 5],
  ['node-redis', 'select()', { keyPrefix: 'app:', database: 2 }, 5],
  ['node-redis5', 'select()', {}, 5],
  ['ioredis', 'its options', { db: 5, keyPrefix: 'app:' }, undefined],
  ['node-redis', 'its options', { database: 5, keyPrefix: 'app:' }, undefined],
])(
  'a holder on %s records a hold-off in the database of %s, through a connection of its own',
  async (client, _, settings, selected) => {
    const server = await newServer();
    const socket = { port: server.port, host: '127.0.0.1', reconnectStrategy: 60_000 };
    const options = { ...settings, retryStrategy: () => 60_000, socket };
    const locks = await open(client, server, { options });
    if (selected) await locks.redis.client.select(selected);
    await locks.acquire('a');
    await server.restart();
    await until(async () => /keys=/.test(await server.call('INFO', 'keyspace')), 9_000);
    const { redis } = await open('ioredis', server, { options: { db: 5 } });
    expect(await redis.client.keys('*')).toEqual([(settings.keyPrefix ?? '') + STATE_KEY]);
  },
);

describe.each(CLIENTS)('%s', (client) => {
  test('a store and a locker for each request, never closed, leave nothing on the client', async () => {
    const server = await newServer();
    const redis = await connect(client, server.address);
    onTestFinished(() => redis.close());
    const traces = async () => ({
      connections: await server.info('connected_clients'),
      listeners: redis.client.eventNames().map((event) => redis.client.listenerCount(event)),
      room: redis.client.getMaxListeners(),
    });
    const before = await traces();
    const request = () => createLocker(redis.store()).withLock('a', () => server.call('PING'));
    await Promise.all(Array.from({ length: 100 }, request));
    expect(await commandCount(server, /^subscribe/)).toBe(1);
    await until(async () => JSON.stringify(await traces()) === JSON.stringify(before), 20_000);
    await request();
  });

  test('a new process takes a lock on a healthy server with one script and nothing else', async () => {
    const server = await newServer();
    const earlier = await open(client, server);
    await takeAtOnce(earlier, 'warm');
    await earlier.close();
    // The grace is recorded a moment after it begins, so for others it ends a moment later.
    await sleep(1_000);
    const locks = await open(client, server);
    const sent = vi.spyOn(Socket.prototype, 'write');
    await takeAtOnce(locks, 'a');
    const commands = sent.mock.calls.join('').match(/evalsha|eval|wait|info/gi);
    sent.mockRestore();
    expect(commands).toHaveLength(1);
    expect(await server.info('connected_clients')).toBe('3');
  });

  test('in a Cluster a fence rises over a clock that stepped back, after its key has gone', async () => {
    const cluster = await own(startCluster({ replicas: false }));
    const locks = await open(client, cluster, { store: { holdOff: 0 } });
    const store = locks.redis.store({ holdOff: 0 });
    const ticket = { name: 'a', id: 'x', lease: 10_000, weight: 1, limit: 1, owner: {} };
    // A fence ahead of the clock is what a clock that has stepped back leaves.
    const minFence = (Date.now() + 60_000) * 1000;
    await store.enter(ticket, { queue: false });
    await store.renew(ticket, { minFence });
    await (await cluster.primaryOf('lockline:a')).call('DEL', 'lockline:a');
    // What a store tells its scripts of a server is up to 100 ms old.
    await sleep(150);
    expect((await locks.acquire('a')).fence).toBeGreaterThan(minFence);
  });
});

test('locks on a real Redis work under fake timers, and after them', async () => {
  const server = await newServer();
  const [locks, other] = [await open('ioredis', server), await open('ioredis', server)];
  const cycles = () => Promise.all(['a', 'b', 'a'].map((name) => locks.withLock(name, () => name)));
  onTestFinished(() => void vi.useRealTimers());
  const timers = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate'];
  vi.useFakeTimers({ toFake: [...timers, 'Date', 'performance'] });
  // As Jest's do. Vitest's cannot, in a child process.
  const nextTick = vi.spyOn(process, 'nextTick').mockImplementation(() => {});
  const first = locks.withLock('a', () => 'done');
  nextTick.mockRestore();
  expect([await first, await cycles()]).toEqual(['done', ['a', 'b', 'a']]);
  vi.useRealTimers();
  expect(await cycles()).toEqual(['a', 'b', 'a']);
  await other.acquire('a');
  await expect(locks.acquire('a', { wait: 100 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  await untilWaiters(other, 'a', 0);
});
