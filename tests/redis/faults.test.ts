/* The kinds of fault that users report of lock libraries, on both clients. */
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS } from '@lockline/clients';
import { until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import {
  commandCount,
  lockKeys,
  newProxy,
  newServer,
  open,
  untilAborted,
  untilWaiters,
} from './helpers';

/** How many of a line's tickets are marked as having a subscriber. */
const LISTENERS = `
local count, fields = 0, redis.call('HGETALL', KEYS[1])
for i = 1, #fields, 2 do
  if fields[i] ~= '#' then count = count + string.byte(fields[i + 1], 36) end
end
return count`;

describe.each(CLIENTS)('%s', (client) => {
  test('busy, down, subscriber mode and cancelled are four different errors', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await locks.acquire('a');
    await expect(locks.acquire('a', { wait: 0 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
    await expect(locks.acquire('a', { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });

    const subscriber = await open(client, server, {
      options: { protocol: 2, RESP: 2 },
      wait: Infinity,
    });
    await subscriber.redis.client.subscribe('news', () => {});
    await expect(subscriber.acquire('b')).rejects.toThrow(
      /unavailable: .*(subscriber mode|PubSub mode|SUBSCRIBE)/,
    );

    await server.kill();
    const error = await locks.tryAcquire('b', { timeout: 1_000 }).catch((error) => error);
    expect(error.code).toBe('LOCK_UNAVAILABLE');
    expect(error.cause).toBeInstanceOf(Error);
  });

  test("a name that is also a data key leaves the user's data untouched", async () => {
    const server = await newServer();
    const locks = await open(client, server, { store: { prefix: '' } });
    const data = [
      ['SET', 'text', 'x'],
      ['HSET', 'one', 'f', 'x'],
      ['HSET', 'two', '#', 'x', 'g', 'y'],
      ['RPUSH', 'list', 'x'],
    ];
    for (const [command, name, ...args] of data) {
      await server.call(command, name, ...args);
      const before = await server.call('DUMP', name);
      await expect(locks.acquire(name, { wait: 0 })).rejects.toThrow(
        /a foreign holder has its key/,
      );
      expect(await locks.forceRelease(name)).toBe(0);
      expect(await locks.inspect(name)).toEqual({ holders: [], waiters: [], foreign: true });
      expect([await server.call('DUMP', name), await server.call('PTTL', name)]).toEqual([
        before,
        -1,
      ]);
    }
    await expect(locks.acquire('__lockline__')).rejects.toThrow(/reserved/);
    await server.call('SET', '__lockline__', 'mine');
    await expect(locks.acquire('free')).rejects.toThrow(/holds other data/);
    expect(await server.call('GET', '__lockline__')).toBe('mine');
  });

  test('a release after expiry, twice or without a server is prompt and does not throw', async () => {
    const server = await newServer();
    const locks = await open(client, server, { timeout: 1_000 });
    const expired = await locks.acquire('a', { lease: 500, renew: false });
    await untilAborted(expired);
    expect([await expired.release(), await expired.release()]).toEqual([false, false]);
    const lock = await locks.acquire('b');
    await server.kill();
    expect([await lock.release(), await lock.release()]).toEqual([true, false]);
  });

  test("a deleted key rejects withLock, unless the callback's own error comes first", async () => {
    const server = await newServer();
    const locks = await open(client, server);
    const remove = () => server.call('DEL', 'lockline:a');
    await expect(locks.withLock('a', remove)).rejects.toMatchObject({ code: 'LOCK_LOST' });
    await expect(locks.withLock('a', () => remove().then(() => JSON.parse('')))).rejects.toThrow(
      SyntaxError,
    );
  });

  test('a lost reply costs nothing, to an acquire, a renewal or a release', async () => {
    const server = await newServer();
    const proxy = await newProxy(server);
    const locks = await open(client, proxy, { lease: 3_000 });
    await locks.withLock('warm', () => {});
    proxy.loseReplyTo(/evalsha/i);
    await locks.withLock('a', async (lock) => {
      expect(proxy.isWaitingToLoseReply).toBe(false);
      proxy.loseReplyTo(/\r\nR\r\n/);
      await sleep(3_200);
      expect([proxy.isWaitingToLoseReply, lock.held]).toEqual([false, true]);
      proxy.loseReplyTo(/\r\nf\r\n/);
    });
    expect([proxy.isWaitingToLoseReply, await lockKeys(server)]).toEqual([false, []]);
  });

  test('a release during a renewal, or a cancel as the grant comes, leaves no key', async () => {
    const server = await newServer();
    const [locks, others] = [
      await open(client, server, { lease: 60_000 }),
      await open(client, server),
    ];
    for (let i = 0; i < 30; i++) {
      const first = await others.acquire('a');
      const controller = new AbortController();
      const waiting = locks
        .withLock('a', { signal: controller.signal }, () => {})
        .catch((error) => error);
      await untilWaiters(others, 'a', 1);
      const extending = first.extend().catch(() => {});
      const released = first.release();
      if (i % 2) await released;
      controller.abort('stop');
      expect([await released, first.signal.aborted]).toEqual([true, false]);
      expect(['stop', undefined]).toContain(await waiting);
      await extending;
    }
    await until(async () => (await lockKeys(server)).length === 0, 5_000);
  });

  test('a waiter is woken by a notice, even if the release comes before it has subscribed', async () => {
    const server = await newServer();
    const proxy = await newProxy(server);
    const holder = await open(client, server);
    const locks = await open(client, proxy, { retry: 60_000 });
    const first = await holder.acquire('a');
    proxy.delay = 50;
    // It ends before the first renewal, so only a notice or a recheck can be in time.
    const waiting = locks.acquire('a', { wait: 2_900 });
    await untilWaiters(holder, 'a', 1);
    await first.release();
    expect((await waiting).held).toBe(true);
  });

  test('a waiter does not poll, and survives SCRIPT FLUSH and the loss of its subscription', async () => {
    const server = await newServer();
    const [holder, locks] = [await open(client, server), await open(client, server)];
    const first = await holder.acquire('a');
    const waiting = locks.acquire('a');
    await until(async () => (await commandCount(server, /^publish/)) > 0);
    await server.call('CONFIG', 'RESETSTAT');
    await sleep(1_000);
    // Heartbeats read no ticket. Polling would read two, twenty times a second.
    expect(await commandCount(server, /^hget$/)).toBeLessThan(15);
    await server.call('SCRIPT', 'FLUSH');
    await server.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
    await first.release();
    expect((await waiting).held).toBe(true);
  });

  test('contending on 5,000 names through a restart keeps connections and channels bounded', async () => {
    const server = await newServer();
    // Long enough for both clients to reconnect, as with the default.
    const store = { holdOff: 3_000 };
    const [holder, locks] = [
      await open(client, server, { store }),
      await open(client, server, { store }),
    ];
    const names = Array.from({ length: 5_000 }, (_, i) => `n${i}`);
    await Promise.all(names.map((name) => holder.acquire(name)));
    const waits = names.map((name) => locks.acquire(name));
    await untilWaiters(holder, names.at(-1), 1);
    await server.restart();
    expect((await Promise.all(waits)).every((lock) => lock.held)).toBe(true);
    // Two clients, one subscriber and this query. Each store may also bypass a client that reconnects late.
    expect(Number(await server.info('connected_clients'))).toBeLessThanOrEqual(6);
    expect((await server.call('PUBSUB', 'CHANNELS')).length).toBeLessThanOrEqual(1);
  });

  test('quitting the client rejects an endless wait, also while Redis is down', async () => {
    const server = await newServer();
    const [first, second] = [await open(client, server), await open(client, server)];
    await first.acquire('a');
    const waits = [first, second].map((locks) =>
      locks.acquire('a', { wait: Infinity }).catch((error) => error),
    );
    await untilWaiters(first, 'a', 2);
    await first.redis.client.quit();
    expect((await waits[0]).message).toMatch(/unavailable: .*closed/);
    await server.kill();
    await sleep(100);
    await second.redis.close();
    expect((await waits[1]).code).toBe('LOCK_UNAVAILABLE');
  });

  test.each(['native', 'deadline'])(
    'with memory full, %s locks renew and release, and new ones are refused',
    async (format) => {
      const server = await newServer();
      const locks = await open(client, server, { store: { format } });
      const lock = await locks.acquire('a');
      await server.call('CONFIG', 'SET', 'maxmemory', 1);
      await expect(locks.tryAcquire('b')).rejects.toThrow(/unavailable: .*OOM/);
      await lock.extend();
      expect([await lock.release(), await lockKeys(server)]).toEqual([true, []]);
    },
  );

  test('a wait and an election ride out memory that is full for a while', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await locks.withLock('warm', () => {});
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    let led = false;
    const waits = Promise.all([
      locks.acquire('a'),
      locks.lead('b', () => {
        led = true;
      }),
    ]);
    await server.call('CONFIG', 'RESETSTAT');
    await until(async () => (await commandCount(server, /^eval/)) > 6);
    await server.call('CONFIG', 'SET', 'maxmemory', 0);
    expect([(await waits)[0].held, led]).toEqual([true, true]);
  });

  test('when Redis is known to be down, a try and a release do not wait for their timeout', async () => {
    const server = await newServer();
    // Longer than the test may take.
    const locks = await open(client, server, { timeout: 600_000 });
    const lock = await locks.acquire('a', { lease: 600_000 });
    await server.kill();
    await expect(locks.tryAcquire('b')).rejects.toThrow(/unavailable: .*ECONNREFUSED/);
    expect(await lock.release()).toBe(true);
  });

  test('a waiter keeps its place once it has noticed that its subscriber was killed', async () => {
    const server = await newServer();
    const [holder, first, second] = [
      await open(client, server),
      await open(client, server),
      await open(client, server),
    ];
    const lock = await holder.acquire('a');
    const order = [];
    const waits = [first.withLock('a', () => order.push('first'))];
    await until(async () => (await commandCount(server, /^publish/)) > 0);
    await until(async () => (await server.call('EVAL', LISTENERS, 1, 'lockline:a')) === 1);
    await server.call('ACL', 'SETUSER', 'default', '-subscribe');
    await server.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
    await until(async () => (await server.call('EVAL', LISTENERS, 1, 'lockline:a')) === 0, 2_500);
    waits.push(second.withLock('a', () => order.push('second')));
    await untilWaiters(holder, 'a', 2);
    await lock.release();
    await Promise.all(waits);
    expect(order).toEqual(['first', 'second']);
  });

  test('when a line cannot be written, no call of that batch is granted', async () => {
    const server = await newServer();
    const locks = await open(client, server);
    const read = () => locks.tryAcquire('a', { mode: 'shared' }).catch((error) => error.code);
    await read();
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    expect(await Promise.all([read(), read(), read()])).toEqual(Array(3).fill('LOCK_UNAVAILABLE'));
    expect((await locks.inspect('a')).holders).toHaveLength(1);
  });

  test("close ends the store's own connections and never the user's", async () => {
    const server = await newServer();
    const locks = await open(client, server);
    await locks.acquire('a');
    const waiting = locks.acquire('a').catch((error) => error.code);
    await until(async () => (await server.info('pubsub_channels')) === '1');
    await locks.close();
    await until(async () => (await server.info('connected_clients')) === '2');
    expect([await waiting, await locks.redis.get('x'), await lockKeys(server)]).toEqual([
      'LOCK_CLOSED',
      null,
      [],
    ]);
  });
});
