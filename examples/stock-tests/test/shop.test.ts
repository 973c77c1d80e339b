import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { Shop } from 'example-stock-service';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.useRealTimers());

function setUp(count) {
  const store = memoryStore();
  const stock = {
    get: vi.fn(async () => count),
    set: vi.fn(async (_, left) => {
      count = left;
    }),
  };
  return { store, stock, shop: new Shop(createLocker(store), stock) };
}

test('the last item is sold once', async () => {
  const { shop, store } = setUp(1);
  expect(await Promise.all([shop.buy('hat'), shop.buy('hat')])).toEqual(['sold', 'sold out']);
  expect(store.held()).toEqual([]);
});

test('nothing is written once the lock is lost', async () => {
  const { shop, store, stock } = setUp(1);
  stock.get.mockImplementation(async () => {
    store.lose('stock:hat');
    return 1;
  });
  await expect(shop.buy('hat')).rejects.toMatchObject({ code: 'LOCK_LOST' });
  expect(stock.set).not.toHaveBeenCalled();
});

test('a purchase rides out a short outage', async () => {
  vi.useFakeTimers();
  const { shop, store } = setUp(1);
  store.fail();
  const purchase = shop.buy('hat');
  await vi.advanceTimersByTimeAsync(2_000);
  store.recover();
  await vi.advanceTimersByTimeAsync(1_000);
  expect(await purchase).toBe('sold');
});
