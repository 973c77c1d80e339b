import type { Locker } from '@lockline/core';

export interface Stock {
  get(sku: string): Promise<number>;
  set(sku: string, count: number): Promise<unknown>;
}

export class Shop {
  readonly #locks: Locker;
  readonly #stock: Stock;

  constructor(locks: Locker, stock: Stock) {
    this.#locks = locks;
    this.#stock = stock;
  }

  buy(sku: string, signal?: AbortSignal): Promise<'sold' | 'sold out'> {
    return this.#locks.withLock(`stock:${sku}`, { wait: 5_000, signal }, async (lock) => {
      const count = await this.#stock.get(sku);
      if (count <= 0) return 'sold out';
      lock.assertHeld();
      await this.#stock.set(sku, count - 1);
      return 'sold';
    });
  }
}
