/* What every client must do beyond the conformance suite. Each is given a server or Cluster. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy, startReplica, until } from '@lockline/servers';
import { execute, untilWaiters } from './scene';

const HOLDING_OFF = /restart or failover/;
const STATE_KEY = 'lockline:__lockline__';
const other = { via: 'ioredis' };

/** Without Sentinel, a call waits for a frozen replica for two WAITs of 1 s, and then succeeds. */
async function assertWaitsForReplica(call) {
  const startedAt = performance.now();
  assert.notEqual(await call(), null);
  assert.ok(performance.now() - startedAt > 1_900, 'the call did not wait for the replica');
}

/** Resolves to the lock, and checks that a notice brought it rather than a later call. */
async function handOver(giver, taker, name) {
  const first = await giver.acquire(name);
  const store = taker.redis.store();
  const notices = [];
  const subscription = store.listen(({ type }) => notices.push(type));
  const waiting = taker.acquire(name);
  await untilWaiters(giver, name, 1);
  // This follows the return of the subscriber's probe.
  await until(() => notices.includes('recheck-all'));
  await first.release();
  const second = await waiting;
  await until(() => notices.includes('admitted'), 5_000);
  subscription.close();
  assert.ok(second.fence > first.fence);
  return second;
}

export const anywhere = {
  async 'hands a lock to ioredis and back, by notice'({ site, open }) {
    const [locks, rival] = [await open(site), await open(site, other)];
    await handOver(rival, locks, 'a');
    assert.equal(await rival.tryAcquire('a'), null);
    await handOver(locks, rival, 'b');
  },

  async 'refuses an allkeys policy, and gives no TTL under a volatile one'(scene) {
    const { site, open, onEvery, serverOf } = scene;
    await onEvery('CONFIG', 'SET', 'maxmemory', '100mb');
    await onEvery('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
    await assert.rejects((await open(site)).acquire('a', { wait: Infinity }), /allkeys-lru/);
    await onEvery('CONFIG', 'SET', 'maxmemory-policy', 'volatile-lru');
    await (await open(site)).acquire('b');
    assert.equal(await (await serverOf('b')).call('PTTL', 'lockline:b'), -1);
  },

  async 'lets a script that holds a lock end when it closes its client'({ client, site }) {
    const input = JSON.stringify({ client, address: site.address });
    const program = [`${__dirname}/programs/holds-after-a-wait.cjs`, input];
    // An extra connection that kept it alive would do so for 30 s.
    const output = await execute(process.execPath, program, { timeout: 25_000 });
    assert.deepEqual({ ...output }, { stdout: 'holding\n', stderr: '' });
  },

  async 'ends an endless wait when the client is closed'({ site, open }) {
    const [locks, rival] = [await open(site), await open(site, other)];
    await rival.acquire('a');
    const ended = assert.rejects(locks.acquire('a', { wait: Infinity }), {
      code: 'LOCK_UNAVAILABLE',
    });
    await untilWaiters(rival, 'a', 1);
    await locks.redis.close();
    await ended;
  },
};

export async function keepsOutOfDatabase0({ site, open, own }, clientOptions = {}) {
  const proxy = await own(startProxy(site.port));
  // Each client reads one of these. A hold-off would only put the second holder off.
  const options = { db: 3, database: 3, databaseId: 3, ...clientOptions };
  const settings = { options, store: { holdOff: 0 } };
  const [locks, holder] = [
    await open(proxy, settings),
    await open(site, { ...other, ...settings }),
  ];
  await holder.acquire('a');
  await locks.acquire('b');
  await site.call('ACL', 'SETUSER', 'default', '-select');
  proxy.refuse();
  const refused = assert.rejects(locks.acquire('a', { wait: 3_000 }));
  // Long enough for calls to be queued in the client when it reconnects.
  await sleep(500);
  proxy.restore();
  await refused;
}

export const onOneServer = {
  async 'records the hold-off on a restarted server, long before its next renewal'(scene) {
    const { site, open } = scene;
    const holder = await open(site);
    await holder.redis.client.select(3);
    const lock = await holder.acquire('a', { lease: 300_000 });
    await site.restart();
    await until(() => lock.signal.aborted);
    const newcomer = await open(site, { ...other, options: { db: 3 } });
    await assert.rejects(newcomer.tryAcquire('b'), HOLDING_OFF);
    assert.deepEqual(await site.call('KEYS', '*'), []);
  },

  async 'finds a restart through a new connection while its own is dead'({ site, open, own }) {
    const proxy = await own(startProxy(site.port));
    const holder = await open(proxy);
    await holder.redis.client.select(3);
    await holder.acquire('a');
    proxy.silence();
    await site.restart();
    // New connections get through, and the old one stays open with nothing behind it.
    proxy.silence(() => false);
    const newcomer = await open(site, { ...other, options: { db: 3 } });
    await until(() => newcomer.redis.client.exists(STATE_KEY));
    await assert.rejects(newcomer.tryAcquire('b'), HOLDING_OFF);
    assert.deepEqual(await site.call('KEYS', '*'), []);
  },

  async 'waits for a replica before it grants, on a connection of its own'(scene) {
    const { site, open, own } = scene;
    const replica = await own(startReplica(site));
    const locks = await open(site, { lease: 60_000 });
    await locks.redis.client.select(3);
    await locks.acquire('a');
    await replica.freeze();
    const granted = assertWaitsForReplica(() => locks.tryAcquire('b'));
    let clients;
    await until(async () => {
      clients = await site.call('CLIENT', 'LIST');
      return /flags=b .*db=3 /.test(clients);
    });
    assert.match(clients, /flags=N .*db=3 /);
    await granted;
    await replica.thaw();
    await locks.acquire('c');
    assert.deepEqual(await site.call('KEYS', '*'), []);
  },

  async 'opens its extra connections where SELECT is denied'({ site, open, own }) {
    await own(startReplica(site));
    await site.call('ACL', 'SETUSER', 'default', '-select');
    const locks = await open(site, { lease: 60_000 });
    await locks.acquire('a');
    await locks.redis.get('mine');
    assert.match(await site.call('CLIENT', 'LIST'), /cmd=wait/);
  },

  'takes no lock in database 0 when a new connection is refused its own': keepsOutOfDatabase0,

  async 'holds off on a promoted replica'({ site, open, own }) {
    const replica = await own(startReplica(site));
    await (await open(site)).acquire('a');
    await replica.call('REPLICAOF', 'NO', 'ONE');
    await assert.rejects((await open(replica)).tryAcquire('b'), HOLDING_OFF);
  },

  async 'fails even an endless wait when scripts are denied'({ site, open }) {
    const locks = await open(site);
    await site.call('ACL', 'SETUSER', 'default', '-evalsha', '-eval');
    await assert.rejects(locks.acquire('a', { wait: Infinity }), /NOPERM/);
  },

  async 'works where CLIENT and WAIT are denied'({ site, open, own }) {
    await own(startReplica(site));
    await site.call('ACL', 'SETUSER', 'default', '-client', '-wait');
    await handOver(await open(site, other), await open(site), 'a');
  },
};

export const inACluster = {
  async 'leaves room under its request limit for the commands of the user'({ site, open }) {
    const options = { inflightRequestsLimit: 10, requestTimeout: 10_000 };
    const locks = await open(site, { options, store: { holdOff: 0 } });
    let isDone = false;
    const taking = Promise.all(Array.from({ length: 500 }, (_, i) => locks.acquire(`n${i}`)));
    const done = taking.finally(() => {
      isDone = true;
    });
    while (!isDone) await locks.redis.get('mine');
    await done;
  },

  async 'waits for the replica of the right shard, and holds off when it takes over'(scene) {
    const { site, open, serverOf } = scene;
    const locks = await open(site, { lease: 60_000 });
    const primary = await serverOf('a');
    const replica = site.partnerOf(primary);
    await (await locks.acquire('a')).release();
    await replica.freeze();
    await assertWaitsForReplica(() => locks.withLock('a', () => {}));
    await replica.thaw();
    const lock = await locks.acquire('{lockline:a}b');
    await primary.kill();
    await until(async () => (await replica.info('role')) === 'master');
    await until(() => assert.rejects(locks.tryAcquire('a'), HOLDING_OFF).then(() => true));
    await lock.extend();
  },
};
