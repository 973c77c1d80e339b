import { CLIENTS } from '@lockline/clients';
import { conformanceTests } from '@lockline/conformance';
import { quorumStore } from '@lockline/core';
import { startCluster, startReplica, until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import {
  commandCount,
  HOLDING_OFF,
  newProxy,
  newServer,
  open,
  own,
  STATE_KEY,
  takeAtOnce,
  untilAborted,
  untilConnected,
  untilWaiters,
} from './helpers';

/** Moves the end of the hold-off, the state's fourth number, far ahead. */
const RECORD_HOLD_OFF = `redis.call('SETRANGE', KEYS[1], 27, struct.pack('<d', 4e12))`;

describe.each(CLIENTS)('%s', (client) => {
  test.each(['native', 'deadline'])(
    'after a restart, a %s lock goes to nobody while an unaware holder may work',
    async (format) => {
      const server = await newServer();
      const proxy = await newProxy(server);
      const settings = { lease: 2_000, store: { format, holdOff: 3_000 } };
      const [holder, rival] = [
        await open(client, proxy, settings),
        await open(client, server, settings),
      ];
      await takeAtOnce(rival, 'other');
      const first = await holder.acquire('a');
      proxy.silence();
      await server.restart();
      const second = await rival.acquire('a');
      expect(first.held).toBe(false);
      expect(second.fence).toBeGreaterThan(first.fence);
    },
  );

  test('a survivor starts the hold-off on reconnecting, and a new process obeys it', async () => {
    const server = await newServer();
    const survivor = await open(client, server);
    const lock = await survivor.acquire('a', { lease: 30_000, renew: false });
    await server.restart();
    await untilAborted(lock);
    expect(lock.signal.reason.message).toMatch(/no longer has its ticket/);
    await expect((await open(client, server)).tryAcquire('b')).rejects.toThrow(HOLDING_OFF);
  });

  test('where INFO is denied, a marker shows the restart', async () => {
    const server = await newServer({ config: ['user app on >secret ~* &* +@all -info'] });
    const options = { username: 'app', password: 'secret', enableReadyCheck: false };
    const locks = await open(client, server, { options, lease: 30_000 });
    await takeAtOnce(locks, 'a');
    await takeAtOnce(locks, 'b');
    await server.restart();
    await untilConnected(locks);
    await expect(locks.tryAcquire('c')).rejects.toThrow(HOLDING_OFF);
  });

  test('FLUSHALL, SCRIPT FLUSH, a reconnect and a first replica cause no hold-off', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await takeAtOnce(locks, 'a');
    const events = [
      () => server.call('FLUSHALL'),
      () => server.call('SCRIPT', 'FLUSH'),
      () => server.call('CLIENT', 'KILL', 'TYPE', 'normal'),
      () => own(startReplica(server)),
    ];
    for (const [i, event] of events.entries()) {
      expect(await commandCount(server, /^wait/)).toBe(0);
      await event();
      await untilConnected(locks);
      await takeAtOnce(locks, `n${i}`);
    }
  });

  test('on a promoted replica even a new process holds off, and nothing is adopted', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const detached = (await (await open(client, server)).acquire('a', { lease: 30_000 })).detach();
    await replica.call('REPLICAOF', 'NO', 'ONE');
    const newcomer = await open(client, replica, { lease: 30_000 });
    await expect(newcomer.tryAcquire('b')).rejects.toThrow(HOLDING_OFF);
    const [{ id }] = (await newcomer.inspect('a')).holders;
    await expect(newcomer.adopt(detached, { wait: 0 })).rejects.toThrow(HOLDING_OFF);
    expect((await newcomer.inspect('a')).holders).toMatchObject([{ id }]);
  });

  test('a holder records the hold-off while its own client is still backing off', async () => {
    const server = await newServer();
    const options = {
      retryStrategy: () => 60_000,
      socket: { port: server.port, host: '127.0.0.1', reconnectStrategy: 60_000 },
    };
    await (await open(client, server, { options })).acquire('a');
    await server.restart();
    await until(() => server.call('EXISTS', STATE_KEY), 9_000);
    await expect((await open(client, server)).tryAcquire('a')).rejects.toThrow(HOLDING_OFF);
  });

  test('a newcomer gives holders time to speak up, and keeps no lock from before they did', async () => {
    const server = await newServer();
    const proxy = await newProxy(server);
    const holder = await open(client, proxy);
    await holder.acquire('a');
    proxy.silence();
    await server.restart();
    const attempt = (await open(client, server)).tryAcquire('a').catch((error) => error.message);
    await until(() => server.call('EXISTS', 'lockline:a'));
    // What the holder's store would write, without a race against the newcomer's second.
    await server.call('EVAL', RECORD_HOLD_OFF, 1, STATE_KEY);
    expect(await attempt).toMatch(HOLDING_OFF);
    expect(await server.call('EXISTS', 'lockline:a')).toBe(0);
  });

  test.each([
    ['a waiter', ['first', 'second']],
    ['a lone ticket', ['second']],
  ])('%s that was admitted just before a hold-off was recorded keeps waiting', async (_, ids) => {
    const server = await newServer();
    const store = (await open(client, server)).redis.store();
    const ticket = (id) => ({ name: 'a', id, lease: 10_000, weight: 1, limit: 1, owner: {} });
    for (const id of ids) await store.enter(ticket(id), { queue: true });
    await store.leave(ticket('first'), {});
    await server.call('EVAL', RECORD_HOLD_OFF, 1, STATE_KEY);
    expect(await store.renew(ticket('second'), { waiting: true })).toMatchObject({
      state: 'waiting',
      blocker: 'hold-off',
    });
    // A holder that knows of its grant keeps it.
    expect((await store.renew(ticket('second'), {})).state).toBe('held');
  });

  test('in a Cluster a new process holds off on a promoted node, and not on the others', async () => {
    const cluster = await own(startCluster());
    const [failed, healthy] = [await cluster.primaryOf('{a}'), await cluster.primaryOf('{b}')];
    expect(failed).not.toBe(healthy);
    await cluster.partnerOf(failed).call('CLUSTER', 'FAILOVER');
    await until(async () => (await cluster.primaryOf('{a}')) !== failed);
    const locks = await open(client, cluster);
    await expect(locks.tryAcquire('{a}1')).rejects.toThrow(HOLDING_OFF);
    await takeAtOnce(locks, '{b}1');
  });

  test('on a first start a try waits and succeeds, even for a lease shorter than the wait', async () => {
    const locks = await open(client, await newServer());
    expect((await locks.tryAcquire('a', { lease: 900 })).held).toBe(true);
  });

  test('a store with no hold-off of its own does not disarm that of others', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    await replica.call('REPLICAOF', 'NO', 'ONE');
    await takeAtOnce(await open(client, replica, { store: { holdOff: 0 } }), 'a');
    await expect((await open(client, replica)).tryAcquire('b')).rejects.toThrow(HOLDING_OFF);
  });

  test('a process that has not met a promoted replica hands nobody a lock on it', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    // Bare tickets: a locker's waiter would be dropped as dead, having no subscriber on the replica.
    const store = (await open(client, server)).redis.store();
    const terms = { name: 'a', lease: 60_000, weight: 1, limit: 1, owner: {} };
    for (const id of ['first', 'second']) await store.enter({ ...terms, id }, { queue: true });
    const newcomer = await open(client, replica);
    await untilWaiters(newcomer, 'a', 1);
    await replica.call('REPLICAOF', 'NO', 'ONE');
    expect(await newcomer.forceRelease('a')).toBe(1);
    expect(await newcomer.inspect('a')).toMatchObject({ holders: [], waiters: [{}] });
  });

  test('a hold-off is slept through, and a longer lease waits longer without joining the line', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await takeAtOnce(locks, 'a');
    await server.restart();
    await untilConnected(locks);
    const store = locks.redis.store();
    const enter = (lease, queue) =>
      store.enter({ name: 'b', id: `${lease}`, lease, weight: 1, limit: 1, owner: {} }, { queue });
    await enter(10_000, false);
    const [plain, long, longest] = await Promise.all([
      enter(10_000, false),
      enter(20_000, true),
      enter(3_600_000, true),
    ]);
    expect(plain).toMatchObject({ state: 'busy', blocker: 'hold-off' });
    expect(plain.retryIn).toBeLessThanOrEqual(14_001);
    expect([long.retryIn - plain.retryIn, longest.retryIn - plain.retryIn]).toEqual([
      10_000, 20_000,
    ]);

    const names = Array.from({ length: 10_000 }, (_, i) => `n${i}`);
    await server.call('CONFIG', 'RESETSTAT');
    await expect(locks.acquire(names, { wait: 3_000 })).rejects.toThrow(HOLDING_OFF);
    // Each entry reads its line's header once.
    expect(await commandCount(server, /^hget$/)).toBeLessThanOrEqual(names.length);
  });

  test('a quorum of three servers passes the conformance suite', async () => {
    const nodes = [];
    for (let i = 0; i < 3; i++) nodes.push(await open(client, await newServer()));
    const tests = conformanceTests(() => quorumStore(nodes.map(({ redis }) => redis.store())), {
      without: ['queue', 'semaphores'],
    });
    await Promise.all(tests.map(({ run }) => run()));
  });
});
