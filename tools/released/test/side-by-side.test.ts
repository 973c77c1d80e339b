import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster, startServer, until } from '@lockline/servers';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { BOTH_WAYS, EVICTING, open, untilWaiters } from './fleet';

const PLACES = {
  'one server': () => startServer(),
  'a server under volatile-lru': () => startServer(EVICTING),
  'a Cluster': () => startCluster({ replicas: false }),
};

describe.each(Object.keys(PLACES))('on %s', (where) => {
  let place;
  let name;
  beforeAll(async () => {
    place = await PLACES[where]();
  });
  afterAll(() => place.stop());
  beforeEach(() => {
    name = randomUUID();
  });

  describe.each(['native', 'deadline'])('in the %s format', (format) => {
    const openAll = (...versions) =>
      Promise.all(versions.map((version) => open(version, place, { format })));

    test.each(BOTH_WAYS)('a %s holder keeps out the %s code until it releases', async (a, b) => {
      const [holder, rival] = await openAll(a, b);
      const lock = await holder.acquire(name);
      expect(await rival.tryAcquire(name)).toBe(null);
      expect((await rival.inspect(name)).holders).toMatchObject([{ label: a, fence: lock.fence }]);
      expect(await lock.release()).toBe(true);
      expect((await rival.tryAcquire(name)).fence).toBeGreaterThan(lock.fence);
    });

    test('competing versions lose no update, and their fences rise together', async () => {
      const lockers = await openAll('442775d', 'current', '52ebea0', 'current');
      let count = 0;
      const fences = [];
      const increment = async ({ fence }) => {
        const before = count;
        fences.push(fence);
        await sleep(1);
        count = before + 1;
      };
      await Promise.all(
        lockers.map(async (locks) => {
          for (let i = 0; i < 20; i++) await locks.withLock(name, increment);
        }),
      );
      expect(count).toBe(80);
      expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
    });

    test.each(BOTH_WAYS)('a lock detached by the %s code is adopted by the %s', async (a, b) => {
      const [giver, taker] = await openAll(a, b);
      const lock = await giver.acquire([name, `${name}:too`]);
      const detached = lock.detach();
      const adopted = await taker.adopt(detached);
      expect(adopted.fence).toBeGreaterThan(lock.fence);
      await expect(giver.adopt(detached)).rejects.toMatchObject({ code: 'LOCK_LOST' });
      expect(await giver.tryAcquire(name)).toBe(null);
      expect(await adopted.release()).toBe(true);
      expect(await giver.tryAcquire([name, `${name}:too`])).not.toBe(null);
    });

    test.each(BOTH_WAYS)('a job that the %s code ran once is not run by the %s', async (a, b) => {
      const [first, second] = await openAll(a, b);
      const once = { within: 60_000 };
      expect(await first.runOnce(name, once, () => a)).toEqual({ ran: true, value: a });
      await first.close();
      expect(await second.runOnce(name, once, () => b)).toEqual({ ran: false });
    });
  });

  test.each(BOTH_WAYS)('behind a %s holder, both versions are served in order', async (a, b) => {
    const lockers = { [a]: await open(a, place), [b]: await open(b, place) };
    const first = await lockers[a].acquire(name);
    const line = [b, a, a, b, b, a];
    const served = [];
    const turns = [];
    for (const [i, version] of line.entries()) {
      turns.push(lockers[version].withLock(name, () => served.push(i)));
      await untilWaiters(lockers[a], name, i + 1);
    }
    for (const locks of Object.values(lockers)) {
      expect((await locks.inspect(name)).waiters.map(({ label }) => label)).toEqual(line);
    }
    await first.release();
    await Promise.all(turns);
    expect(served).toEqual([...line.keys()]);
  });

  test.each(BOTH_WAYS)('a %s holder hands over to a %s waiter by a notice', async (a, b) => {
    const holder = await open(a, place);
    const waiter = await open(b, place);
    // Repeated, as the first hand-over can come before the waiter has subscribed.
    await until(async () => {
      const lock = await holder.acquire(name);
      const waiting = waiter.withLock(name, ({ fence }) => fence);
      await untilWaiters(holder, name, 1);
      await lock.release();
      const fence = await waiting;
      return waiter.notices.some((notice) => notice.type === 'admitted' && notice.fence === fence);
    });
    expect((await holder.inspect(name)).holders).toEqual([]);
  });

  test.each(BOTH_WAYS)('a %s reader and a %s reader share, and keep out a writer', async (a, b) => {
    const [one, other] = [await open(a, place), await open(b, place)];
    const readers = [
      await one.acquire(name, { mode: 'shared' }),
      await other.acquire(name, { mode: 'shared' }),
    ];
    await readers[1].release();
    expect(await other.tryAcquire(name)).toBe(null);
    await readers[0].release();
    expect(await other.tryAcquire(name)).not.toBe(null);
  });
});

test.each([
  ['native', 'lockline:job'],
  ['deadline', 'job_LOCK'],
])(
  'a %s lock without a TTL keeps out the released code only for its lease',
  async (format, key) => {
    const server = await startServer(EVICTING);
    onTestFinished(() => server.stop());
    const current = await open('current', server, { format, holdOff: 0 });
    const released = await open('442775d', server, { format });
    const askedAt = performance.now();
    // A detached lock is neither renewed nor released, like that of a holder that has crashed.
    const lock = await current.acquire('job', { lease: 2_000 });
    lock.detach();
    expect(await server.call('PTTL', key)).toBe(-1);
    const next = await released.acquire('job');
    expect(performance.now() - askedAt).toBeGreaterThan(1_990);
    expect(next.fence).toBeGreaterThan(lock.fence);
  },
);
