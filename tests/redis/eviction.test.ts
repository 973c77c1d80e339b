import { CLIENTS } from '@lockline/clients';
import { until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import { guardsReported, lockKeys, newServer, open, STATE_KEY, untilWaiters } from './helpers';

const evicting = (policy, ...config) =>
  newServer({ config: ['maxmemory 50mb', `maxmemory-policy ${policy}`, ...config] });
const ttlsOf = async (server) =>
  Promise.all((await server.call('KEYS', '*')).map((key) => server.call('PTTL', key)));
/** These tests are not about a server that has just started. */
const store = { holdOff: 0 };

describe.each(CLIENTS)('%s', (client) => {
  test.each(['native', 'deadline'])(
    'under volatile-lru a %s lock outlasts an eviction of all that can be evicted',
    async (format) => {
      const server = await evicting('volatile-lru');
      const locks = await open(client, server, { store: { ...store, format } });
      const [alone, wanted] = [await locks.acquire('alone'), await locks.acquire('wanted')];
      const waiting = locks.acquire('wanted');
      if (format === 'native') await untilWaiters(locks, 'wanted', 1);
      await server.call('SET', 'cached', 'x', 'EX', 600);
      await server.call('CONFIG', 'SET', 'maxmemory', 1);
      await until(async () => !(await server.call('EXISTS', 'cached')));
      await Promise.all([alone.extend(), wanted.extend()]);
      await server.call('CONFIG', 'SET', 'maxmemory', '50mb');
      expect([await locks.tryAcquire('alone'), await wanted.release()]).toEqual([null, true]);
      expect((await waiting).held).toBe(true);
    },
  );

  test.each(['native', 'deadline'])(
    'the keys of dead %s locks are swept away, and no others',
    async (format) => {
      const server = await evicting('volatile-ttl');
      const settings = { options: {}, store: { ...store, format, prefix: 'a*[b]:' } };
      const locks = await open(client, server, settings);
      const live = await locks.acquire('live');
      await server.call('HSET', 'a*[b]:data', 'f', 'x');
      await server.call('SET', 'old_LOCK', '1');
      const before = (await server.call('KEYS', '*')).sort();
      await locks.runOnce('{tag}job', { within: 200 }, () => {});
      const names = Array.from({ length: 2_000 }, (_, i) => `crashed${i}`);
      (await locks.acquire(names, { lease: 3_000 })).detach();
      await until(async () => (await server.call('DBSIZE')) === before.length);
      expect([(await server.call('KEYS', '*')).sort(), await live.release()]).toEqual([
        before,
        true,
      ]);
    },
  );

  test('a policy that changes is noticed, and the locks that are held lose their TTL', async () => {
    const server = await evicting('noeviction');
    const locks = await open(client, server, { store });
    await locks.acquire('a', { lease: 600_000 });
    expect((await ttlsOf(server)).every((ttl) => ttl > 0)).toBe(true);
    await server.call('CONFIG', 'SET', 'maxmemory-policy', 'volatile-lru');
    await until(async () => {
      await locks.withLock('b', () => {});
      return (await ttlsOf(server)).every((ttl) => ttl === -1);
    });
  });

  test('allkeys-lru is refused from the first call, with the remedy, and no lock is left', async () => {
    const server = await evicting('allkeys-lru');
    const locks = await open(client, server);
    await expect(locks.acquire('a', { wait: Infinity })).rejects.toThrow(
      /unavailable: .*allkeys-lru.*allowEviction: true/,
    );
    await until(async () => (await lockKeys(server)).length === 0, 5_000);
    await server.call('CONFIG', 'SET', 'maxmemory', 0);
    await until(() => locks.tryAcquire('a'));
  });

  test('allowEviction takes the risk, keeps TTLs and is reported once', async () => {
    const server = await evicting('allkeys-lru');
    const guards = guardsReported();
    const locks = await open(client, server, { store: { ...store, allowEviction: true } });
    await locks.acquire(['a', 'b']);
    expect([(await ttlsOf(server)).map((ttl) => ttl > 0), guards]).toEqual([
      [true, true, true],
      ['eviction'],
    ]);
  });

  test('a sweep that is denied is reported', async () => {
    const server = await evicting('volatile-lru', 'user app on >secret ~* &* +@all -scan');
    const guards = guardsReported();
    const options = { username: 'app', password: 'secret' };
    await (await open(client, server, { options, store })).acquire('a');
    await until(() => guards.includes('sweep'));
  });

  test('the hold-off is recorded even when memory is full', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await locks.acquire('a');
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    await server.call('CONFIG', 'REWRITE');
    await server.restart();
    await until(() => server.call('EXISTS', STATE_KEY));
    const [{ holdOff }] = await (await open(client, server)).redis.store().examine();
    expect(holdOff).toBeGreaterThan(0);
  });
});
