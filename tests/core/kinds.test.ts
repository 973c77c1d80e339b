import { once } from 'node:events';
import { createLocker } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, manyNames, pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

describe('several names', () => {
  test('a cancel keeps nothing', async () => {
    const { locks, others, fake } = setUp();
    await others.acquire('b');
    const controller = new AbortController();
    const attempt = watch(locks.acquire(['c', 'b', 'a'], { signal: controller.signal }));
    await pass();
    expect(fake.held()).toEqual(['a', 'b']);
    controller.abort('stop');
    await pass();
    expect([attempt.error, fake.held()]).toEqual(['stop', ['b']]);
  });

  test('a name lost while waiting for the next is taken again', async () => {
    const { locks, others, store, fake } = setUp();
    const b = await others.acquire('b');
    const attempt = watch(locks.acquire(['a', 'b']));
    await pass();
    await fake.leave(store.enter.mock.calls[0][0], {});
    await b.release();
    await pass();
    expect([attempt.value.held, fake.held()]).toEqual([true, ['a', 'b']]);
  });

  test('a fixed lease and maxHold count from the last admission', async () => {
    const { locks, others } = setUp({ lease: 1_000, renew: false, maxHold: 2_000 });
    const b = await others.acquire('b');
    const attempt = watch(locks.acquire(['a', 'b']));
    await pass(5_200);
    await b.release();
    await pass(980);
    expect(attempt.value.held).toBe(true);
    await pass(20);
    expect(attempt.value.held).toBe(false);
  });

  test('losing one name loses the lock, and the others run out', async () => {
    const { locks, fake } = setUp();
    const lock = await locks.acquire(['a', 'b']);
    const { signal } = lock;
    fake.lose('b');
    expect([lock.held, signal.reason.lockName, fake.held()]).toEqual([false, 'b', ['a']]);
    await pass(10_000);
    expect(fake.held()).toEqual([]);
  });

  test.each(['maxHold', 'an outage', 'close'])(
    'the most names that a call takes are lost to %s',
    async (cause) => {
      const { fake } = setUp();
      const locks = createLocker(fake, { lease: 600 });
      const { signal } = await locks.acquire(
        manyNames(10_000),
        cause === 'maxHold' ? { maxHold: 500 } : {},
      );
      const other = (await locks.acquire('other', { maxHold: 700 })).signal;
      if (cause === 'an outage') fake.fail();
      if (cause === 'close') await locks.close();
      await pass(700);
      expect([signal.reason.code, other.reason.code, fake.held()]).toEqual([
        'LOCK_LOST',
        'LOCK_LOST',
        [],
      ]);
    },
  );

  test('maxHold and heldFor still count from the grant after one name is lost', async () => {
    const warn = vi.fn();
    const { locks, fake } = setUp({ maxHold: 500, logger: { info() {}, warn } });
    await locks.acquire(['a', 'b']);
    await pass(300);
    fake.lose('b');
    await pass(200);
    expect(fake.held()).toEqual([]);
    expect(warn.mock.calls.map(([{ heldFor }]) => heldFor)).toEqual([300]);
  });

  test('many busy names cost a number of calls in proportion', async () => {
    const { locks, others, store } = setUp();
    const names = Array.from({ length: 200 }, (_, i) => `n${1000 + i}`);
    for (const [i, name] of names.entries()) void others.withLock(name, () => delay(i + 1));
    const attempt = watch(locks.acquire(names));
    await pass(300);
    expect(attempt.value.held).toBe(true);
    expect(store.enter.mock.calls.length).toBeLessThanOrEqual(3 * names.length);
  });
});

describe('re-entry', () => {
  test('is off by default', async () => {
    const { locks } = setUp({ wait: 100 });
    const nested = watch(locks.withLock('a', () => locks.withLock('a', () => {})));
    await pass(100);
    expect(nested.error.code).toBe('LOCK_TIMEOUT');
  });

  test('parallel branches take turns, and may nest further', async () => {
    const { locks, store } = setUp({ reentrant: true });
    const log = [];
    const branch = (id) =>
      locks.withLock('a', async () => {
        log.push(`${id} in`);
        await locks.withLock('a', () => delay(10));
        log.push(`${id} out`);
      });
    locks.withLock('a', () => Promise.all([branch(1), branch(2)]));
    await pass(20);
    expect(log).toEqual(['1 in', '1 out', '2 in', '2 out']);
    expect(store.enter).toHaveBeenCalledTimes(1);
  });

  test('a task that outlives the hold does not inherit it', async () => {
    const { locks } = setUp({ reentrant: true });
    let later;
    const outer = await locks.withLock('a', (lock) => {
      later = delay(10).then(() => locks.withLock('a', (inner) => inner.fence));
      return lock.fence;
    });
    await pass(10);
    expect(await later).toBeGreaterThan(outer);
  });

  test('the hold lasts until a nested call that nobody awaited has ended', async () => {
    const { locks, fake } = setUp({ reentrant: true });
    locks.withLock('a', () => void locks.withLock('a', () => delay(100)));
    await pass(99);
    expect(fake.held()).toEqual(['a']);
    await pass(1);
    expect(fake.held()).toEqual([]);
  });

  test('a nested call takes and frees only the names that are new', async () => {
    const { locks, fake } = setUp({ reentrant: true });
    await locks.withLock('b', async () => {
      expect(await locks.withLock(['a', 'b'], () => fake.held())).toEqual(['a', 'b']);
      expect(fake.held()).toEqual(['b']);
    });
  });

  test("one locker does not inherit another's hold", async () => {
    const { locks, others } = setUp({ reentrant: true });
    const nested = locks.withLock('a', () =>
      others.withLock('a', { reentrant: true, wait: 0 }, () => {}),
    );
    await expect(nested).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  });

  test('a writer may read, but a reader that asks to write gets an error', async () => {
    const { locks } = setUp({ reentrant: true });
    const shared = { mode: 'shared' };
    expect(await locks.withLock('a', () => locks.withLock('a', shared, () => 1))).toBe(1);
    await expect(locks.withLock('a', shared, () => locks.withLock('a', () => {}))).rejects.toThrow(
      /cannot upgrade/,
    );
  });

  test('a nested call does not run once the hold is lost', async () => {
    const { locks, fake } = setUp({ reentrant: true });
    const inner = vi.fn();
    const outer = locks.withLock('a', () => {
      fake.lose('a');
      return locks.withLock('a', inner);
    });
    await expect(outer).rejects.toMatchObject({ code: 'LOCK_LOST' });
    expect(inner).not.toHaveBeenCalled();
  });
});

describe('runOnce', () => {
  test('a 5 ms job on three instances whose clocks differ runs once per tick', async () => {
    const { fake } = setUp();
    const [once, withTry] = [vi.fn(() => delay(5)), vi.fn(() => delay(5))];
    for (const skew of [0, 400, 2_000]) {
      const locks = createLocker(fake);
      const tick = async () => {
        await locks.runOnce('report', { within: 30_000 }, once);
        await using lock = await locks.tryAcquire('obvious');
        if (lock) await withTry();
      };
      setTimeout(() => setInterval(tick, 60_000), skew);
    }
    await pass(5 * 60_000 + 10_000);
    expect([once.mock.calls.length, withTry.mock.calls.length]).toEqual([5, 15]);
  });

  test('a monthly or yearly job runs once in its window', async () => {
    const { locks } = setUp();
    const DAY = 24 * 3_600_000;
    const ran = async (within) => (await locks.runOnce('a', { within }, () => {})).ran;
    expect(await ran(366 * DAY)).toBe(true);
    await pass(365 * DAY);
    expect(await ran(27 * DAY)).toBe(false);
    await pass(DAY);
    expect(await ran(27 * DAY)).toBe(true);
    await expect(ran(366 * DAY + 1)).rejects.toThrow(/^within must be/);
  });

  test('a job longer than its window keeps the lock while it runs, and no longer', async () => {
    const { locks, fake } = setUp();
    locks.runOnce('a', { within: 1_000 }, () => delay(25_000));
    await pass(24_999);
    expect(fake.held()).toEqual(['a']);
    await pass(1);
    expect(fake.held()).toEqual([]);
  });

  test('it rides out a short outage, and a long one is an error rather than a skipped run', async () => {
    const { locks, fake } = setUp();
    fake.fail();
    const short = watch(locks.runOnce('a', { within: 30_000 }, () => 1));
    const long = watch(locks.runOnce('b', { within: 6_000 }, () => 1));
    await pass(10_000);
    fake.recover();
    await pass(1_000);
    expect([short.value.ran, long.error.code]).toEqual([true, 'LOCK_UNAVAILABLE']);
  });
});

describe('lead', () => {
  test('a leader rides out an outage and stands again', async () => {
    const { locks, fake } = setUp();
    const term = vi.fn(async (lock) => {
      await once(lock.signal, 'abort');
      lock.signal.throwIfAborted();
    });
    const leading = watch(locks.lead('a', term));
    await pass();
    fake.fail();
    await pass(120_000);
    fake.recover();
    await pass(1_000);
    expect([term.mock.calls.length, leading.pending]).toEqual([2, true]);
    await locks.close();
    await pass();
    expect(leading).toEqual({ pending: false, value: undefined });
  });

  test('on its signal it keeps the lock until the callback has wound down', async () => {
    const { locks, others } = setUp();
    const stop = new AbortController();
    locks.lead('a', { signal: stop.signal }, (lock) =>
      once(lock.signal, 'abort').then(() => delay(500)),
    );
    const next = vi.fn();
    const standing = watch(others.lead('a', next));
    await pass(60_000);
    stop.abort();
    await pass(499);
    expect(next).not.toHaveBeenCalled();
    await pass(1);
    expect([next.mock.calls.length, standing.pending]).toEqual([1, false]);
  });

  test("a leader's own error ends it and frees the lock", async () => {
    const { locks, fake } = setUp();
    await expect(locks.lead('a', () => Promise.reject(new Error('mine')))).rejects.toThrow('mine');
    expect(fake.held()).toEqual([]);
  });
});

describe('detach and adopt', () => {
  test('the lock stays taken in between, and the adopter renews it', async () => {
    const { locks, others, fake } = setUp();
    const detached = await locks.withLock('a', { mode: 'shared' }, (lock) => lock.detach());
    await pass(9_000);
    const lock = await others.adopt(`${detached}\n`, { label: 'worker' });
    await pass(60_000);
    expect(lock.held).toBe(true);
    expect((await fake.inspect('a')).holders).toMatchObject([{ label: 'worker', limit: Infinity }]);
  });

  test('an expired string is refused', async () => {
    const { locks } = setUp();
    const detached = (await locks.acquire('a')).detach();
    await pass(10_000);
    await expect(locks.adopt(detached)).rejects.toThrow(/expired or was already adopted/);
  });

  test('an adoption whose reply was lost is repeated', async () => {
    const { locks, store, fake } = setUp();
    const detached = (await locks.acquire('a')).detach();
    store.renew.mockImplementationOnce((...args) =>
      fake.renew(...args).then(() => Promise.reject(new Error('lost'))),
    );
    const attempt = watch(locks.adopt(detached));
    await pass(50);
    expect(attempt.value.held).toBe(true);
  });

  test.each(['', 'a', 'lockline1.', 'lockline1.e30', 'lockline2.e30', undefined, {}])(
    '%o is refused before any I/O',
    async (text) => {
      const { locks, store } = setUp();
      await expect(locks.adopt(text)).rejects.toThrow(
        /needs the string that lock.detach\(\) returned/,
      );
      expect(store.renew).not.toHaveBeenCalled();
    },
  );

  test('a string of format 1 is read', async () => {
    const { locks, fake } = setUp();
    await fake.enter({ name: 'a', id: 'x1', lease: 500, weight: 1, limit: 1, owner: {} }, {});
    const json = '{"lease":500,"weight":1,"limit":1,"tickets":[{"name":"a","id":"x1"}]}';
    const lock = await locks.adopt(`lockline1.${Buffer.from(json).toString('base64url')}`);
    expect(lock.held).toBe(true);
  });
});
