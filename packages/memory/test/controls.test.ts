import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { expect, test } from 'vitest';

test('lose tells the holder at once and serves the next waiter', async () => {
  const store = memoryStore();
  const locks = createLocker(store);
  const lock = await locks.acquire('a');
  const next = locks.acquire('a');
  store.lose('a');
  expect(lock.held).toBe(false);
  expect((await next).held).toBe(true);
  expect(() => store.lose('misspelt')).toThrow(/Nobody holds "misspelt"/);
});

test('fail and recover make an outage, and held shows what is left', async () => {
  const store = memoryStore();
  const locks = createLocker(store);
  await locks.acquire('b');
  store.fail();
  await expect(locks.tryAcquire('a')).rejects.toMatchObject({ code: 'LOCK_UNAVAILABLE' });
  store.recover();
  await locks.acquire('a');
  expect(store.held()).toEqual(['a', 'b']);
});
