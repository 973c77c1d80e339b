import { createLocker, quorumStore, StoreRefusal } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { describe, expect, test, vi } from 'vitest';
import { manyNames, never, pass, setUp, ticket, useFakeTime, watch } from './helpers';

useFakeTime();

const TRY = { queue: false };

async function listed(locks, pattern) {
  const names = [];
  for await (const { name } of locks.list(pattern)) names.push(name);
  return names.sort();
}

/** `seen` has the labels of the holders at each change, and `loop` how the loop stands. */
function observing(locks, options) {
  const seen = [];
  const follow = async () => {
    for await (const holders of locks.observe('a', options)) seen.push(holders.map((h) => h.label));
  };
  return { seen, loop: watch(follow()) };
}

const HOLDER = { id: 'x', weight: 1, limit: 1, expiresIn: 1 };

describe('list', () => {
  test.each([
    [undefined, ['a', 'a1', 'a1a1', 'ab1', 'b']],
    ['a*', ['a', 'a1', 'a1a1', 'ab1']],
    ['a?', ['a1']],
    ['**1', ['a1', 'a1a1', 'ab1']],
    ['a*1*1', ['a1a1']],
    ['*a*1', ['a1', 'a1a1', 'ab1']],
    ['*?*?*?*', ['a1a1', 'ab1']],
    ['a|b', []],
  ])('the pattern %s gives %j', async (pattern, names) => {
    const locks = createLocker(memoryStore());
    await locks.acquire(['a', 'a1', 'a1a1', 'ab1', 'b']);
    expect(await listed(locks, pattern)).toEqual(names);
  });

  test('the most stars against the longest name come to an end', async () => {
    const locks = createLocker(memoryStore());
    await locks.acquire('a'.repeat(1_024));
    expect(await listed(locks, `${'*a'.repeat(511)}*b`)).toEqual([]);
    expect(await listed(locks, '*a'.repeat(512))).toHaveLength(1);
  });

  test.each([7, null, '', /a/, 'a'.repeat(1_025)])('a bad pattern is refused', async (pattern) => {
    await expect(listed(createLocker(memoryStore()), pattern)).rejects.toThrow(/pattern|1024/);
  });

  test('a store without it says so', async () => {
    await expect(listed(setUp().locks)).rejects.toThrow(/cannot list/);
  });

  test('it streams, gives a name once, and fails when a page does not come in time', async () => {
    const { store, locks } = setUp();
    const line = { name: 'a', holders: [HOLDER], waiters: [] };
    store.list = async function* () {
      yield [line, line];
      yield [line];
      await never();
    };
    const lines = locks.list();
    expect((await lines.next()).value).toEqual(line);
    const next = watch(lines.next());
    await pass(5_000);
    expect(next.error.code).toBe('LOCK_UNAVAILABLE');
  });

  test("a break ends the store's walk, and a closed locker refuses", async () => {
    const { store, locks } = setUp();
    const ended = vi.fn();
    store.list = async function* () {
      try {
        for (;;) yield [{ name: 'a', holders: [HOLDER], waiters: [] }];
      } finally {
        ended();
      }
    };
    for await (const _ of locks.list()) break;
    await pass();
    expect(ended).toHaveBeenCalledOnce();
    await locks.close();
    await expect(listed(locks)).rejects.toMatchObject({ code: 'LOCK_CLOSED' });
  });
});

describe('observe', () => {
  test('it gives each change, an expiry included, but no renewal and no waiter', async () => {
    const { locks, others, fake } = setUp();
    const { seen } = observing(locks);
    await pass();
    const first = await others.acquire('a', { label: 'first' });
    const second = others.acquire('a', { label: 'second' });
    await pass(20_000);
    await first.release();
    await pass(250);
    await (await second).release();
    await fake.enter(ticket('x', { lease: 1_000, owner: { label: 'crashed' } }), TRY);
    await pass(1_250);
    expect(seen).toEqual([[], ['first'], ['second'], ['crashed'], []]);
  });

  test.each([
    ['fails', () => Promise.reject(new Error('down'))],
    ['is silent', never],
  ])('it goes on after a time in which the store %s', async (_, outage) => {
    const { locks, others, store } = setUp();
    for (let i = 0; i < 3; i++) store.inspect.mockImplementationOnce(outage);
    await others.acquire('a', { label: 'leader' });
    const { seen, loop } = observing(locks);
    await pass(20_000);
    expect([seen, loop.pending]).toEqual([[['leader']], true]);
  });

  test.each([
    [new Error('NOPERM'), 'LockUnavailableError'],
    [new StoreRefusal('no such names'), 'StoreRefusal'],
  ])('it throws an error that cannot pass: %s', async (error, name) => {
    const { locks, store } = setUp();
    store.inspect.mockRejectedValue(error);
    await expect(locks.observe('a').next()).rejects.toMatchObject({ name });
  });

  describe.each([
    ['between two looks', false],
    ['while the store is silent', true],
  ])('%s', (_, isSilent) => {
    test.each([
      ['its signal', ({ controller }) => controller.abort()],
      ['close()', ({ locks }) => locks.close()],
      ['return()', ({ changes }) => changes.return()],
    ])('it ends at once on %s, and leaves no timer', async (_, end) => {
      const { locks, store } = setUp();
      const controller = new AbortController();
      const changes = locks.observe('a', { signal: controller.signal });
      await changes.next();
      if (isSilent) store.inspect.mockImplementation(never);
      const next = watch(changes.next());
      await pass(300);
      const ending = watch(Promise.resolve(end({ controller, locks, changes })));
      await pass();
      expect([next.value?.done, ending.pending]).toEqual([true, false]);
      await pass(1_000);
      expect([vi.getTimerCount(), store.inspect.mock.calls.length]).toEqual([0, 2]);
    });
  });

  test('it looks no more after a break', async () => {
    const { locks, store } = setUp();
    for await (const _ of locks.observe('a')) break;
    await pass(5_000);
    expect([vi.getTimerCount(), store.inspect.mock.calls.length]).toEqual([0, 1]);
  });

  test.each([{ interval: 0 }, { every: 5 }, { signal: 5 }])('%j is refused', async (options) => {
    await expect(setUp().locks.observe('a', options).next()).rejects.toThrow(
      Object.keys(options)[0],
    );
  });
});

describe('forceRelease', () => {
  test('one holder of a semaphore is told, and its place goes to a waiter', async () => {
    const { locks, others } = setUp();
    const [first, second, third] = [0, 1, 2].map(() => watch(others.acquire('a', { limit: 2 })));
    await pass();
    const { holders, waiters } = await locks.inspect('a');
    expect(await locks.forceRelease('a', { id: waiters[0].id })).toBe(0);
    expect(await locks.forceRelease('a', { id: holders[1].id })).toBe(1);
    await pass();
    expect([first, second, third].map(({ value }) => value.held)).toEqual([true, false, true]);
  });

  test('an id that is undefined does not stand for every holder', async () => {
    const { locks, fake } = setUp();
    await locks.acquire('a');
    await expect(locks.forceRelease('a', { id: undefined })).rejects.toThrow(/id must be/);
    expect(await locks.forceRelease('a', { id: [] })).toBe(0);
    expect(fake.held()).toEqual(['a']);
  });
});

describe('on a quorum', () => {
  function quorum() {
    const stores = [memoryStore(), memoryStore(), memoryStore()];
    const enter = (name, ...on) =>
      Promise.all(on.map((i) => stores[i].enter(ticket('x', { name }), TRY)));
    return { stores, enter, locks: createLocker(quorumStore(stores)) };
  }

  test('list gives what a majority holds, whichever majority that is', async () => {
    const { enter, locks } = quorum();
    await Promise.all([enter('a', 0, 1), enter('b', 1, 2), enter('c', 0, 2), enter('stray', 0)]);
    expect(await listed(locks)).toEqual(['a', 'b', 'c']);
  });

  test('list misses no holder while one store is silent, and fails when two are down', async () => {
    const { stores, enter, locks } = quorum();
    const names = manyNames(600);
    await Promise.all(names.map((name) => enter(name, 0, 2)));
    stores[2].inspect = never;
    stores[2].list = async function* () {
      yield await never();
    };
    const listing = watch(listed(locks));
    await pass(100);
    expect(listing.value).toEqual(names);
    stores[0].fail();
    stores[1].fail();
    await expect(listed(locks)).rejects.toThrow(/too few of the stores/);
  });

  test.each([
    [[0, 0, 9_000], undefined],
    [[0, 4_000, 9_000], 4_000],
    [[0, 'down', 9_000], 9_000],
  ])('with hold-offs of %j, inspect gives %s', async (lefts, holdOff) => {
    const { stores, locks } = quorum();
    for (const [i, left] of lefts.entries())
      stores[i].holdOff = async () => (left === 'down' ? Promise.reject(new Error(left)) : left);
    expect((await locks.inspect('a')).holdOff).toBe(holdOff);
  });
});
