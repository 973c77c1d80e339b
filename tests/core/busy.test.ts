import { createLocker } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, pass, seenFrom, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

/** The next grant's reply is lost, and then leaves fail for a while. */
function loseGrant({ store, fake }, ms) {
  const until = Date.now() + ms;
  store.enter.mockImplementationOnce((...args) =>
    fake.enter(...args).then(() => Promise.reject(new Error('connection lost'))),
  );
  store.leave.mockImplementation((...args) =>
    Date.now() < until ? Promise.reject(new Error('NOREPLICAS')) : fake.leave(...args),
  );
}

describe("a locker's own abandoned ticket never reads as busy", () => {
  test('to the runOnce that abandoned it', async () => {
    const world = setUp();
    loseGrant(world, 700);
    const run = watch(world.locks.runOnce('a', { within: 60_000 }, () => 1));
    await pass(3_000);
    expect(run.value).toEqual({ ran: true, value: 1 });
  });

  test('to a wait that ends behind it', async () => {
    const world = setUp();
    loseGrant(world, 700);
    const attempt = watch(world.locks.acquire('a', { wait: 500 }));
    await pass(500);
    expect(attempt.error.code).toBe('LOCK_UNAVAILABLE');
  });

  test('to a wait that misses the notice of its going', async () => {
    const world = setUp();
    world.store.deaf = true;
    loseGrant(world, 100);
    const attempt = watch(world.locks.acquire('a', { wait: 500 }));
    await pass(500);
    expect(attempt.value?.held).toBe(true);
  });

  test('when it reaches the store after the leave that was meant for it', async () => {
    const { locks, store, fake } = setUp();
    store.enter.mockImplementationOnce((...args) => {
      void delay(10).then(() => fake.enter(...args));
      return Promise.reject(new Error('connection lost'));
    });
    const run = watch(locks.runOnce('a', { within: 60_000 }, () => 1));
    await pass(100);
    expect(run.value).toEqual({ ran: true, value: 1 });
  });

  test.each([['a'], [['a', 'b']]])('to the next try for %o', async (names) => {
    const world = setUp();
    loseGrant(world, 10);
    await expect(world.locks.tryAcquire(names)).rejects.toThrow(/connection lost/);
    await expect(world.locks.tryAcquire(names)).rejects.toThrow(/NOREPLICAS/);
    await pass(10);
    expect((await world.locks.tryAcquire(names)).held).toBe(true);
  });

  test.each([{}, { limit: 2 }])('after a release of %o that failed', async (options) => {
    const { locks, others, store } = setUp();
    if (options.limit) await others.acquire('a', options);
    store.leave.mockRejectedValueOnce(new Error('down'));
    await locks.withLock('a', options, () => {});
    expect((await locks.acquire('a', { ...options, wait: 0 })).held).toBe(true);
  });

  test('when it has gone, and the store shows a vote that the new ticket is giving back', async () => {
    const world = setUp();
    loseGrant(world, 0);
    world.store.enter.mockImplementationOnce(async ({ id }) => {
      const holders = [{ id, weight: 1, limit: 1, expiresIn: 1 }];
      world.store.inspect.mockResolvedValueOnce({ holders, waiters: [] });
      return { state: 'busy' };
    });
    const run = watch(world.locks.runOnce('a', { within: 60_000 }, () => 1));
    await pass(1_000);
    expect(run.value).toEqual({ ran: true, value: 1 });
  });

  test('but a real holder still does, and is left alone', async () => {
    const { locks, others, store } = setUp();
    const lock = await others.acquire('a');
    store.enter.mockRejectedValueOnce(new Error('connection lost'));
    const run = watch(locks.runOnce('a', { within: 60_000 }, () => 1));
    await pass(100);
    expect([run.value, await lock.release()]).toEqual([{ ran: false }, true]);
  });

  test('and so does a finished run that the store has yet to hear of', async () => {
    const { locks, store } = setUp();
    const job = vi.fn();
    store.leave.mockRejectedValueOnce(new Error('down'));
    await locks.runOnce('a', { within: 60_000 }, job);
    expect(await locks.runOnce('a', { within: 60_000 }, job)).toEqual({ ran: false });
    expect(job).toHaveBeenCalledTimes(1);
  });
});

test.each([
  ['ab', 'ab'],
  ['acd', 'bcd'],
  ['cd', 'bcd'],
])('of tries for the names %s and %s that cross on their way, one succeeds', async (one, two) => {
  const { fake } = setUp();
  const attempt = (names, slow) =>
    createLocker(seenFrom((name) => (slow.includes(name) ? 9 : 1), fake)).tryAcquire([...names]);
  const tries = watch(Promise.all([attempt(one, one.at(-1)), attempt(two, two.at(-2))]));
  await pass(1_000);
  expect(tries.value.filter(Boolean)).toHaveLength(1);
});

test('a try that finds its second name busy needs no timer, and keeps nothing', async () => {
  const { locks, others, fake } = setUp();
  await others.acquire('b');
  expect([await locks.tryAcquire(['a', 'b', 'c']), fake.held()]).toEqual([null, ['b']]);
});

test('a name that is lost as the wait for the others ends does not read as busy', async () => {
  const { fake, store, locks } = setUp();
  store.enter.mockImplementation(async (ticket, options) => {
    if (ticket.name === 'b') {
      await delay(10);
      fake.lose('a');
      // The process stalls past the end of the wait, and then gets this reply before its timer.
      vi.setSystemTime(Date.now() + 2_000);
    }
    return fake.enter(ticket, options);
  });
  const attempt = watch(locks.acquire(['a', 'b'], { wait: 1_000 }));
  await pass(10);
  expect(attempt.error.code).toBe('LOCK_UNAVAILABLE');
  expect(fake.held()).toEqual([]);
});
