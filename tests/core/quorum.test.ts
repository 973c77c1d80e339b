import { createLocker, quorumStore, StoreRefusal } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, never, pass, seenFrom, setUp, ticket, useFakeTime, watch } from './helpers';

useFakeTime();

function quorum() {
  const nodes = [setUp(), setUp(), setUp()];
  const newLocker = () => createLocker(quorumStore(nodes.map(({ store }) => store)));
  return { nodes, locks: newLocker(), newLocker };
}

function freeze({ store }) {
  for (const call of [store.enter, store.renew, store.leave, store.inspect])
    call.mockImplementation(never);
}

test('it decides without a frozen store, and stops piling calls on it', async () => {
  const { nodes, locks } = quorum();
  freeze(nodes[0]);
  for (let i = 0; i < 3_000; i++) {
    expect(await locks.withLock('a', () => i)).toBe(i);
    if (i % 10 === 0) await pass(30);
  }
  expect(nodes[0].store.enter.mock.calls.length).toBeLessThan(500);
});

test('a burst of calls that blocks the event loop does not make the stores count as silent', async () => {
  const { nodes } = quorum();
  const store = quorumStore(nodes.map(({ store }) => store));
  let time = performance.now();
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time++);
  const renewals = Array.from({ length: 3_000 }, (_, i) => store.renew(ticket(`id${i}`), {}));
  clock.mockRestore();
  expect(await Promise.all(renewals)).toEqual(Array(3_000).fill({ state: 'gone' }));
});

test('a try whose lease expires before the second round is made again', async () => {
  const { nodes, locks } = quorum();
  nodes[0].fake.fail();
  // The first grant also probes whether the stores are independent.
  await locks.withLock('warm-up', () => {});
  for (const { store, fake } of nodes.slice(1)) {
    store.renew.mockImplementationOnce((...args) => delay(300).then(() => fake.renew(...args)));
  }
  const attempt = watch(locks.tryAcquire('a', { lease: 250 }));
  await pass(400);
  expect(attempt.value.held).toBe(true);
});

test('a minority is given back, even when its answer comes late', async () => {
  const { nodes, locks } = quorum();
  for (const { fake } of nodes.slice(1)) await fake.enter(ticket('other'), {});
  nodes[0].store.enter.mockImplementation((...args) =>
    delay(500).then(() => nodes[0].fake.enter(...args)),
  );
  expect(await locks.tryAcquire('a')).toBe(null);
  await pass(500);
  expect(nodes[0].store.leave).toHaveBeenCalledTimes(1);
  expect(nodes[0].fake.held()).toEqual([]);
});

test('one vote that a crashed caller left, beside a frozen store, does not cost a tick', async () => {
  const { nodes, locks } = quorum();
  freeze(nodes[0]);
  await nodes[1].fake.enter(ticket('dead'), {});
  const attempt = watch(locks.tryAcquire('a'));
  const run = watch(locks.runOnce('a', { within: 60_000 }, () => {}));
  await pass(12_000);
  expect(attempt.error.code).toBe('LOCK_UNAVAILABLE');
  expect(run.value.ran).toBe(true);
});

test('a holder whose second vote is on a slow store is found', async () => {
  const { nodes } = quorum();
  for (const { fake } of nodes.slice(1)) await fake.enter(ticket('other'), {});
  const stores = nodes.map(({ store }, i) => (i === 2 ? seenFrom(100, store) : store));
  const attempt = watch(createLocker(quorumStore(stores)).tryAcquire('a'));
  await pass(300);
  expect(attempt.value).toBe(null);
});

test('a waiter makes sure once that there is a holder, and then only polls', async () => {
  const { nodes, locks, newLocker } = quorum();
  await newLocker().acquire('a');
  const wait = watch(locks.acquire('a', { wait: 1_000 }));
  await pass(1_000);
  expect(wait.error.code).toBe('LOCK_TIMEOUT');
  expect(nodes[0].store.inspect).toHaveBeenCalledTimes(1);
});

test('without a majority it is unavailable, and a holder loses the lock', async () => {
  const { nodes, locks } = quorum();
  const lock = await locks.acquire('a');
  for (const { fake } of nodes.slice(1)) fake.fail(new Error('down'));
  await expect(locks.tryAcquire('b')).rejects.toThrow(/unavailable: too few .*down/);
  await pass(10_000);
  expect(lock.held).toBe(false);
});

test('one store that forgets a ticket does not cost the lock', async () => {
  const { nodes, locks } = quorum();
  const lock = await locks.acquire('a');
  nodes[0].fake.lose('a');
  await pass(60_000);
  expect(await lock.release()).toBe(true);
});

test('fences rise when the store with the fastest clock drops out', async () => {
  const { nodes, newLocker } = quorum();
  await nodes[0].fake.renew(ticket('none'), { minFence: (Date.now() + 3_600_000) * 1000 });
  nodes[2].fake.fail();
  const first = await newLocker().withLock('a', (lock) => lock.fence);
  nodes[2].fake.recover();
  nodes[0].fake.fail();
  expect(await newLocker().withLock('a', (lock) => lock.fence)).toBeGreaterThan(first);
});

describe('a grant in one round trip', () => {
  const HOUR = 3_600_000;
  const raisesOf = ({ store }) => store.renew.mock.calls.map(([, { minFence }]) => minFence);
  const runAhead = ({ fake }, ms) =>
    fake.renew(ticket('none'), { minFence: (Date.now() + ms) * 1000 });

  /** A locker that has taken one lock, on stores whose clocks are each an hour past the last's. */
  async function warmed(distances, options) {
    const nodes = distances.map(() => setUp());
    let hours = 0;
    const stores = nodes.map(({ store }, i) => seenFrom(() => distances[i], store));
    const locks = createLocker(quorumStore(stores), options);
    /** The next lock, and how many ms it took to get. */
    const take = async (name = 'a') => {
      for (const node of nodes) void runAhead(node, ++hours * HOUR);
      const start = Date.now();
      const took = watch(locks.acquire(name).then((lock) => ({ lock, ms: Date.now() - start })));
      while (took.pending) await pass(1);
      return took.value;
    };
    await take('first');
    await pass(100);
    for (const { store } of nodes) store.renew.mockClear();
    return { nodes, take };
  }

  test.each([
    [[10, 10, 10], 20],
    [[10, 11, 15], 30],
    [[10, 10, 10, 11, 12], 24],
    [[10, 10, 25], 40],
  ])('stores at %j ms each way grant in %i ms', async (distances, ms) => {
    const { take } = await warmed(distances);
    expect([(await take('a')).ms, (await take('b')).ms]).toEqual([ms, ms]);
  });

  test('calls made together all get it, though a store gives them one fence', async () => {
    const { nodes, take } = await warmed([10, 10, 10]);
    for (const [i, { store }] of nodes.entries()) {
      const fence = (Date.now() + 50 * HOUR) * 1000 + i;
      store.enter.mockResolvedValue({ state: 'held', serial: fence, fence });
    }
    const taken = await Promise.all([take('a'), take('b')]);
    expect(taken.map(({ ms }) => ms)).toEqual([20, 20]);
  });

  test('a store that freezes delays one grant, and is waited for again once it is back', async () => {
    const distances = [10, 10, 11];
    const { take } = await warmed(distances);
    distances[2] = 200;
    expect([(await take('a')).ms, (await take('b')).ms]).toEqual([60, 40]);
    distances[2] = 11;
    await pass(1_000);
    expect([(await take('c')).ms, (await take('d')).ms]).toEqual([40, 22]);
  });

  test('the store that gave a lower fence is told, so that another may lose its data', async () => {
    const { nodes, take } = await warmed([10, 10, 10]);
    const { lock, ms } = await take();
    await pass(10);
    expect([ms, ...nodes.map(raisesOf)]).toEqual([20, [lock.fence], [], []]);
  });

  test('the fence rises after a forced release, whichever store is missing then', async () => {
    for (const missing of [0, 1, 2]) {
      const { nodes, take } = await warmed([10, 10, 10]);
      const { lock } = await take();
      for (const { fake } of nodes) fake.lose('a');
      nodes[missing].fake.fail();
      const next = await createLocker(quorumStore(nodes.map(({ fake }) => fake))).acquire('a');
      expect(next.fence).toBeGreaterThan(lock.fence);
    }
  });

  test("a process's fences rise even if every store forgets and its clock goes back", async () => {
    const { nodes, take } = await warmed([10, 10, 10]);
    const before = await take('a');
    for (const { store } of nodes) {
      const { fake } = setUp();
      store.enter.mockImplementation((...args) => fake.enter(...args));
      store.renew.mockImplementation((...args) => fake.renew(...args));
    }
    expect((await take('a')).lock.fence).toBeGreaterThan(before.lock.fence);
  });

  test('a vote that took much of the lease is followed by a round that renews it', async () => {
    const { take } = await warmed([10, 10, 10], { lease: 70 });
    expect((await take()).ms).toBe(40);
  });
});

describe('callers that split the vote', () => {
  /** Each process is nearer to its own server. */
  const spread = (nodes, count) =>
    Array.from({ length: count }, (_, p) =>
      createLocker(quorumStore(nodes.map(({ store }, s) => seenFrom(s === p ? 1 : 2, store)))),
    );

  test.each([
    [3, 'up'],
    [4, 'up'],
    [2, 'frozen'],
    [2, 'failing'],
  ])('%i of them run each tick exactly once, with the third store %s', async (count, third) => {
    const { nodes } = quorum();
    if (third === 'frozen') freeze(nodes[2]);
    if (third === 'failing') nodes[2].fake.fail();
    const lockers = spread(nodes, count);
    for (let tick = 0; tick < 20; tick++) {
      const runs = lockers.map((locks) => locks.runOnce('a', { within: 9_000 }, () => {}));
      const results = watch(Promise.all(runs));
      await pass(15_000);
      expect(results.value.filter(({ ran }) => ran)).toHaveLength(1);
    }
  });

  test.each([['a'], [['a', 'b', 'c']]])('exactly one try for %o succeeds', async (names) => {
    const tries = watch(Promise.all(spread(quorum().nodes, 3).map((l) => l.tryAcquire(names))));
    await pass(5_000);
    expect(tries.value.filter(Boolean)).toHaveLength(1);
  });

  test("a run's own lost grant is not taken for that of a caller with one vote", async () => {
    const { nodes, locks } = quorum();
    await nodes[2].fake.enter(ticket('other'), {});
    for (const { store, fake } of nodes.slice(0, 2)) {
      const until = Date.now() + 30;
      store.enter.mockImplementationOnce((...args) =>
        fake.enter(...args).then(() => Promise.reject(new Error('lost'))),
      );
      // The leaves of the first moments are never answered, nor run.
      store.leave.mockImplementation((...args) =>
        Date.now() < until ? never() : fake.leave(...args),
      );
    }
    nodes[1].store.inspect.mockImplementationOnce((name) => nodes[1].fake.inspect(name));
    nodes[1].store.inspect.mockImplementation(never);
    const run = watch(locks.runOnce('a', { within: 60_000 }, () => {}));
    await pass(1_000);
    expect(run.value.ran).toBe(true);
  });

  test('what crashed ones left behind is not reported as a holder', async () => {
    const { nodes, locks } = quorum();
    for (const [i, { fake }] of nodes.entries()) await fake.enter(ticket(`dead${i}`), {});
    const attempt = watch(locks.tryAcquire('a'));
    const run = watch(locks.runOnce('a', { within: 60_000 }, () => {}));
    const wait = watch(locks.acquire('a', { wait: 1_000 }));
    await pass(5_000);
    for (const { error } of [attempt, wait]) {
      expect(error.message).toMatch(/unavailable: nobody is known to hold it/);
    }
    await pass(6_000);
    expect(run.value.ran).toBe(true);
  });
});

describe('stores that are really one', () => {
  test.each([
    [[0, 0, 0], '0 and 1'],
    [[0, 1, 1], '1 and 2'],
  ])('servers %o are refused with the cause, and nothing is left', async (servers, pair) => {
    const { nodes } = quorum();
    const locks = createLocker(quorumStore(servers.map((i) => ({ ...nodes[i].store }))));
    const work = vi.fn();
    for (let i = 0; i < 2; i++) {
      const error = await locks.withLock('a', work).catch((error) => error);
      expect(error).toBeInstanceOf(StoreRefusal);
      expect(error.message).toContain(`${pair} keep their locks in the same place`);
    }
    await pass();
    expect([work.mock.calls, nodes.flatMap(({ fake }) => fake.held())]).toEqual([[], []]);
  });

  test('separate stores whose serials match are probed once, and then trusted', async () => {
    const { nodes, locks } = quorum();
    for (let i = 0; i < 10; i++) {
      expect(await locks.withLock('a', () => i)).toBe(i);
      await pass(1);
    }
    const names = nodes.flatMap(({ store }) => store.enter.mock.calls.map(([{ name }]) => name));
    expect(names.filter((name) => name !== 'a')).toHaveLength(3);
  });

  test('a probe that fails is made again', async () => {
    const { nodes, locks } = quorum();
    nodes[1].store.renew.mockRejectedValueOnce(new Error('lost'));
    const attempt = watch(locks.acquire('a'));
    await pass(100);
    expect(attempt.value.held).toBe(true);
  });
});

test('a store that throws is only one lost vote', async () => {
  const { nodes, locks } = quorum();
  for (const call of ['enter', 'renew', 'leave']) nodes[0].store[call] = () => JSON.parse('');
  expect(await locks.withLock('a', () => 1)).toBe(1);
});

test('it is down only when no majority is up', () => {
  const withDown = (count) =>
    quorumStore([0, 1, 2].map((i) => ({ ...setUp().store, isDown: () => i < count })));
  expect([0, 1, 2, 3].map((count) => withDown(count).isDown())).toEqual([false, false, true, true]);
});
