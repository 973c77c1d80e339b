import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS, connect } from '@lockline/clients';
import { until } from '@lockline/servers';
import { Mutex } from 'redis-semaphore';
import Redlock5 from 'redlock';
import Redlock4 from 'redlock4';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandCount, lockKeys, newServer, open, run, untilAborted } from './helpers';
import { OldLock } from './programs/old-lock.cjs';

const store = { format: 'deadline' };

async function setUp(client, options) {
  const server = await newServer();
  const { client: redis, close } = await connect('ioredis', server.address);
  onTestFinished(close);
  const old = (options) => new OldLock(redis, options);
  return { server, redis, old, locks: await open(client, server, { store, ...options }) };
}

const once = (command, action) => {
  let done = false;
  return async (sent) => {
    if (sent !== command || done) return;
    done = true;
    await action();
  };
};

describe.each(CLIENTS)('%s in the deadline format', (client) => {
  test('it and the old lock exclude each other, and the value is always a deadline', async () => {
    const { redis, old, locks } = await setUp(client);
    const lock = await locks.acquire('a');
    for (const ms of [20_000, 2 ** 31 - 1]) {
      await lock.extend(ms);
      expect(Number(await redis.get('a_LOCK'))).toBeGreaterThan(Date.now() + ms / 2);
      expect(await old().tryLock('a')).toBe(false);
    }
    await lock.release();
    const holder = old();
    await holder.lock('a', 60_000);
    await expect(locks.acquire('a', { wait: 0 })).rejects.toThrow(/foreign holder/);
    expect(await locks.inspect('a')).toMatchObject({ foreign: true });
    const waiting = locks.acquire('a');
    await holder.unLock();
    expect((await waiting).held).toBe(true);
  });

  test('a crashed holder of either kind is taken over, but only ours leaves no key', async () => {
    const { server, redis, old, locks } = await setUp(client);
    const crashed = old();
    await crashed.lock('a', 300);
    await until(() => Date.now() > Number(crashed.value));
    expect(await redis.pttl('a_LOCK')).toBe(-1);
    (await locks.acquire('a', { lease: 1_000 })).detach();
    await until(async () => (await lockKeys(server)).length === 0);
    expect(await old().tryLock('a')).toBe(true);
  });

  test('a fast client clock takes over a live old lock, but we do not', async () => {
    const { server, old } = await setUp(client);
    await old().lock('a', 50_000);
    const { stdout } = await run('lifetime', {
      story: 'tries',
      client,
      address: server.address,
      store,
      skew: 60_000,
    }).ended;
    expect(stdout).toBe('busy\n');
    expect(await old({ skew: 60_000 }).tryLock('a')).toBe(true);
  });

  test('an equal deadline makes an old client the owner, but not one of ours', async () => {
    const { redis, old, locks } = await setUp(client);
    const instant = Date.now();
    const [holder, twin] = [old({ now: () => instant }), old({ now: () => instant })];
    await holder.lock('a', 60_000);
    expect(await twin.tryLock('a', 60_000)).toBe(false);
    await twin.unLock();
    expect(await redis.exists('a_LOCK')).toBe(0);

    const raw = locks.redis.store(store);
    const ticket = (id) => ({ name: 'a', id, lease: 60_000, weight: 1, limit: 1, owner: {} });
    const ends = await Promise.all([
      raw.enter(ticket('x'), {}),
      raw.enter(ticket('y'), {}),
      raw.leave(ticket('y'), {}),
    ]);
    expect(ends).toMatchObject([{ state: 'held' }, { state: 'busy' }, 'gone']);
    expect(await redis.exists('a_LOCK')).toBe(1);
  });

  test("the loser of an old takeover spoils the winner's release, but ours does not", async () => {
    const { redis, old, locks } = await setUp(client);
    await redis.set('a_LOCK', '1');
    const winner = old();
    expect(
      await old({ before: once('getset', () => winner.lock('a', 50_000)) }).tryLock('a', 60_000),
    ).toBe(false);
    await winner.unLock();
    expect(await redis.exists('a_LOCK')).toBe(1);

    await redis.set('a_LOCK', '1');
    const won = (await Promise.all([locks.tryAcquire('a'), locks.tryAcquire('a')])).filter(Boolean);
    expect([won.length, await won[0].release(), await redis.exists('a_LOCK')]).toEqual([
      1,
      true,
      0,
    ]);
  });

  test("an old release can delete its successor's lock, but ours cannot", async () => {
    const { redis, old, locks } = await setUp(client);
    const slow = old({ before: once('del', () => old().lock('a', 60_000)) });
    await slow.lock('a', 50);
    await slow.unLock();
    expect(await redis.exists('a_LOCK')).toBe(0);

    const lock = await locks.acquire('a');
    await redis.set('a_LOCK', '9999999999999');
    expect([await lock.release(), await redis.get('a_LOCK')]).toEqual([false, '9999999999999']);
  });

  test('long work runs unprotected under the old lock, but ours is renewed', async () => {
    const { old, locks } = await setUp(client, { lease: 1_500 });
    await old().lock('a', 1_500);
    await locks.withLock('b', async () => {
      await sleep(1_700);
      expect([await old().tryLock('a'), await old().tryLock('b')]).toEqual([true, false]);
    });
  });

  test.each([['DEL'], ['SET', '1']])(
    'a holder is told when an old client does %s, and keeps us out until then',
    async (command, ...args) => {
      const { server, locks } = await setUp(client);
      const lock = await locks.acquire('a', { lease: 60_000 });
      await server.call(command, 'a_LOCK', ...args);
      expect(await locks.tryAcquire('a')).toBe(null);
      await expect(lock.extend()).rejects.toMatchObject({ code: 'LOCK_LOST' });
      await untilAborted(lock);
      expect((await locks.acquire('a')).fence).toBeGreaterThan(lock.fence);
    },
  );

  test('a failed SETNX reads as busy to the old lock, but is an error to us', async () => {
    const { server, old, locks } = await setUp(client);
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    expect(await old().tryLock('a')).toBe(false);
    await expect(locks.acquire('a', { wait: 200 })).rejects.toMatchObject({
      code: 'LOCK_UNAVAILABLE',
    });
  });

  test('two callers corrupt one old helper, but each of ours has its own handle', async () => {
    const { server, old, locks } = await setUp(client);
    const shared = old();
    await shared.lock('a', 60_000);
    await shared.lock('b', 60_000);
    await shared.unLock();
    await shared.unLock();
    await Promise.all(['c', 'd'].map((name) => locks.withLock(name, () => sleep(5))));
    expect(await lockKeys(server)).toEqual(['a_LOCK']);
  });

  test('an old waiter is overtaken, but in the native format ours is not', async () => {
    const { server, old } = await setUp(client);
    const [holder, waiter] = [old(), old()];
    await holder.lock('a', 60_000);
    expect(await waiter.tryLock('a')).toBe(false);
    await holder.unLock();
    expect(await old().tryLock('a')).toBe(true);

    const locks = await open(client, server);
    const first = await locks.acquire('a');
    const waiting = locks.acquire('a');
    await first.release();
    expect([await locks.tryAcquire('a'), (await waiting).held]).toEqual([null, true]);
  });

  test('what it cannot do is refused before any I/O, and other data is left alone', async () => {
    const { server, redis, locks } = await setUp(client);
    for (const options of [{ mode: 'shared' }, { limit: 2 }]) {
      await expect(locks.acquire('a', options)).rejects.toThrow(/exclusive locks only/);
    }
    expect(await commandCount(server, /^eval/)).toBe(0);
    await expect(open(client, server, { store, options: { keyPrefix: 'app:' } })).rejects.toThrow(
      /without keyPrefix/,
    );
    await redis.set('a_LOCK', '1e3');
    expect([await locks.tryAcquire('a'), await redis.get('a_LOCK')]).toEqual([null, '1e3']);
  });
});

/** Each gives a function that releases, or null if the lock is taken. */
const LIBRARIES = {
  'redlock 4': (redis) =>
    new Redlock4([redis], { retryCount: 0 }).lock('a', 60_000).then(
      (lock) => () => lock.unlock(),
      () => null,
    ),
  'redlock 5': (redis) =>
    new Redlock5([redis], { retryCount: 0 }).acquire(['a'], 60_000).then(
      (lock) => () => lock.release(),
      () => null,
    ),
  async 'redis-semaphore'(redis) {
    const mutex = new Mutex(redis, 'a', { acquireAttemptsLimit: 1, lockTimeout: 60_000 });
    return (await mutex.tryAcquire()) ? () => mutex.release() : null;
  },
};

describe.each(CLIENTS)('%s in the native format', (client) => {
  test.each([
    ['redlock 4', ''],
    ['redlock 5', ''],
    ['redis-semaphore', 'mutex:'],
  ])('it and %s exclude each other under the prefix %j', async (library, prefix) => {
    const { redis, locks } = await setUp(client, { store: { prefix } });
    const tryTheirs = () => LIBRARIES[library](redis);
    await locks.withLock('a', async () => expect(await tryTheirs()).toBe(null));

    const release = await tryTheirs();
    const value = await redis.get(`${prefix}a`);
    await expect(locks.acquire('a', { wait: 0 })).rejects.toThrow(/a foreign holder has its key/);
    expect(await locks.inspect('a')).toMatchObject({ foreign: true });
    const waiting = locks.acquire('a');
    await locks.forceRelease('a');
    expect(await redis.get(`${prefix}a`)).toBe(value);
    await release();
    expect((await waiting).held).toBe(true);
  });
});
