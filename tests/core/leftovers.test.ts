import { getEventListeners } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createLocker } from '@lockline/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { delay, manyNames, pass, setUp, watch } from './helpers';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');
afterEach(() => void vi.useRealTimers());

async function survivors(refs) {
  for (let i = 0; i < 3; i++) await delay(1).then(() => gc());
  return refs.filter((ref) => ref.deref()).length;
}

const reentrant = { reentrant: true };
const KINDS = [
  ['withLock', (locks, options, work) => locks.withLock('a', options, work)],
  ['several names', (locks, options, work) => locks.withLock(['a', 'b'], options, work)],
  ['lead', (locks, options, work) => locks.lead('a', options, work)],
  [
    're-entry',
    (locks, options, work) => locks.withLock(['a', 'outer'], { ...options, ...reentrant }, work),
  ],
];

test.each(KINDS)("a finished %s leaves no listener on the caller's signal", async (_, run) => {
  const { locks } = setUp();
  const { signal } = new AbortController();
  await locks.withLock('outer', reentrant, () =>
    Promise.all([0, 1, 2].map(() => run(locks, { signal }, () => {}))),
  );
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test.each(KINDS)(
  'the lock.signal of a finished %s is collected, with its listener',
  async (_, run) => {
    const locks = createLocker(setUp().fake);
    const refs = [];
    const work = ({ signal }) => {
      signal.addEventListener('abort', () => {});
      refs.push(new WeakRef(signal));
    };
    await locks.withLock('outer', reentrant, async () => {
      for (let i = 0; i < 50; i++) await run(locks, {}, work);
      expect(await survivors(refs)).toBeLessThan(3);
    });
  },
);

test('re-entrant jobs that each start the next do not keep the earlier ones', async () => {
  const locks = createLocker(setUp().fake, reentrant);
  const refs = [];
  const left = await new Promise((resolve) => {
    const job = ([name, ...rest]) => {
      const signal = new AbortController().signal;
      refs.push(new WeakRef(signal));
      void locks.withLock(name, { signal }, () =>
        rest.length > 0 ? job(rest) : resolve(survivors(refs)),
      );
    };
    job(manyNames(200));
  });
  expect(left).toBeLessThan(5);
});

describe('the subscription', () => {
  function setUpCounting() {
    vi.useFakeTimers();
    const world = setUp();
    const log = [];
    const { listen } = world.store;
    world.store.listen = (listener) => {
      const subscription = listen(listener);
      log.push('listen');
      return { close: () => log.push('unlisten') && subscription.close() };
    };
    world.store.close = () => log.push('close');
    return { ...world, log };
  }

  test('ends within a second of the last call, and starts again with the next', async () => {
    const { locks, fake, log } = setUpCounting();
    for (let i = 0; i < 20; i++) await locks.withLock('a', () => {}).then(() => pass(300));
    expect(log).toEqual(['listen']);
    await pass(700);
    expect([log, vi.getTimerCount()]).toEqual([['listen', 'unlisten'], 0]);
    const lock = await locks.acquire('a');
    await pass(60_000);
    fake.lose('a');
    expect(lock.held).toBe(false);
  });

  test('ends after an inspect, and after a release that had to be repeated', async () => {
    const { locks, store, log } = setUpCounting();
    await locks.inspect('a');
    await pass(1_000);
    store.leave.mockRejectedValueOnce(new Error('down'));
    watch(locks.withLock('a', () => {}));
    await pass(1_100);
    expect(log).toEqual(['listen', 'unlisten', 'listen', 'unlisten']);
  });

  test('ends before the store is closed', async () => {
    const { locks, log } = setUpCounting();
    await locks.acquire('a');
    await Promise.all([locks.close(), locks.close()]);
    expect([log, vi.getTimerCount()]).toEqual([['listen', 'unlisten', 'close'], 0]);
  });
});
