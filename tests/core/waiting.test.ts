import { LockTimeoutError, LockUnavailableError } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, never, pass, setUp, ticket, useFakeTime, watch } from './helpers';

useFakeTime();

describe('wait and signal hold while a call is in flight', () => {
  test('a wait ends on time, and a grant that comes late is given back', async () => {
    const { locks, store, fake } = setUp();
    store.enter.mockImplementation((...args) => delay(3_000).then(() => fake.enter(...args)));
    const attempt = watch(locks.acquire('a', { wait: 100 }));
    await pass(100);
    expect(attempt.error).toBeInstanceOf(LockUnavailableError);
    await pass(2_900);
    expect(store.leave).toHaveBeenCalledTimes(2);
    expect(fake.held()).toEqual([]);
  });

  test('a cancel rejects at once with its reason', async () => {
    const { locks, store } = setUp();
    store.enter.mockImplementation(never);
    const controller = new AbortController();
    const attempt = locks.acquire('a', { signal: controller.signal });
    controller.abort('stop');
    await expect(attempt).rejects.toBe('stop');
    await expect(locks.acquire('a', { signal: controller.signal })).rejects.toBe('stop');
    expect(store.enter).toHaveBeenCalledTimes(1);
  });

  test('a grant that outlived its lease on the way is never handed out', async () => {
    const { locks, store, fake } = setUp({ lease: 100 });
    store.enter.mockImplementationOnce((...args) => fake.enter(...args).finally(() => delay(200)));
    const attempt = watch(locks.acquire('a'));
    await pass(260);
    expect(attempt.value.held).toBe(true);
    expect(store.enter).toHaveBeenCalledTimes(2);
  });

  test('a thousand waiters on one signal add one listener, and none is admitted on its way out', async () => {
    const { locks, others, fake } = setUp();
    const controller = new AbortController();
    const listen = vi.spyOn(controller.signal, 'addEventListener');
    await others.acquire('a');
    const waits = Array.from({ length: 1000 }, () =>
      locks.acquire('a', { signal: controller.signal }),
    );
    await pass();
    controller.abort();
    await Promise.allSettled(waits);
    expect(listen).toHaveBeenCalledTimes(1);
    expect((await fake.inspect('a')).waiters).toEqual([]);
  });
});

describe('an outage never reads as busy', () => {
  test('a try rejects with the cause', async () => {
    const { locks, fake } = setUp();
    const cause = new Error('ECONNREFUSED');
    fake.fail(cause);
    await expect(locks.tryAcquire('a')).rejects.toMatchObject({
      code: 'LOCK_UNAVAILABLE',
      cause,
      lockName: 'a',
    });
  });

  test('a try is bounded by timeout, and names what the connection said', async () => {
    const { locks, store } = setUp({ timeout: 300 });
    store.enter.mockImplementation(never);
    const attempt = watch(locks.tryAcquire('a'));
    store.notify({ type: 'connection', error: new Error('ECONNREFUSED') });
    await pass(300);
    expect(attempt.error.message).toMatch(/did not answer within 300 ms \(ECONNREFUSED\)/);
  });

  test('passing errors are retried until the store is back', async () => {
    const { locks, fake } = setUp();
    fake.fail();
    const attempt = watch(locks.acquire('a'));
    await pass(20_000);
    fake.recover();
    await pass(1_000);
    expect(attempt.value.held).toBe(true);
  });

  test('a permanent error fails at once', async () => {
    const { locks, fake } = setUp();
    fake.fail(new Error('NOPERM'));
    await expect(locks.acquire('a')).rejects.toThrow(/unavailable: NOPERM/);
  });

  test('a store that falls silent behind a holder is unavailable, not busy', async () => {
    const { locks, others, store } = setUp();
    await others.acquire('a');
    store.renew.mockImplementation(never);
    const attempt = watch(locks.acquire('a', { wait: 6_000 }));
    await pass(6_000);
    expect(attempt.error).toBeInstanceOf(LockUnavailableError);
  });

  test('a hold-off is unavailable, not busy', async () => {
    const { locks, store } = setUp();
    store.enter.mockResolvedValue({ state: 'busy', blocker: 'hold-off' });
    await expect(locks.tryAcquire('a')).rejects.toThrow(/unavailable: .* restart or failover/);
  });

  test('a timeout says who holds, with control characters escaped', async () => {
    const { locks, others } = setUp();
    await others.acquire('a', { label: 'job\u001b[2J\u009b' });
    const attempt = watch(locks.acquire('a', { wait: 50 }));
    await pass(50);
    expect(attempt.error).toBeInstanceOf(LockTimeoutError);
    expect(attempt.error.message).toContain('"job\\u001b[2J\\u009b"');
    expect(attempt.error.holder.pid).toBe(process.pid);
  });
});

describe('hand-over', () => {
  test('a waiter is handed the lock with no further call', async () => {
    const { locks, others, store } = setUp();
    const first = await others.acquire('a');
    const attempt = watch(locks.acquire('a'));
    await pass(2_000);
    await first.release();
    await pass();
    expect(attempt.value.fence).toBeGreaterThan(first.fence);
    expect(store.enter).toHaveBeenCalledTimes(1);
    expect(store.renew).not.toHaveBeenCalled();
  });

  test('a notice that overtakes the reply is not lost', async () => {
    const { locks, others, store, fake } = setUp();
    const first = await others.acquire('a');
    store.enter.mockImplementation((...args) => fake.enter(...args).finally(() => delay(10)));
    const attempt = watch(locks.acquire('a'));
    await first.release();
    await pass(10);
    expect(attempt.value.held).toBe(true);
  });

  test('a notice about another life of the ticket grants nothing', async () => {
    const { locks, others, store } = setUp();
    await others.acquire('a');
    const attempt = watch(locks.acquire('a'));
    await pass();
    store.notify({ type: 'admitted', id: store.enter.mock.calls[0][0].id, serial: 1, fence: 2 });
    await pass();
    expect(store.renew).toHaveBeenCalledTimes(1);
    expect(attempt.pending).toBe(true);
  });

  test("a crashed holder's lock passes on when its lease ends", async () => {
    const { locks, fake } = setUp();
    await fake.enter(ticket('dead', { lease: 5_000 }), { queue: false });
    const attempt = watch(locks.acquire('a'));
    await pass(4_999);
    expect(attempt.pending).toBe(true);
    await pass(3);
    expect(attempt.value.held).toBe(true);
  });

  test('a store that cannot notify is polled every retry ms', async () => {
    const { locks, others, store, fake } = setUp({ retry: 70 });
    store.deaf = true;
    store.enter.mockImplementation(async (...args) => ({
      ...(await fake.enter(...args)),
      poll: true,
    }));
    const first = await others.acquire('a');
    const attempt = watch(locks.acquire('a'));
    await first.release();
    await pass(70);
    expect(attempt.value.held).toBe(true);
  });

  test('a waiter whose ticket vanished enters again under a new id', async () => {
    const { locks, others, store, fake } = setUp();
    await others.acquire('a');
    locks.acquire('a').catch(() => {});
    const [first] = store.enter.mock.calls[0];
    await fake.leave(first, { notify: true });
    await pass();
    const { waiters } = await fake.inspect('a');
    expect(waiters).toHaveLength(1);
    expect(waiters[0].id).not.toBe(first.id);
  });
});

describe('a waiting ticket is always renewed', () => {
  test('it keeps its place for longer than its lease, even a fixed one', async () => {
    const { locks, others } = setUp();
    const first = await others.acquire('a');
    const attempt = watch(locks.acquire('a', { lease: 1_000, renew: false }));
    const later = watch(others.acquire('a'));
    await pass(5_200);
    await first.release();
    await pass(980);
    expect(attempt.value.held).toBe(true);
    expect(later.pending).toBe(true);
  });

  test('a dead waiter with a one-hour lease blocks for ten seconds at most', async () => {
    const { locks, others, fake } = setUp();
    const first = await others.acquire('a');
    await fake.enter(ticket('dead', { lease: 3_600_000 }), { queue: true });
    const attempt = watch(locks.acquire('a'));
    await first.release();
    await pass(10_002);
    expect(attempt.value.held).toBe(true);
  });

  test('a long lease is confirmed before it is trusted', async () => {
    const { locks, others, fake } = setUp();
    const first = await others.acquire('a');
    const attempt = locks.acquire('a', { lease: 60_000 });
    await first.release();
    await attempt;
    expect((await fake.inspect('a')).holders[0].expiresIn).toBe(60_000);
  });
});
