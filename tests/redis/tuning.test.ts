/* Each special path that is there only for speed still does what it is for. Nothing here is timed. */
import { startCluster } from '@lockline/servers';
import { expect, test, vi } from 'vitest';
import { commandCount, newServer, open, own } from './helpers';

const store = { holdOff: 0 };
const names = (count) => Array.from({ length: count }, (_, i) => `{slot}${i}`);

test('calls on the same terms send them once, and each call still gets its own', async () => {
  const locks = await open('ioredis', await newServer(), { store });
  await locks.withLock('warm', () => {});
  const sent = vi.spyOn(locks.redis.client, 'evalsha');
  const labels = ['x', 'x', 'x', 'y', 'x'];
  const shared = labels.map((label) => locks.acquire('a', { mode: 'shared', label }));
  await Promise.all(shared);
  expect(sent.mock.calls[0]).toContain('EeeEE');
  expect((await locks.inspect('a')).holders.map(({ label }) => label)).toEqual(labels);
});

test('in a Cluster a lone release does not read the line, and scripts share a write', async () => {
  const cluster = await own(startCluster({ replicas: false }));
  const primary = await cluster.primaryOf('{slot}');
  const locks = await open('ioredis', cluster, { store });
  await locks.withLock('{slot}warm', () => {});
  const lock = await locks.acquire(names(50));
  const node = locks.redis.client.nodes().find(({ options }) => options.port === primary.port);
  const [single, gathered] = [vi.spyOn(node.stream, '_write'), vi.spyOn(node.stream, '_writev')];
  await primary.call('CONFIG', 'RESETSTAT');
  expect(await lock.release()).toBe(true);
  expect(single.mock.calls.length + gathered.mock.calls.length).toBeLessThan(5);
  expect(await commandCount(primary, /^(hlen|hgetall)/)).toBe(0);
  expect((await locks.acquire('{slot}0')).fence).toBeGreaterThan(lock.fence);
});

test('node-redis answers large batches in separate turns, so that it writes between them', async () => {
  const locks = await open('node-redis', await newServer(), { store });
  for (let i = 0; i < 5; i++) await locks.withLock(names(256), () => {});
  let turn = 0;
  let counter = setImmediate(function count() {
    turn++;
    counter = setImmediate(count);
  });
  const grants = names(256).map((name) => locks.acquire(name).then(() => turn));
  // Busy until every reply has arrived, so that all are read in one turn.
  setImmediate(() =>
    setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100)),
  );
  const turns = new Set(await Promise.all(grants));
  clearImmediate(counter);
  expect(turns.size).toBe(4);
});

test('a try that a lone holder is in the way of needs no look at the server, and others get in', async () => {
  const locks = await open('ioredis', await newServer(), { store });
  await locks.acquire('a', { limit: 3, weight: 2 });
  const sent = vi.spyOn(locks.redis.client, 'evalsha');
  expect(await locks.tryAcquire('a', { limit: 3, weight: 2 })).toBeNull();
  // The server's token would follow the line break.
  const reply = sent.mock.results[sent.mock.calls.findIndex((args) => args.includes('E'))].value;
  expect(await reply).toMatch(/"busy".*\n$/);
  expect(await locks.tryAcquire('a', { limit: 3 })).not.toBeNull();
});

test("a lone holder's renewal does not read the line, and keeps the ticket and its key", async () => {
  const server = await newServer();
  const locks = await open('ioredis', server, { store });
  const lock = await locks.acquire('a', { lease: 20_000 });
  await server.call('CONFIG', 'RESETSTAT');
  await lock.extend(60_000);
  await lock.extend(1_000);
  expect(await commandCount(server, /^(hlen|hgetall)$/)).toBe(0);
  expect(await server.call('PTTL', 'lockline:a')).toBeGreaterThan(40_000);
  const [holder] = (await locks.inspect('a')).holders;
  expect(holder.fence).toBe(lock.fence);
  expect(holder.expiresIn).toBeGreaterThan(40_000);
});

test('a fence that is raised in a script is passed by the next holder in the same one', async () => {
  const { redis } = await open('ioredis', await newServer());
  const lines = redis.store(store);
  const ticket = (id) => ({ name: 'a', id, lease: 10_000, weight: 1, limit: 1, owner: {} });
  const minFence = (await lines.enter(ticket('first'), { queue: true })).fence + 60_000_000;
  const [, , next] = await Promise.all([
    lines.renew(ticket('first'), { minFence }),
    lines.leave(ticket('first'), {}),
    lines.enter(ticket('next'), { queue: true }),
  ]);
  expect(next.fence).toBeGreaterThan(minFence);
});
