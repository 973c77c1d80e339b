import { conformanceTests } from '@lockline/conformance';
import { quorumStore } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { describe, expect, test } from 'vitest';

describe('the fake', () => {
  const store = memoryStore();
  for (const { name, run } of conformanceTests(() => store)) test.concurrent(name, run);
});

describe('a quorum of fakes', () => {
  const stores = [memoryStore(), memoryStore(), memoryStore()];
  const tests = conformanceTests(() => quorumStore(stores), { without: ['queue', 'semaphores'] });
  for (const { name, run } of tests) test.concurrent(name, run);
});

describe('the suite reads what a store declares', () => {
  const failures = async (features, pattern, options) => {
    const store = Object.assign(memoryStore(), { features });
    // It claims to keep a finished run's ticket, and does not.
    const leave = store.leave.bind(store);
    store.leave = (ticket) => leave(ticket, {});
    const tests = conformanceTests(() => store, options).filter(({ name }) => pattern.test(name));
    const ends = await Promise.allSettled(tests.map(({ run }) => run()));
    return ends.map(({ status }) => status === 'rejected');
  };

  test('a declared feature must work, and one that is not declared is refused', async () => {
    expect(await failures(['runOnce'], /a kept ticket/)).toEqual([true]);
    expect(await failures([], /a kept ticket/)).toEqual([false]);
  });

  test('a store that forgets to declare its features fails', async () => {
    expect(await failures(undefined, /served in the order/)).toEqual([true]);
    expect(await failures([], /declares every/, { without: ['queue'] })).toEqual([true]);
  });
});
