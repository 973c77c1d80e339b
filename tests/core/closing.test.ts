import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { delay, never, pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

const reentrant = { reentrant: true };

describe.each([
  ['withLock', (locks, work) => locks.withLock('a', work)],
  ['several names', (locks, work) => locks.withLock(['a', 'b'], work)],
  [
    're-entry',
    (locks, work) => locks.withLock('a', reentrant, () => locks.withLock('a', reentrant, work)),
  ],
  ['runOnce', (locks, work) => locks.runOnce('a', { within: 10 }, work)],
  ['lead', (locks, work) => locks.lead('a', work)],
])('close() during a callback of %s', (_, run) => {
  async function start(windDown) {
    const { locks, others, fake } = setUp();
    const told = vi.fn(windDown);
    watch(run(locks, (lock) => once(lock.signal, 'abort').then(told)));
    await pass();
    const successor = watch(others.acquire('a'));
    const closed = watch(locks.close());
    await pass();
    return { told, successor, closed, fake };
  }

  test('tells it at once, and passes the lock on when it has returned', async () => {
    const { told, successor, closed, fake } = await start(() => delay(1_000));
    expect(told).toHaveBeenCalled();
    await pass(999);
    expect([successor.pending, closed.pending]).toEqual([true, true]);
    await pass(1);
    expect([successor.value.held, closed.pending, fake.held()]).toEqual([true, false, ['a']]);
  });

  test('waits for it no longer than timeout, and the lock no longer than its lease', async () => {
    const { successor, closed } = await start(never);
    await pass(5_000);
    expect(closed.pending).toBe(false);
    await pass(4_800);
    expect(successor.pending).toBe(true);
    await pass(200);
    expect(successor.value.held).toBe(true);
  });

  test('may be awaited by the callback itself', async () => {
    const { locks, store, fake } = setUp();
    store.close = vi.fn();
    const result = watch(run(locks, () => locks.close()));
    await pass(5_000);
    expect([result.pending, fake.held()]).toEqual([false, []]);
    // The release came after the close, and may have made the store connect again.
    expect(store.close.mock.invocationCallOrder.at(-1)).toBeGreaterThan(
      store.leave.mock.invocationCallOrder.at(-1),
    );
  });
});

test('a runOnce job that close() has told to stop does not count as run', async () => {
  const { locks, others } = setUp();
  const run = watch(locks.runOnce('a', { within: 60_000 }, () => delay(100)));
  await pass();
  void locks.close();
  await pass(20_000);
  expect(run.error.code).toBe('LOCK_LOST');
  expect(await others.runOnce('a', { within: 60_000 }, () => {})).toMatchObject({ ran: true });
});

test('a callback does not start under a lock that close() has already passed on', async () => {
  const { locks } = setUp({ logger: { info: () => void locks.close(), warn() {} } });
  const work = vi.fn();
  await expect(locks.withLock('a', work)).rejects.toMatchObject({ code: 'LOCK_LOST' });
  expect(work).not.toHaveBeenCalled();
});

test('a callback that may no longer renew keeps its lock until the lease ends', async () => {
  const { locks, store, fake } = setUp();
  store.renew.mockRejectedValue(new Error('NOPERM'));
  const work = watch(
    locks.withLock('a', (lock) => once(lock.signal, 'abort').then(() => delay(1_000))),
  );
  await pass(9_800);
  expect(fake.held()).toEqual(['a']);
  await pass(1_200);
  expect([work.error.message, fake.held()]).toEqual([expect.stringMatching(/its lease ended/), []]);
});
