import { LockLostError } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, never, pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

describe('a holder is told before its ticket expires', () => {
  test('with no reply from the store', async () => {
    const { locks, store, fake } = setUp();
    store.renew.mockImplementation(never);
    store.leave.mockImplementation(never);
    const lock = await locks.acquire('a');
    const { signal } = lock;
    await pass(9_800);
    expect(signal.aborted).toBe(false);
    await pass(150);
    expect(signal.reason).toBeInstanceOf(LockLostError);
    expect(fake.held()).toEqual(['a']);
  });

  test('counting from when the call was sent, not answered', async () => {
    const { locks, store, fake } = setUp({ renew: false });
    store.enter.mockImplementation((...args) => fake.enter(...args).finally(() => delay(4_000)));
    const attempt = watch(locks.acquire('a'));
    await pass(9_999);
    expect(attempt.value.held).toBe(false);
  });

  test('straight after a suspension, in which only the wall clock moved', async () => {
    const lock = await setUp().locks.acquire('a');
    vi.setSystemTime(Date.now() + 10_000);
    expect(lock.held).toBe(false);
    expect(() => lock.assertHeld()).toThrow(/its lease ended/);
  });

  test('even if the wall clock is set back', async () => {
    const lock = await setUp({ renew: false }).locks.acquire('a');
    vi.setSystemTime(Date.now() - 60_000);
    await pass(9_999);
    expect(lock.held).toBe(false);
  });

  test('at maxHold, which also frees the lock', async () => {
    const { locks, fake } = setUp();
    const lock = await locks.acquire('a', { maxHold: 25_000 });
    await pass(24_999);
    expect(lock.held).toBe(true);
    await pass(1);
    expect(fake.held()).toEqual([]);
    expect(lock.signal.reason.message).toMatch(/maxHold/);
  });
});

describe('renewal', () => {
  test('rides out an outage shorter than the lease', async () => {
    const { locks, fake } = setUp();
    const lock = await locks.acquire('a');
    fake.fail();
    await pass(8_000);
    fake.recover();
    await pass(60_000);
    expect(lock.held).toBe(true);
  });

  test('sends an unanswered call again within the lease', async () => {
    const { locks, store } = setUp({ lease: 3_000 });
    store.renew.mockImplementationOnce(never);
    const lock = await locks.acquire('a');
    await pass(10_000);
    expect(lock.held).toBe(true);
  });

  test.each([
    { state: 'gone' },
    { state: 'waiting', serial: 1, recheckIn: 1 },
    { state: 'held', serial: 1, fence: 1 },
  ])('that finds %o is a loss, and the lock is never taken back', async (standing) => {
    const { locks, store } = setUp();
    const lock = await locks.acquire('a');
    store.renew.mockResolvedValueOnce(standing);
    await pass(3_400);
    expect(lock.held).toBe(false);
    await pass(60_000);
    expect(store.renew).toHaveBeenCalledTimes(1);
    expect(store.enter).toHaveBeenCalledTimes(1);
  });

  test('that is answered after the deadline does not revive the lock', async () => {
    const { locks, store, fake } = setUp();
    store.renew.mockImplementation((...args) => fake.renew(...args).finally(() => delay(7_000)));
    const lock = await locks.acquire('a');
    await pass(11_000);
    expect(lock.held).toBe(false);
  });

  test('extend moves the end later, and never earlier', async () => {
    const { locks, fake } = setUp({ renew: false });
    const lock = await locks.acquire('a');
    await lock.extend(60_000);
    await lock.extend(100);
    await pass(59_000);
    expect([lock.held, fake.held()]).toEqual([true, ['a']]);
    await pass(1_000);
    await expect(lock.extend()).rejects.toBeInstanceOf(LockLostError);
  });

  test('a recheck does not stretch a fixed lease', async () => {
    const { locks, store, fake } = setUp({ renew: false });
    await locks.acquire('a');
    await pass(4_000);
    store.notify({ type: 'recheck-all' });
    await pass();
    expect(store.renew).toHaveBeenCalledTimes(1);
    expect((await fake.inspect('a')).holders[0].expiresIn).toBe(6_000);
  });

  test('of thousands of locks runs on one timer', async () => {
    const { locks, fake } = setUp();
    const all = await Promise.all(
      Array.from({ length: 5_000 }, (_, i) => locks.acquire(`n${i}`, { lease: 2_000 + i })),
    );
    expect(vi.getTimerCount()).toBe(1);
    await Promise.all(all.filter((_, i) => i % 2).map((lock) => lock.release()));
    await pass(15_000);
    expect(fake.held()).toHaveLength(2_500);
    await locks.close();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('withLock and release', () => {
  test('a loss during the callback rejects, even if only the release finds it', async () => {
    const { locks, store, fake } = setUp();
    store.deaf = true;
    await expect(locks.withLock('a', () => fake.lose('a'))).rejects.toBeInstanceOf(LockLostError);
  });

  test("the callback's own error wins over a loss", async () => {
    const { locks, fake } = setUp();
    const failing = locks.withLock('a', () => {
      fake.lose('a');
      throw new Error('mine');
    });
    await expect(failing).rejects.toThrow('mine');
  });

  test.each([
    ['fails', () => Promise.reject(new Error('down'))],
    ['is never answered', never],
    ['comes back unknown', async () => 'unknown'],
    ['arrives after the lease', () => delay(2_000).then(() => 'gone')],
  ])('work is not failed by a release that %s', async (_, leave) => {
    const { locks, store } = setUp({ lease: 1_000 });
    store.leave.mockImplementation(leave);
    const result = watch(locks.withLock('a', () => 7));
    await pass(5_000);
    expect(result.value).toBe(7);
  });

  test('a release that fails once is sent again, and renewal stays off', async () => {
    const { locks, store, fake } = setUp();
    const lock = await locks.acquire('a');
    store.leave.mockRejectedValueOnce(new Error('down'));
    expect(await lock.release()).toBe(true);
    await pass(100);
    expect(fake.held()).toEqual([]);
    await pass(20_000);
    expect(store.renew).not.toHaveBeenCalled();
  });

  test('a second release says false and sends nothing', async () => {
    const { locks, store } = setUp();
    const lock = await locks.acquire('a');
    expect(await Promise.all([lock.release(), lock.release()])).toEqual([true, false]);
    expect(store.leave).toHaveBeenCalledTimes(1);
    expect([lock.held, lock.signal.aborted]).toEqual([false, false]);
  });

  test('a renewal that crosses the release is no loss', async () => {
    const { locks, store, fake } = setUp();
    store.renew.mockImplementation((...args) => delay(500).then(() => fake.renew(...args)));
    const lock = await locks.acquire('a');
    await pass(3_400);
    await lock.release();
    await pass(20_000);
    expect(store.renew).toHaveBeenCalledTimes(1);
    expect(lock.signal.aborted).toBe(false);
  });

  test('await using releases', async () => {
    const { locks, fake } = setUp();
    {
      await using lock = await locks.acquire('a');
      expect(fake.held()).toEqual([lock.name]);
    }
    expect(fake.held()).toEqual([]);
  });
});

describe('close', () => {
  test('rejects waits, lets holders finish within the grace, and refuses new calls', async () => {
    const { locks } = setUp();
    const work = watch(locks.withLock('a', () => delay(1_000).then(() => 'done')));
    const waiting = watch(locks.acquire('a'));
    await pass();
    const closed = watch(locks.close({ grace: 5_000 }));
    await pass();
    expect([waiting.error.code, closed.pending]).toEqual(['LOCK_CLOSED', true]);
    await pass(1_000);
    expect([work.value, closed.pending]).toEqual(['done', false]);
    await expect(locks.acquire('b')).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  });

  test('tells a holder before it frees the lock, and ends within timeout', async () => {
    const { locks, store } = setUp();
    const lock = await locks.acquire('a');
    const { signal } = lock;
    let toldFirst = false;
    store.leave.mockImplementation(() => {
      toldFirst = signal.aborted;
      return never();
    });
    const closed = watch(locks.close());
    await pass(5_000);
    expect([toldFirst, closed.pending, vi.getTimerCount()]).toEqual([true, false, 0]);
  });
});
