import { CLIENTS } from '@lockline/clients';
import {
  startCluster,
  startLoneClusterNode,
  startReplica,
  startTwemproxy,
  TWEMPROXY_CLIENT_OPTIONS,
  until,
} from '@lockline/servers';
import { expect, test } from 'vitest';
import { commandCount, newServer, open, own } from './helpers';

const NAMES = Array.from({ length: 1_200 }, (_, i) => `n${i}`).sort();
const store = { holdOff: 0 };

async function lines(locks, pattern) {
  const found = [];
  for await (const line of locks.list(pattern)) found.push(line);
  return found.sort((a, b) => (a.name < b.name ? -1 : 1));
}
const listed = async (locks, pattern) => (await lines(locks, pattern)).map(({ name }) => name);

async function asUser(server, ...rules) {
  await server.call('ACL', 'SETUSER', 'app', 'on', '>pw', '~*', '&*', '+@all', ...rules);
  return open('ioredis', server, { store, options: { username: 'app', password: 'pw' } });
}

test.each(CLIENTS)(
  '%s: list keeps to its own prefixes, and reads many in one script',
  async (client) => {
    const server = await newServer();
    const settings = { options: { keyPrefix: '[a]*' }, store: { ...store, prefix: '?\\' } };
    const locks = await open(client, server, settings);
    await locks.acquire(NAMES);
    await server.call('SET', 'a?\\other', '');
    await server.call('SET', '[a]*?\\foreign', '');
    const before = await commandCount(server, /^eval/);
    expect(await listed(locks)).toEqual(['foreign', ...NAMES]);
    expect((await commandCount(server, /^eval/)) - before).toBeLessThan(200);
  },
);

test('list gives every ticket of lines that are too long for one script', async () => {
  const locks = await open('ioredis', await newServer(), { store });
  const readers = (name) => NAMES.map(() => locks.acquire(name, { mode: 'shared' }));
  await Promise.all([...readers('a'), ...readers('b'), locks.acquire(['c', 'd'])]);
  expect((await lines(locks)).map(({ holders }) => holders.length)).toEqual([1_200, 1_200, 1, 1]);
});

test("in the deadline format, list gives other clients' locks, and one whose shared key is gone", async () => {
  const server = await newServer();
  const locks = await open('ioredis', server, { store: { ...store, format: 'deadline' } });
  await locks.acquire(['ours', 'robbed']);
  await server.call('DEL', 'robbed_LOCK');
  await server.call('MSET', 'theirs_LOCK', `${Date.now() + 600_000}`, 'lapsed_LOCK', '1');
  expect(await lines(locks)).toMatchObject([
    { name: 'ours', holders: [{}] },
    { name: 'robbed', holders: [{}] },
    { name: 'theirs', foreign: true },
  ]);
});

test.each([
  ['behind twemproxy', startTwemproxy, TWEMPROXY_CLIENT_OPTIONS.ioredis],
  ['where keys must share a slot', startLoneClusterNode, {}],
])('%s, a new process lists every shard', async (_, start, options) => {
  const place = await own(start());
  await (await open('ioredis', place, { options, store })).acquire(NAMES);
  expect(await listed(await open('ioredis', place, { options, store }))).toEqual(NAMES);
});

test('in a Cluster, list finds a node with few slots, and fails while a slot is moving', async () => {
  const cluster = await own(startCluster({ replicas: false }));
  const ids = await Promise.all(cluster.nodes.map((node) => node.call('CLUSTER', 'MYID')));
  const ranges = await cluster.nodes[0].call('CLUSTER', 'SLOTS');
  const [from, to, [, , smallId]] = ranges.find(([start]) => Number(start) === 0);
  const small = cluster.nodes[ids.indexOf(smallId)];
  const heirId = ids.find((id) => id !== smallId);
  const heir = cluster.nodes[ids.indexOf(heirId)];
  // The hash tag {b} has slot 3300. The node keeps 16 slots, a thousandth of them all.
  const slots = Array.from({ length: to - from + 1 }, (_, i) => `${i}`);
  const given = slots.filter((slot) => slot < 3_290 || slot > 3_305);
  for (const node of cluster.nodes) await node.call('CLUSTER', 'DELSLOTS', ...given);
  await heir.call('CLUSTER', 'ADDSLOTS', ...given);
  await heir.call('CLUSTER', 'BUMPEPOCH');
  const hasSettled = async (node) =>
    (await node.call('CLUSTER', 'NODES')).includes(' 3290-3305\n') &&
    (await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok');
  await until(async () => (await Promise.all(cluster.nodes.map(hasSettled))).every(Boolean));

  const locks = await open('ioredis', cluster, { store });
  await locks.acquire([...NAMES, '{b}']);
  expect(await listed(locks)).toEqual([...NAMES, '{b}']);
  const inOneSlot = await open('ioredis', cluster, { store: { ...store, prefix: '{a}' } });
  await inOneSlot.acquire('x');
  expect(await listed(inOneSlot)).toEqual(['x']);
  await heir.call('CLUSTER', 'SETSLOT', '3300', 'IMPORTING', smallId);
  await expect(listed(locks)).rejects.toThrow(/slots are moving/);
  expect(await small.call('DBSIZE')).toBeGreaterThan(0);
});

test('list fails, rather than give a part, if the server restarts meanwhile', async () => {
  const server = await newServer();
  const locks = await open('ioredis', server, { store });
  await locks.acquire(NAMES);
  const listing = locks.list();
  await listing.next();
  await server.restart();
  await expect(async () => {
    for await (const _ of listing);
  }).rejects.toThrow(/replaced during the listing/);
});

test('list says why it cannot work without SCAN, or where shards look alike', async () => {
  await expect(listed(await asUser(await newServer(), '-scan'))).rejects.toThrow(/needs SCAN/);
  const blind = await asUser(await own(startLoneClusterNode()), '-info', '-cluster');
  await expect(listed(blind)).rejects.toThrow(/cannot be told from another/);
});

test('an observer follows a lock through a restart', async () => {
  const server = await newServer();
  const [locks, watcher] = [
    await open('ioredis', server, { store }),
    await open('node-redis', server),
  ];
  await locks.acquire('a', { label: 'before' });
  const changes = watcher.observe('a', { interval: 20 });
  expect((await changes.next()).value).toMatchObject([{ label: 'before' }]);
  const next = changes.next();
  await server.restart();
  expect((await next).value).toEqual([]);
  await locks.acquire('a', { label: 'after' });
  expect((await changes.next()).value).toMatchObject([{ label: 'after' }]);
});

test('inspect gives the hold-off to a new process, to a read-only user and on a replica', async () => {
  const server = await newServer();
  const locks = await open('ioredis', server, { store: { holdOff: 600_000 } });
  const lock = await locks.acquire('a');
  expect(await locks.inspect('a')).not.toHaveProperty('holdOff');
  await server.restart();
  await until(() => lock.signal.aborted);
  const replica = await own(startReplica(server));
  const others = [open('node-redis', server), asUser(server, '-@write'), open('ioredis', replica)];
  for (const looker of [locks, ...(await Promise.all(others))]) {
    const { holdOff } = await looker.inspect('a');
    expect(holdOff).toBeGreaterThan(500_000);
    expect(holdOff).toBeLessThanOrEqual(600_000);
  }
});

test('in a Cluster, inspect gives the hold-off only for the names of the restarted shard', async () => {
  const cluster = await own(startCluster({ replicas: false }));
  const locks = await open('ioredis', cluster, { store: { holdOff: 600_000 } });
  const lock = await locks.acquire('{a}');
  const sizes = await Promise.all(cluster.nodes.map((node) => node.call('KEYS', 'lockline:{a}')));
  await cluster.nodes[sizes.findIndex((keys) => keys.length > 0)].restart();
  await until(async () => (await locks.inspect('{a}')).holdOff > 0 && lock.signal.aborted);
  const newcomer = await open('node-redis', cluster);
  await until(async () => (await newcomer.inspect('{a}')).holdOff > 500_000);
  expect(await newcomer.inspect('{b}')).toEqual({ holders: [], waiters: [] });
  expect(await newcomer.redis.store().holdOff()).toBeGreaterThan(500_000);
});
