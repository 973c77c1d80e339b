import { CLIENTS, connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { nodeRedisStore } from '@lockline/node-redis';
import { startReplica, until } from '@lockline/servers';
import { Redis } from 'ioredis';
import { RESP_TYPES } from 'redis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandCount, newServer, open, own, untilWaiters } from './helpers';

const typeMapping = { [RESP_TYPES.BLOB_STRING]: Buffer, [RESP_TYPES.NUMBER]: String };

async function handOver(locks, other) {
  const first = await other.acquire('a');
  const waiting = locks.acquire('a', { label: 'next' });
  await untilWaiters(other, 'a', 1);
  expect((await locks.inspect('a')).holders).toMatchObject([{ fence: first.fence, limit: 1 }]);
  expect(await first.release()).toBe(true);
  const second = await waiting;
  expect(second.fence).toBeGreaterThan(first.fence);
  expect(await second.release()).toBe(true);
}

test.each([
  ['ioredis', { stringNumbers: true }],
  ['ioredis', { protocol: 2, enableAutoPipelining: true, enableOfflineQueue: false }],
  ['ioredis', { replyMapping: 'resp3', keyPrefix: 'app:', db: 3 }],
  ['ioredis5', { keyPrefix: 'app:', stringNumbers: true }],
  ['node-redis', { RESP: 2, commandOptions: { typeMapping } }],
  ['node-redis', { keyPrefix: 'app:', database: 3 }],
  ['node-redis', { keyPrefix: 'app:', pool: true }],
  ['node-redis5', { RESP: 3, commandOptions: { typeMapping } }],
  ['node-redis4', { database: 3 }],
  ['iovalkey', { keyPrefix: 'app:', db: 3 }],
  // RESP2, and replies as Buffers.
  ['glide', { protocol: 1, defaultDecoder: 0, databaseId: 3 }],
])('%s works with %j, and with a replica', async (client, options) => {
  const server = await newServer();
  await own(startReplica(server));
  const locks = await open(client, server, { options });
  const db = options.db ?? options.database ?? options.databaseId;
  const other = await open('ioredis', server, {
    options: { db },
    store: { prefix: `${options.keyPrefix ?? ''}lockline:` },
  });
  await handOver(locks, other);
  await handOver(other, locks);
  expect(await other.redis.client.keys('*')).toEqual([
    `${options.keyPrefix ?? ''}lockline:__lockline__`,
  ]);
});

test('the wrong client, or a bad option, is refused at construction', async () => {
  const { address } = await newServer();
  const [io, node] = await Promise.all(CLIENTS.map((client) => connect(client, address)));
  expect(() => ioredisStore(node.client)).toThrow(/from @lockline\/node-redis/);
  expect(() => nodeRedisStore(io.client)).toThrow(/from @lockline\/ioredis/);
  expect(() => ioredisStore('redis://localhost')).toThrow(TypeError);
  for (const options of [
    { prefix: 1 },
    { format: 'java' },
    { holdOff: -1 },
    { replicas: 0.5 },
    { lease: 1 },
  ]) {
    expect(() => io.store(options)).toThrow(Object.keys(options)[0]);
  }
  await Promise.all([io.close(), node.close()]);
});

describe.each(CLIENTS)('%s, where the server denies', (client) => {
  async function asUser(server, ...rules) {
    await server.call(
      'ACL',
      'SETUSER',
      'app',
      'on',
      '>secret',
      '~lockline:*',
      'resetchannels',
      '&lockline:*',
      '+@all',
      ...rules,
    );
    return open(client, server, {
      options: { username: 'app', password: 'secret', enableReadyCheck: false },
    });
  }

  test.each([
    '-info',
    '-wait',
    '-subscribe',
    '-publish',
    '-pubsub',
    'resetchannels',
    '-@dangerous',
  ])('%s, locks still work', async (rule) => {
    const server = await newServer();
    if (rule === '-wait') await own(startReplica(server));
    const [locks, other] = [await asUser(server, rule), await asUser(server, rule)];
    await handOver(locks, other);
    await handOver(locks, other);
  });

  test('PUBLISH, waiters poll', async () => {
    const server = await newServer();
    const locks = await asUser(server, '-publish');
    await locks.acquire('a');
    locks.acquire('a', { retry: 5 }).catch(() => {});
    await until(async () => (await commandCount(server, /^evalsha/)) > 50, 10_000);
  });

  test.each(['-evalsha', '-hset', 'resetkeys'])('%s, even an endless wait fails', async (rule) => {
    const locks = await asUser(await newServer(), rule);
    await expect(locks.acquire('a', { wait: Infinity })).rejects.toMatchObject({
      code: 'LOCK_UNAVAILABLE',
    });
  });

  test('all but the commands that the manual lists, everything works', async () => {
    const manual = require('node:fs').readFileSync(`${__dirname}/../../docs/deploying.md`, 'utf8');
    const rules = /ACL SETUSER app on >\S+ ([^`]+)/.exec(manual)[1].trim().split(/\s+/);
    const server = await newServer();
    await own(startReplica(server));
    const [locks, other] = [
      await asUser(server, '-@all', 'resetkeys', 'resetchannels', ...rules),
      await open(client, server),
    ];
    await handOver(locks, other);
    await handOver(other, locks);
    await locks.runOnce('job', { within: 1_000 }, (lock) => lock.extend());
    expect((await locks.list().next()).value.name).toBe('job');
    const refused = (await server.call('ACL', 'LOG')).map(
      (entry) => entry[entry.indexOf('object') + 1],
    );
    // The clients' own greetings, which they can do without.
    expect(refused.filter((command) => !command.startsWith('client'))).toEqual([]);
  });
});

test.each([{}, { lazyConnect: true }])(
  'an ioredis client %j that has no socket yet takes a lock in its database',
  async (options) => {
    const server = await newServer();
    const redis = new Redis({ port: server.port, db: 1, ...options });
    onTestFinished(() => redis.disconnect());
    const locks = createLocker(ioredisStore(redis, { holdOff: 0 }));
    expect(await locks.tryAcquire('a')).not.toBe(null);
    expect(await server.call('INFO', 'keyspace')).toMatch(/Keyspace\s+db1:/);
    await locks.close();
  },
);
