import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createLocker, quorumStore, StoreRefusal } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, holdOff, manyNames, never, pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

/** A store with only the five methods that every store must have. */
function plainStore() {
  const { enter, renew, leave, inspect } = setUp().store;
  return { enter, renew, leave, inspect, listen: vi.fn(() => ({ close() {} })) };
}

describe('features', () => {
  test('a store that declares none takes exclusive locks, on several names too', async () => {
    const locks = createLocker(plainStore());
    await locks.withLock(['a', 'b'], async () => expect(await locks.tryAcquire('a')).toBe(null));
    await locks.lead('a', () => {});
    expect((await locks.acquire('a')).held).toBe(true);
    await locks.close();
  });

  test.each([
    ['readers', (locks) => locks.acquire('a', { mode: 'shared' })],
    ['readers', (locks) => locks.withLock(['a', 'b'], { limit: Infinity }, () => {})],
    ['semaphores', (locks) => locks.tryAcquire('a', { limit: 2 })],
    ['runOnce', (locks) => locks.runOnce('a', { within: 10 }, () => {})],
    ['adopt', async (locks) => locks.adopt((await setUp().locks.acquire('a')).detach())],
    ['minFence', async (_, store) => quorumStore([setUp().fake, store])],
  ])("a call that needs '%s' is refused without it, before any I/O", async (feature, call) => {
    const store = plainStore();
    const error = await call(createLocker(store), store).catch((error) => error);
    expect(error).toBeInstanceOf(StoreRefusal);
    expect(error.message).toContain(`'${feature}'`);
    for (const method of Object.values(store)) expect(method).not.toHaveBeenCalled();
  });

  test('a quorum has those that all its stores have, but no queue and no semaphores', () => {
    const some = { ...plainStore(), features: ['queue', 'semaphores', 'adopt', 'minFence'] };
    expect(quorumStore([setUp().fake, some]).features).toEqual(['adopt', 'minFence']);
  });
});

describe('answers', () => {
  test('a RangeError that is no refusal is tried again', async () => {
    const { locks, store } = setUp();
    store.enter.mockRejectedValueOnce(new RangeError('Invalid array length'));
    const attempt = watch(locks.acquire('a'));
    await pass(50);
    expect(attempt.value.held).toBe(true);
  });

  test.each(['7', 7n, 1.5, 2 ** 53, Number.NaN, undefined])(
    'a fence of %o is never handed out',
    async (fence) => {
      const { locks, store, fake } = setUp();
      store.enter.mockImplementation(async (...args) => ({
        ...(await fake.enter(...args)),
        fence,
      }));
      await expect(locks.acquire('a')).rejects.toThrow(/fence must be a safe integer/);
      await expect(createLocker(quorumStore([store])).tryAcquire('a')).rejects.toThrow(
        /safe integer/,
      );
      await pass();
      expect(fake.held()).toEqual([]);
    },
  );

  test.each([3_000, 60_000])(
    'a call held back for %i ms is counted from then, but never from the future',
    async (heldBack) => {
      const { locks, store, fake } = setUp({ lease: 1_000, renew: false });
      store.enter.mockImplementation(async (...args) => {
        await delay(3_000);
        return { ...(await fake.enter(...args)), heldBack };
      });
      const tries = [locks, createLocker(quorumStore([store]), { lease: 1_000, renew: false })].map(
        (each, i) => watch(each.tryAcquire(`n${i}`)),
      );
      await pass(3_900);
      expect(tries.map(({ value }) => value.held)).toEqual([true, true]);
      await pass(99);
      expect(tries.map(({ value }) => value.held)).toEqual([false, false]);
    },
  );

  test("a waiter's renewals say that it waits, and a holder's do not", async () => {
    const { locks, store } = setUp();
    await locks.acquire('a', { label: 'holder' });
    watch(locks.acquire('a', { label: 'waiter' }));
    await pass(3_400);
    const renewals = store.renew.mock.calls.map(([{ owner }, { waiting }]) => [
      owner.label,
      waiting,
    ]);
    expect(Object.fromEntries(renewals)).toEqual({ holder: undefined, waiter: true });
  });

  test.each([1, 3])('many names sleep through a hold-off on %i stores', async (count) => {
    const nodes = Array.from({ length: count }, () => setUp());
    for (const node of nodes) holdOff(node, 10_000);
    const locks =
      count === 1 ? nodes[0].locks : createLocker(quorumStore(nodes.map(({ store }) => store)));
    const attempt = watch(locks.acquire(manyNames(200)));
    await pass(9_999);
    expect(nodes[0].store.enter).toHaveBeenCalledTimes(200);
    await pass(1);
    expect(attempt.value.held).toBe(true);
  });

  test('a guard that is off is reported once on the channel, and once to each logger', async () => {
    const guardOff = { guard: 'replicas', reason: 'WAIT is denied' };
    const { store } = setUp();
    store.listen = (listener) => {
      listener({ type: 'guard-off', ...guardOff });
      return { close() {} };
    };
    const seen = vi.fn();
    const [one, two] = [0, 1].map(() => ({ info() {}, warn: vi.fn() }));
    subscribe('lockline:guard-off', seen);
    for (const logger of [one, one, two]) await createLocker(store, { logger }).inspect('a');
    unsubscribe('lockline:guard-off', seen);
    expect(seen.mock.calls).toEqual([[guardOff, 'lockline:guard-off']]);
    for (const { warn } of [one, two]) {
      expect(warn.mock.calls).toEqual([[guardOff, expect.stringContaining('WAIT is denied')]]);
    }
  });
});

describe('a store that knows it is down', () => {
  /** Calls are held while it is down, as a client's offline queue does. */
  function setUpOutage() {
    const { store, fake } = setUp();
    let outage;
    for (const call of ['enter', 'leave']) {
      store[call].mockImplementation(async (...args) => {
        await outage;
        return fake[call](...args);
      });
    }
    store.isDown = () => outage !== undefined;
    const goDown = (ms) => {
      outage = delay(ms).then(() => {
        outage = undefined;
      });
    };
    return { store, fake, goDown };
  }

  describe.each([
    ['alone', (store) => store],
    ['in a quorum', (store) => quorumStore([store])],
  ])('%s', (_, wrap) => {
    test('fails a try and returns finished work within a second, and releases behind', async () => {
      const { store, fake, goDown } = setUpOutage();
      const locks = createLocker(wrap(store));
      const work = watch(locks.withLock('a', () => goDown(3_000)));
      await pass();
      const tries = ['b', ['c', 'd']].map((names) => watch(locks.tryAcquire(names)));
      const patient = watch(locks.acquire('e'));
      await pass(900);
      expect(work).toEqual({ pending: false, value: undefined });
      for (const { error } of tries) expect(error.code).toBe('LOCK_UNAVAILABLE');
      await pass(2_200);
      expect([patient.value.held, fake.held()]).toEqual([true, ['e']]);
    });

    test('fails no try for a blip, however many there have been', async () => {
      const { store, goDown } = setUpOutage();
      const locks = createLocker(wrap(store));
      for (const name of manyNames(3)) {
        goDown(600);
        const attempt = watch(locks.tryAcquire(name));
        await pass(650);
        expect(attempt.value.held).toBe(true);
      }
    });
  });

  test('one that is only slow gets the whole timeout', async () => {
    const { store } = setUpOutage();
    store.enter.mockImplementation(never);
    const attempt = watch(createLocker(store).tryAcquire('a'));
    await pass(4_999);
    expect(attempt.pending).toBe(true);
  });
});

describe('a store that throws', () => {
  const thrower = (value) => () => {
    throw value;
  };

  test.each([new Error('bug'), undefined, Symbol('odd'), Object.create(null)])(
    '%o from every method leaves each caller with an answer',
    async (thrown) => {
      vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
      const broken = thrower(thrown);
      const { locks, store } = setUp({
        lease: 1_000,
        wait: 500,
        logger: { info: broken, warn: broken },
      });
      const held = await Promise.all(manyNames(3).map((name) => locks.acquire(name)));
      const signals = held.map((lock) => lock.signal);
      for (const method of [
        'enter',
        'renew',
        'leave',
        'inspect',
        'listen',
        'isPermanent',
        'isDown',
        'close',
      ]) {
        store[method] = broken;
      }
      const calls = [
        locks.acquire('a'),
        locks.tryAcquire('a'),
        locks.inspect('a'),
        held[1].extend(),
      ].map(watch);
      expect(await held[0].release()).toBe(true);
      await pass(1_000);
      for (const { error } of calls) expect(error.code).toBe('LOCK_UNAVAILABLE');
      expect(signals.map(({ aborted }) => aborted)).toEqual([false, true, true]);
      await locks.close();
    },
  );
});
