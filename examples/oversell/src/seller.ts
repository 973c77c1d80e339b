import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker } from '@lockline/core';

export interface Shelf {
  read(): Promise<number>;
  write(stock: number): Promise<unknown>;
}

/** In epoch ms. */
export interface Turn {
  readonly asked: number;
  readonly began: number;
  readonly ended: number;
  readonly sold: boolean;
}

/** Sells one item at a time until none is left. Between its read and its write, a payment runs. */
export async function sell(shelf: Shelf, locks: Locker | undefined): Promise<Turn[]> {
  const turns: Turn[] = [];
  do {
    const asked = Date.now();
    const sellOne = async (): Promise<Turn> => {
      const began = Date.now();
      const stock = await shelf.read();
      await sleep(20);
      if (stock > 0) await shelf.write(stock - 1);
      return { asked, began, ended: Date.now(), sold: stock > 0 };
    };
    turns.push(await (locks ? locks.withLock('stock', sellOne) : sellOne()));
  } while (turns.at(-1)?.sold);
  return turns;
}
