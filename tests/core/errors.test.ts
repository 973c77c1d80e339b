import { createLocker } from '@lockline/core';
import { describe, expect, test } from 'vitest';
import { delay, holdOff, pass, recordEvents, setUp, ticket, useFakeTime, watch } from './helpers';

const caught = (promise) => promise.then(expect.unreachable, (error) => error);

describe('a callback that finished under a lost lock', () => {
  test.each([
    ['withLock', (locks, work) => locks.withLock('a', work)],
    ['several names', (locks, work) => locks.withLock(['A', 'a'], work)],
    ['a re-entrant withLock', (locks, work) => locks.withLock('a', { reentrant: true }, work)],
    ['runOnce', (locks, work) => locks.runOnce('a', { within: 1_000 }, work)],
  ])('has its value on the error of %s, and on no other', async (_, run) => {
    const { locks, fake } = setUp();
    const seen = recordEvents(['lost']);
    let signal;
    const work = (lock) => {
      signal = lock.signal;
      fake.lose('a');
      return 'receipt';
    };
    const error = await caught(run(locks, work));
    expect(error).toMatchObject({ code: 'LOCK_LOST', lockName: 'a', reason: 'force' });
    expect([error.completed, error.value]).toEqual([true, 'receipt']);
    for (const shared of [signal.reason, seen[0].error]) {
      expect([shared.completed, shared.value]).toEqual([false, undefined]);
    }
  });

  test('is told apart from one that the loss stopped', async () => {
    const { locks, fake } = setUp();
    const work = (lock) => {
      fake.lose('a');
      lock.assertHeld();
    };
    expect((await caught(locks.withLock('a', work))).completed).toBe(false);
  });

  test('keeps its own value when a nested call finished too', async () => {
    const { locks, fake } = setUp({ reentrant: true });
    let inner;
    const work = async () => {
      inner = await caught(locks.withLock('a', () => fake.lose('a') ?? 'inner'));
      return 'outer';
    };
    const outer = await caught(locks.withLock('a', work));
    expect([inner.value, outer.value]).toEqual(['inner', 'outer']);
  });

  test.each(['a', 'b'])('does not make the call around it, on %s, look finished', async (name) => {
    const { locks, fake } = setUp({ reentrant: true });
    const work = () => locks.withLock('a', () => fake.lose('a') ?? 'inner');
    const error = await caught(locks.withLock(name, work));
    expect([error.completed, error.value, error.cause.value]).toEqual([false, undefined, 'inner']);
  });
});

describe('on fake time', () => {
  useFakeTime();

  test.each([
    ['force', /by force/, {}, ({ fake }) => fake.lose('a')],
    ['lease', /lease ended/, {}, ({ fake }) => fake.fail()],
    ['maxHold', /maxHold/, { maxHold: 50 }, () => {}],
    ['close', /closed/, {}, ({ locks }) => locks.close()],
  ])('a loss by %s says so', async (reason, message, options, cause) => {
    const scene = setUp(options);
    const { signal } = await scene.locks.acquire('a');
    cause(scene);
    await pass(10_000);
    expect(signal.reason).toMatchObject({ reason, message: expect.stringMatching(message) });
  });

  test.each([
    ['removed', 'force', /by force, or deleted/],
    ['restart', 'restart', /after a restart or failover/],
    [undefined, 'unknown', /cannot tell/],
  ])('a ticket whose absence the store puts down to %s is %s', async (cause, reason, message) => {
    const { store, fake } = setUp();
    const locks = createLocker({ ...store, explainLoss: cause && (() => cause) });
    const { signal } = await locks.acquire('a');
    store.deaf = true;
    fake.lose('a');
    await pass(4_000);
    expect(signal.reason).toMatchObject({ reason, message: expect.stringMatching(message) });
  });

  test('a hold-off says how long is left when the caller gives up', async () => {
    const scene = setUp();
    holdOff(scene, 5_000);
    const tried = watch(scene.locks.tryAcquire(['a', 'b']));
    const waited = watch(scene.locks.acquire('a', { wait: 2_000 }));
    await pass(2_000);
    expect([tried.error.retryAfter, waited.error.retryAfter]).toEqual([5_000, 3_000]);
    expect(waited.error.message).toMatch(/restart or failover \(3000 ms left\)/);
  });

  test('an outage has no retryAfter', async () => {
    const { locks, fake } = setUp();
    fake.fail();
    expect((await caught(locks.tryAcquire('a'))).retryAfter).toBeUndefined();
  });
});

describe('a wait that fails', () => {
  test.each([
    ['acquire', (locks) => locks.acquire('a', { wait: 5 })],
    ['acquire of several', (locks) => locks.acquire(['A', 'a'], { wait: 5 })],
    ['withLock', (locks) => locks.withLock('a', { wait: 5 }, () => {})],
    ['withLock of several', (locks) => locks.withLock(['A', 'a'], { wait: 5 }, () => {})],
    ['re-entry', (locks) => locks.withLock(['A', 'a'], { wait: 5, reentrant: true }, () => {})],
    ['runOnce', (locks) => locks.runOnce('a', { within: 5, wait: 5 }, () => {}), 'in an outage'],
    ['tryAcquire', (locks) => locks.tryAcquire('a'), 'in an outage'],
  ])("in %s has its caller in the error's stack", async (_, ask, outage?) => {
    const { locks, others, fake } = setUp();
    await others.acquire('a');
    if (outage) fake.fail();
    async function chargeOrder() {
      await ask(locks);
    }
    const error = await caught(chargeOrder());
    expect(error.stack).toMatch(outage ? /^LockUnavailableError: / : /^LockTimeoutError: /);
    expect(error.stack).toContain('chargeOrder');
  });

  test("behind another nested call has its caller in the error's stack", async () => {
    const { locks } = setUp({ reentrant: true });
    async function chargeOrder() {
      await locks.withLock('a', { wait: 1 }, () => {});
    }
    const both = () => Promise.all([locks.withLock('a', () => delay(20)), chargeOrder()]);
    expect((await caught(locks.withLock('a', both))).stack).toContain('chargeOrder');
  });

  test('on a lock of its own process says so, and mentions reentrant', async () => {
    const { locks, fake } = setUp({ wait: 5 });
    const own = await caught(locks.withLock('a', () => locks.withLock('a', () => {})));
    expect(own.message).toMatch(/which is this process.*reentrant/);
    await fake.enter(ticket('theirs', { owner: { host: 'h', pid: process.pid } }), {});
    expect((await caught(locks.acquire('a'))).message).not.toMatch(/this process|reentrant/);
  });
});
