import { createLocker } from '@lockline/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { delay, never, pass, seenFrom, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

/** A `read` that misses until call number `callNumber`, which returns `getResult()`. */
function createRead(callNumber, getResult) {
  let callCount = 0;
  return () => (++callCount < callNumber ? null : getResult());
}

describe('a read of singleFlight that hangs', () => {
  test.each([
    ['before the lock', 1, false],
    ['under the lock', 2, false],
    ['after a wait', 2, true],
  ])('%s times out after wait', async (_, callNumber, contended) => {
    const { locks, others, fake } = setUp({ wait: 100 });
    if (contended) watch(others.withLock('a', () => delay(50)));
    const call = watch(locks.singleFlight('a', { read: createRead(callNumber, never) }, never));
    await pass(101);
    expect([call.error?.code, fake.held()]).toEqual(['LOCK_TIMEOUT', []]);
    expect(call.error.message).toContain('read did not return');
  });

  test('is abandoned on signal, and the next caller computes', async () => {
    const { locks, fake } = setUp();
    const controller = new AbortController();
    const options = { read: createRead(2, never), signal: controller.signal };
    watch(locks.singleFlight('a', options, never));
    const next = watch(locks.singleFlight('a', { read: () => null }, () => 'computed'));
    await pass();
    controller.abort();
    await pass();
    expect([next.value, fake.held()]).toEqual(['computed', []]);
  });
});

describe('a call resolves only after its release', () => {
  const runFlight = (locks, read) => locks.singleFlight('a', { read }, () => 1);
  const createHit = () => createRead(2, () => 1);
  const runTwoFlights = (locks) => [1, 2].map(() => runFlight(locks, () => null));
  const abortLead = (locks) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), 90);
    return locks.lead('a', { signal: controller.signal }, never);
  };
  const releaseLostLock = async (locks) => {
    const lock = await locks.acquire('a', { maxHold: 50 });
    await delay(51);
    await lock.release();
  };

  test.each([
    ['singleFlight as a reader', true, (locks) => runFlight(locks, createHit())],
    ['singleFlight with a hit under the lock', false, (locks) => runFlight(locks, createHit())],
    ['singleFlight with a shared value', false, (locks) => Promise.race(runTwoFlights(locks))],
    ['lead, aborted in the queue', true, abortLead],
    ['release of a lost lock', false, releaseLostLock],
  ])('%s', async (_, contended, run) => {
    const { fake, others } = setUp();
    if (contended) watch(others.withLock('a', () => delay(95)));
    const line = watch(run(createLocker(seenFrom(10, fake))).then(() => fake.inspect('a')));
    await pass(500);
    expect(line.value).toEqual({ holders: [], waiters: [] });
  });
});

describe('lead on a failing store', () => {
  test('rejects on an invalid configuration', async () => {
    const { locks, store } = setUp();
    store.enter.mockImplementation(async () => new URL('not a URL'));
    const call = watch(locks.lead('a', never));
    await pass();
    expect(call.error?.cause.code).toBe('ERR_INVALID_URL');
  });

  test('warns once without a logger, and is elected after the outage', async () => {
    const emitWarning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => emitWarning.mockRestore());
    const { locks, fake } = setUp();
    fake.fail(new Error('ENOTFOUND'));
    watch(locks.lead('a', never));
    await pass(30_000);
    fake.recover();
    await pass(1_000);
    expect(emitWarning.mock.calls[0]).toEqual([expect.stringContaining('ENOTFOUND')]);
    expect([emitWarning.mock.calls.length, fake.held()]).toEqual([2, ['a']]);
  });
});

describe('close() inside a callback', () => {
  const reentrant = { reentrant: true };

  describe.each([0, 60_000])('with a grace of %i', (grace) => {
    test.each([
      ['withLock', (locks, work) => locks.withLock(['a', 'b'], work)],
      ['nested calls', (locks, work) => locks.withLock('a', () => locks.withLock('b', work))],
      ['re-entry', (l, work) => l.withLock('a', reentrant, () => l.withLock('a', reentrant, work))],
      ['runOnce', (locks, work) => locks.runOnce('a', { within: 10 }, work)],
      ['lead', (locks, work) => locks.lead('a', work)],
      ['compute', (locks, work) => locks.singleFlight('a', { read: () => null }, work)],
      ['read', (locks, work) => locks.singleFlight('a', { read: createRead(2, work) }, never)],
      ['two callers', (l, work) => Promise.allSettled(['a', 'b'].map((n) => l.withLock(n, work)))],
    ])('%s waits only for other callbacks', async (_, run) => {
      const { locks, fake } = setUp();
      const onClosed = vi.fn();
      watch(locks.withLock('other', () => delay(100)));
      watch(run(locks, () => delay(10).then(() => locks.close({ grace }).then(onClosed))));
      await pass(99);
      expect(onClosed).not.toHaveBeenCalled();
      await pass(1);
      expect(onClosed).toHaveBeenCalled();
      expect(fake.held()).toEqual([]);
    });
  });

  test('keeps its grace, and close() outside still waits for it', async () => {
    const { locks } = setUp();
    const work = (lock) => locks.close({ grace: 500 }).then(() => delay(100).then(() => lock.held));
    const call = watch(locks.withLock('a', work));
    await pass();
    const closed = watch(locks.close());
    await pass(99);
    expect(closed.pending).toBe(true);
    await pass(1);
    expect([call.value, closed.pending]).toEqual([true, false]);
  });
});

test('a holder keeps its lock through a permanent error that ends within the lease', async () => {
  const { locks, store } = setUp();
  const lock = await locks.acquire('a');
  store.renew.mockRejectedValueOnce(new Error('NOPERM'));
  await pass(30_000);
  expect(lock.held).toBe(true);
});

test('a timeout blames nesting only inside the callback of that name', async () => {
  const { locks } = setUp({ wait: 5 });
  const runFlight = (name) => locks.singleFlight(name, { read: () => null }, never);
  const callAll = (name) => [locks.acquire(name), runFlight(name)].map(watch);
  const nested = [];
  const unrelated = [];
  watch(locks.withLock('a', never));
  watch(locks.withLock('b', () => nested.push(...callAll('b')) && never()));
  watch(locks.withLock('c', () => unrelated.push(...callAll('a')) && never()));
  await pass(10);
  const hasHint = ({ error }) => error.message.includes('waits for itself');
  expect([...nested, ...unrelated].map(hasHint)).toEqual([true, true, false, false]);
});

test('held() of the memory store omits a finished runOnce', async () => {
  const { locks, fake } = setUp();
  const { value } = await locks.runOnce('a', { within: 60_000 }, () => fake.held());
  expect([value, fake.held()]).toEqual([['a'], []]);
});
