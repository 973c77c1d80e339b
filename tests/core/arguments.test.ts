import { createLocker, quorumStore } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { pass, setUp, useFakeTime } from './helpers';

useFakeTime();

test.each([
  ...[Number.NaN, 0, -1, Infinity, 2 ** 32].map((lease) => [{ lease }, RangeError, /^lease/]),
  [{ lease: '5000' }, TypeError, /^lease must be a number/],
  [{ wait: -0.5 }, RangeError, /^wait/],
  [{ wait: null }, TypeError, /^wait/],
  [{ timeout: 0 }, RangeError, /^timeout/],
  [{ retry: 0 }, RangeError, /^retry/],
  [{ maxHold: 0 }, RangeError, /^maxHold/],
  [{ renew: 'no' }, TypeError, /^renew/],
  [{ signal: new AbortController() }, TypeError, /^signal/],
  [{ label: 'x'.repeat(1025) }, RangeError, /^label .* 1024/],
  [{ limit: 2.5 }, RangeError, /^limit/],
  [{ limit: 2, weight: 3 }, RangeError, /weight 3 can never fit in limit 2/],
  [{ mode: 'read' }, TypeError, /^mode/],
  [{ mode: 'shared', limit: 2 }, TypeError, /mode or limit/],
  [{ ttl: 5000 }, TypeError, /Unknown option 'ttl'/],
  [5000, TypeError, /^options must be an object/],
])('the options %o are refused by name, before any I/O', async (options, type, message) => {
  const { locks, store } = setUp();
  const error = await locks.acquire('a', options).catch((error) => error);
  expect(error).toBeInstanceOf(type);
  expect(error.message).toMatch(message);
  expect(store.enter).not.toHaveBeenCalled();
});

test.each([[''], ['  '], [[]], [['a', '']], [42], [undefined], ['x'.repeat(1025)], ['\ud83d']])(
  'bad name %# is refused before any I/O',
  async (name) => {
    const { locks, store } = setUp();
    for (const call of [locks.acquire, locks.tryAcquire, locks.inspect, locks.forceRelease]) {
      await expect(call(name)).rejects.toThrow(/lock name/);
    }
    expect(store.enter).not.toHaveBeenCalled();
    expect(store.inspect).not.toHaveBeenCalled();
  },
);

test('other mistakes are named too', async () => {
  const { locks, fake, store } = setUp();
  await expect(locks.withLock('a', {})).rejects.toThrow(/callback must be a function/);
  await expect(locks.tryAcquire('a', { wait: 5 })).rejects.toThrow(/never waits/);
  await expect(locks.runOnce('a', {}, () => {})).rejects.toThrow(/^within/);
  await expect(locks.acquire(Array.from({ length: 10_001 }, String))).rejects.toThrow(/10000/);
  await expect(locks.close({ grace: -1 })).rejects.toThrow(/^grace/);
  expect(() => createLocker(fake, { logger: () => {} })).toThrow(/^logger/);
  expect(() => quorumStore([fake, fake, fake])).toThrow(/same store twice/);
  expect(store.enter).not.toHaveBeenCalled();
});

test('a client given in place of a store is refused without showing its password', () => {
  expect(() => createLocker({ password: 'hunter2' })).toThrow(/^(?!.*hunter2)The store must be/);
});

test('a fraction rounds up, and an undefined option is the default', async () => {
  const { locks, store } = setUp();
  await locks.acquire('a', { lease: 123.45, wait: undefined });
  expect(store.enter.mock.calls[0][0].lease).toBe(124);
});

test('the longest lease and an endless wait set no hot timer', async () => {
  const { locks } = setUp({ lease: 2 ** 31 - 1, wait: Infinity });
  const setTimer = vi.spyOn(globalThis, 'setTimeout');
  await locks.acquire('a');
  locks.acquire('a');
  await pass(60_000);
  expect(setTimer.mock.calls.length).toBeLessThan(60);
  setTimer.mockRestore();
});

describe.each([
  ['withLock', (locks, work) => locks.withLock('a', work)],
  ['a re-entrant withLock', (locks, work) => locks.withLock('a', { reentrant: true }, work)],
  ['runOnce', (locks, work) => locks.runOnce('a', { within: 60_000 }, work)],
  ['lead', (locks, work) => locks.lead('a', work)],
])('%s refuses a generator, whose body would run after the release', (_, run) => {
  const generators = [function* () {}, async function* () {}];

  test('before any I/O, if it is the callback', async () => {
    const { locks, store } = setUp();
    for (const work of generators.flatMap((each) => [each, each.bind(null)])) {
      await expect(run(locks, work)).rejects.toThrow(/must not be or return a generator/);
    }
    expect(store.enter).not.toHaveBeenCalled();
  });

  test('and frees the name, if the callback returns one', async () => {
    const { locks, fake } = setUp();
    for (const work of generators.flatMap((each) => [() => each(), async () => each()])) {
      await expect(run(locks, work)).rejects.toThrow(/must not be or return a generator/);
      expect(fake.held()).toEqual([]);
    }
  });
});
