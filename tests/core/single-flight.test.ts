import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createLocker, quorumStore, StoreRefusal } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  delay,
  holdOff,
  never,
  pass,
  seenFrom,
  setUp,
  ticket,
  useFakeTime,
  watch,
} from './helpers';

/** A cache `away` ms each way, and a computation of 100 ms that stores `value` in it. */
function cached(value = 'fresh', away = 0) {
  const hop = () => away && delay(away);
  const cache = {
    value: undefined,
    read: vi.fn(async () => {
      await hop();
      const found = cache.value;
      await hop();
      return found;
    }),
    compute: vi.fn(async () => {
      await delay(100);
      await hop();
      cache.value = value;
      await hop();
      return value;
    }),
    get: (locks, options = {}, compute = cache.compute) =>
      watch(locks.singleFlight('a', { read: cache.read, ...options }, compute)),
  };
  return cache;
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const endings = (calls) =>
  new Set(calls.map((c) => (c.pending ? 'pending' : (c.error ?? c.value))));
const after = (ms, value) => () => delay(ms).then(() => value);

const STORES = {
  'a store with a line': () => {
    const store = memoryStore();
    return () => seenFrom(1, store);
  },
  'a quorum': () => {
    const stores = times(3, memoryStore);
    return () => quorumStore(stores.map((store) => seenFrom(1, store)));
  },
  'a store with plain locks only': () => {
    const store = seenFrom(1, memoryStore());
    const enter = (ticket) => store.enter(ticket, { queue: false });
    return () => ({ ...store, features: undefined, enter });
  },
};

function fleet(kind, size) {
  const connect = STORES[kind]();
  return times(size, () => createLocker(connect()));
}

describe.each(Object.keys(STORES))('on %s', (kind) => {
  useFakeTime();

  test('200 misses in four processes cost one computation', async () => {
    const cache = cached('fresh', 1);
    const calls = fleet(kind, 4).flatMap((locks) => times(50, () => cache.get(locks)));
    await pass(1_000);
    expect(endings(calls)).toEqual(new Set(['fresh']));
    expect(cache.compute).toHaveBeenCalledTimes(1);
  });

  test.each([null, undefined, 'never stored'])(
    'a result of %s is computed once in each process, and everyone is answered',
    async (value) => {
      const cache = cached('unused', 1);
      const compute = vi.fn(after(100, value));
      const calls = fleet(kind, 8).flatMap((locks) =>
        times(5, () => cache.get(locks, {}, compute)),
      );
      await pass(3_000);
      expect(endings(calls)).toEqual(new Set([value]));
      expect(compute).toHaveBeenCalledTimes(8);
    },
  );

  test('an error goes to the caller whose callback threw, and one other caller computes', async () => {
    const cache = cached('fresh', 1);
    const lockers = fleet(kind, 4);
    const error = new Error('the database is down');
    const first = cache.get(lockers[0], {}, () => delay(50).then(() => Promise.reject(error)));
    await pass(20);
    const calls = lockers.flatMap((locks) => times(5, () => cache.get(locks)));
    await pass(1_000);
    expect(first.error).toBe(error);
    expect(endings(calls)).toEqual(new Set(['fresh']));
    expect(cache.compute).toHaveBeenCalledTimes(1);
  });
});

describe('singleFlight', () => {
  useFakeTime();

  test('40 processes wake together, and do not take turns', async () => {
    const cache = cached('fresh', 1);
    const calls = fleet('a store with a line', 40).map((locks) => cache.get(locks));
    await pass(114);
    expect(endings(calls)).toEqual(new Set(['fresh']));
  });

  test.each([0, '', false, Number.NaN])(
    '%j is a hit, and a hit costs no store call',
    async (hit) => {
      const { locks, store } = setUp();
      expect(await locks.singleFlight('a', { read: () => hit }, never)).toBe(hit);
      expect(store.enter).not.toHaveBeenCalled();
    },
  );

  test('a value that was stored between the miss and the grant is not computed again', async () => {
    const { locks, fake } = setUp();
    const cache = cached('fresh', 1);
    const calls = times(3, () => cache.get(locks));
    await pass(1);
    cache.value = 'theirs';
    await pass(10);
    expect(endings(calls)).toEqual(new Set(['theirs']));
    expect(cache.compute).not.toHaveBeenCalled();
    expect(fake.held()).toEqual([]);
  });

  test('when the computing process dies, another computes once its lease ends', async () => {
    const { locks, others, fake } = setUp();
    const cache = cached();
    await fake.enter(ticket('dead', { lease: 500 }), { queue: false });
    const calls = [locks, locks, others].map((locker) => cache.get(locker));
    await pass(610);
    expect(endings(calls)).toEqual(new Set(['fresh']));
    expect(cache.compute).toHaveBeenCalledTimes(1);
  });

  test('a reader that makes every try look busy does not stop the value being computed', async () => {
    const { locks, others } = setUp();
    const cache = cached();
    const reader = await others.acquire('a', { mode: 'shared' });
    const call = cache.get(locks);
    await pass(1_000);
    expect(cache.read.mock.calls.length).toBeLessThan(5);
    await reader.release();
    await pass(100);
    expect(call.value).toBe('fresh');
  });

  test('a result computed under a lost lock is not shared, and nobody waits for it', async () => {
    const { locks, fake } = setUp();
    const cache = cached();
    const first = cache.get(locks, {}, after(500, 'doubtful'));
    const second = cache.get(locks, {}, after(600, 'sound'));
    await pass(10);
    fake.lose('a');
    await pass(600);
    expect(first.error).toMatchObject({ code: 'LOCK_LOST', completed: true, value: 'doubtful' });
    expect(second.value).toBe('sound');
  });

  test('a callback that stops early on a loss gives its value to nobody else', async () => {
    const { locks, fake } = setUp();
    const cache = cached();
    const stopEarly = ({ signal }) =>
      new Promise((resolve) => signal.addEventListener('abort', () => resolve('half')));
    const [, second] = [cache.get(locks, {}, stopEarly), cache.get(locks)];
    await pass(10);
    fake.lose('a');
    await pass(100);
    expect(second.value).toBe('fresh');
  });

  test('maxHold frees the others from a read that hangs under the lock', async () => {
    const { locks } = setUp({ maxHold: 200 });
    const cache = cached();
    const read = vi.fn(never).mockResolvedValueOnce(null);
    const [first, second] = [cache.get(locks, { read }), cache.get(locks)];
    await pass(310);
    expect([first.error.code, second.value]).toEqual(['LOCK_LOST', 'fresh']);
  });

  test('a caller who comes after an invalidation is not given the value from before it', async () => {
    const { locks } = setUp();
    const cache = cached('new');
    const early = cache.get(locks, {}, async () => {
      cache.value = 'old';
      return delay(50).then(() => 'old');
    });
    await pass(10);
    cache.value = undefined;
    const late = cache.get(locks);
    await pass(150);
    expect([early.value, late.value]).toEqual(['old', 'new']);
  });

  test('a caller who comes during a computation reads its result', async () => {
    const { locks } = setUp();
    const cache = cached();
    cache.get(locks);
    await pass(50);
    const late = cache.get(locks);
    await pass(50);
    expect(late.value).toBe('fresh');
    expect(cache.compute).toHaveBeenCalledTimes(1);
  });

  test.each([1, 2])(
    'an error from read number %i goes to its own caller alone',
    async (failing) => {
      const { locks, fake } = setUp();
      const cache = cached();
      const error = new Error('the cache is down');
      let reads = 0;
      const read = async () => (++reads === failing ? Promise.reject(error) : null);
      const [first, second] = [cache.get(locks, { read }), cache.get(locks)];
      await pass(100);
      expect([first.error, second.value, fake.held()]).toEqual([error, 'fresh', []]);
    },
  );

  test("one caller's cancellation or shorter wait leaves the others their place", async () => {
    const { locks, others, store } = setUp();
    const cache = cached();
    const holder = await others.acquire('a', { label: 'slow' });
    const controller = new AbortController();
    const cancelled = cache.get(locks, { signal: controller.signal });
    const hurried = cache.get(locks, { wait: 50 });
    const patient = cache.get(locks);
    await pass(10);
    controller.abort('enough');
    await pass(40);
    expect(cancelled.error).toBe('enough');
    expect(hurried.error).toMatchObject({ code: 'LOCK_TIMEOUT', holder: { label: 'slow' } });
    expect(hurried.error.message).toContain('after 50 ms');
    expect(store.leave).not.toHaveBeenCalled();
    cache.value = 'theirs';
    await holder.release();
    await pass();
    expect(patient.value).toBe('theirs');
  });

  test('the last caller to give up gives up the place', async () => {
    const { locks, others } = setUp();
    const cache = cached();
    await others.acquire('a');
    cache.get(locks, { wait: 20 });
    cache.get(locks, { wait: 40 });
    await pass(30);
    expect((await others.inspect('a')).waiters).toHaveLength(1);
    await pass(10);
    expect((await others.inspect('a')).waiters).toEqual([]);
  });

  test('cancelling the computing caller rejects it at once, and the rest get its value', async () => {
    const { locks } = setUp();
    const cache = cached();
    const controller = new AbortController();
    const [first, second] = [cache.get(locks, { signal: controller.signal }), cache.get(locks)];
    await pass(10);
    controller.abort('enough');
    await pass();
    expect(first.error).toBe('enough');
    await pass(90);
    expect(second.value).toBe('fresh');
    expect(cache.compute).toHaveBeenCalledTimes(1);
  });

  test('a caller who is cancelled during its read never takes the lock', async () => {
    const { locks, store } = setUp();
    const controller = new AbortController();
    const call = cached('fresh', 5).get(locks, { signal: controller.signal });
    controller.abort('enough');
    await pass();
    expect(call.error).toBe('enough');
    await pass(200);
    expect(store.enter).not.toHaveBeenCalled();
  });

  test("wait bounds the wait for another caller's computation, and never the caller's own", async () => {
    const { locks } = setUp({ wait: 25 });
    const cache = cached('fresh', 5);
    const [first, second] = [cache.get(locks), cache.get(locks)];
    await pass(200);
    expect([first.value, second.error.code]).toEqual(['fresh', 'LOCK_TIMEOUT']);
  });

  test('with wait: 0 a caller computes if nobody else is, and otherwise fails at once', async () => {
    const { locks, others } = setUp();
    const cache = cached();
    const [first, ...rest] = [locks, locks, others].map((locker) => cache.get(locker, { wait: 0 }));
    await pass();
    rest.push(cache.get(locks, { wait: 0 }));
    await pass();
    expect(rest.map(({ error }) => error.code)).toEqual(times(3, () => 'LOCK_TIMEOUT'));
    await pass(100);
    expect(first.value).toBe('fresh');
  });

  test('an outage fails a caller with wait: 0, and one who waits outlasts it', async () => {
    const { locks, fake } = setUp();
    const cache = cached();
    fake.fail();
    const [hurried, patient] = [cache.get(locks, { wait: 0 }), cache.get(locks)];
    await pass();
    expect(hurried.error.code).toBe('LOCK_UNAVAILABLE');
    fake.recover();
    await pass(200);
    expect(patient.value).toBe('fresh');
  });

  test('a wait that ends in an outage or a hold-off says so, and never that the lock is busy', async () => {
    const [down, paused] = [setUp(), setUp()];
    const cache = cached();
    await down.others.acquire('a');
    holdOff(paused, 14_000);
    const calls = [down, paused].map(({ locks }) => cache.get(locks, { wait: 5_000 }));
    await pass(10);
    down.fake.fail(new Error('no route'));
    await pass(4_990);
    expect(calls[0].error.message).toContain('unavailable: no route');
    expect(calls[1].error).toMatchObject({ code: 'LOCK_UNAVAILABLE', retryAfter: 9_000 });
  });

  test('a wait behind a holder is a timeout, whichever call is on its way when it ends', async () => {
    const { others, fake } = setUp();
    const locks = createLocker(seenFrom(5, fake));
    const cache = cached();
    await others.acquire('a');
    const calls = [cache.get(locks, { wait: 15 }), cache.get(locks)];
    await pass(12);
    calls[1] = cache.get(locks, { wait: 0 });
    await pass(3);
    expect(calls.map(({ error }) => error.code)).toEqual(['LOCK_TIMEOUT', 'LOCK_TIMEOUT']);
  });

  test('a flight that times out reports its try and its wait, and not each caller', async () => {
    const { locks, others } = setUp();
    await others.acquire('a');
    const seen = [];
    const note = (_, channel) => seen.push(channel);
    for (const ending of ['acquired', 'busy', 'cancelled', 'timed-out', 'unavailable']) {
      subscribe(`lockline:${ending}`, note);
      onTestFinished(() => void unsubscribe(`lockline:${ending}`, note));
    }
    for (const wait of [10, 20, 30]) cached().get(locks, { wait });
    await pass(30);
    expect(seen).toEqual(['lockline:busy', 'lockline:timed-out']);
  });

  test("a timeout's stack shows the caller", async () => {
    const { locks, others } = setUp();
    await others.acquire('a');
    async function priceOfSeven() {
      await locks.singleFlight('a', { read: () => null, wait: 10 }, never);
    }
    const call = watch(priceOfSeven());
    await pass(10);
    expect(call.error.stack).toContain('priceOfSeven');
  });

  test("a callback runs under its own caller's lease and maxHold", async () => {
    const { locks } = setUp();
    const cache = cached('fresh', 5);
    const controller = new AbortController();
    cache.get(locks, { maxHold: 50, signal: controller.signal });
    const second = cache.get(locks);
    await pass(15);
    controller.abort();
    await pass(200);
    expect(second.value).toBe('fresh');
  });

  test("a refusal of one caller's lease does not fail the others", async () => {
    const { locks, store } = setUp();
    const cache = cached();
    store.enter.mockRejectedValueOnce(new StoreRefusal('that lease is too long'));
    const [first, second] = [cache.get(locks, { lease: 99_000 }), cache.get(locks)];
    await pass(100);
    expect([first.error.name, second.value]).toEqual(['StoreRefusal', 'fresh']);
  });

  test('a computation that asks for its own name times out, as a nested withLock does', async () => {
    const { locks, fake } = setUp({ wait: 100 });
    const nested = () => locks.singleFlight('a', { read: () => null }, never);
    const call = cached().get(locks, {}, nested);
    await pass(100);
    expect(call.error).toMatchObject({ code: 'LOCK_TIMEOUT', holder: { pid: process.pid } });
    expect(fake.held()).toEqual([]);
  });

  test('close() rejects those who wait, and gives the computation its grace', async () => {
    const { locks, others, fake } = setUp();
    const cache = cached();
    const [computing, ...waiting] = [locks, locks, others].map((locker) => cache.get(locker));
    await pass(10);
    const closed = watch(Promise.all([locks.close({ grace: 500 }), others.close()]));
    waiting.push(cache.get(locks));
    await pass();
    expect(waiting.map(({ error }) => error.code)).toEqual(times(3, () => 'LOCK_CLOSED'));
    await pass(90);
    expect([computing.value, closed.pending, fake.held()]).toEqual(['fresh', false, []]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('20,000 callers in a process share one ticket', async () => {
    const { locks, store } = setUp();
    const { signal } = new AbortController();
    const { compute } = cached();
    const options = { read: () => null, signal };
    const calls = times(20_000, () => watch(locks.singleFlight('a', options, compute)));
    await pass(100);
    expect(endings(calls)).toEqual(new Set(['fresh']));
    expect(store.enter).toHaveBeenCalledTimes(1);
  });

  test.each([
    [['', { read: never }, never], 'must not be blank'],
    [[['a', 'b'], { read: never }, never], 'A lock name must be a string'],
    [['a', never], 'options must be an object'],
    [['a', {}, never], 'read must be a function, not undefined'],
    [['a', { read: Promise.resolve() }, never], 'read must be a function, not [Promise]'],
    [['a', { read: never }], 'The callback must be a function'],
    [['a', { read: never, ttl: 5 }, never], "Unknown option 'ttl'"],
    [['a', { read: never, mode: 'shared' }, never], "Unknown option 'mode'"],
    [['a', { read: never, reentrant: true }, never], "Unknown option 'reentrant'"],
    [['a', { read: never, wait: -1 }, never], 'wait must be from 0'],
  ])('bad arguments are refused before any read: %#', async (args, message) => {
    await expect(setUp().locks.singleFlight(...args)).rejects.toThrow(message);
  });
});

// On real timers: fake ones do not carry async context as Node's do.
test("every read and callback runs in its own caller's async context", async () => {
  const request = new AsyncLocalStorage();
  const { locks } = setUp();
  const seen = [];
  const call = (id) => {
    const read = () => void seen.push([id, request.getStore()]);
    const compute = async () => {
      read();
      await delay(1);
      throw new Error('next, please');
    };
    return request.run(id, () => locks.singleFlight('a', { read }, compute));
  };
  await Promise.allSettled(times(3, call));
  expect(seen).toHaveLength(9);
  expect(seen.filter(([id, context]) => id !== context)).toEqual([]);
});
