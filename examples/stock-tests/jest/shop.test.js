// Jest with no configuration at all.
const { createLocker, LockTimeoutError } = require('@lockline/core');
const { memoryStore } = require('@lockline/memory');
const { Shop } = require('example-stock-service');

const stock = { get: async () => 1, set: async () => {} };

beforeEach(() => jest.useFakeTimers());

test('a purchase gives up after five seconds behind another holder', async () => {
  const locks = createLocker(memoryStore());
  await locks.acquire('stock:hat');
  const purchase = new Shop(locks, stock).buy('hat').catch((error) => error);
  await jest.advanceTimersByTimeAsync(5_000);
  expect(await purchase).toBeInstanceOf(LockTimeoutError);
});

test('a purchase goes ahead when a fixed lease runs out', async () => {
  const store = memoryStore();
  const locks = createLocker(store);
  await locks.acquire('stock:hat', { lease: 2_000, renew: false });
  const purchase = new Shop(locks, stock).buy('hat');
  await jest.advanceTimersByTimeAsync(2_000);
  expect(await purchase).toBe('sold');
  expect(store.held()).toEqual([]);
});
