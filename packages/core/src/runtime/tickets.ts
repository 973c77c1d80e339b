import { randomBytes } from 'node:crypto';
import type { TicketNotice } from '../store/contract.js';

/** The Waiter or Hold that looks after a ticket. */
export interface TicketKeeper {
  /** The number in its ticket's id. */
  readonly key: number;
  notice(notice: TicketNotice): void;
  /** The locker is closing. It is called again, with `graceOver`, on what is left after the grace. */
  close(graceOver: boolean): void;
}

const FIRST_CAPACITY = 1024;

/**
 * Issues a locker's ticket ids, and finds a ticket's keeper when a notice names it. An id ends in a
 * number, its key, which also gives its place in an array. A Map would be simpler, but adding and
 * deleting an entry for every lock nearly doubles the CPU that an acquire and release take.
 */
export class TicketTable {
  size = 0;
  readonly #prefix = randomBytes(9).toString('base64url');
  #table = emptyTable(FIRST_CAPACITY);
  #lastKey = 0;

  /** A key that was never issued before, and whose place is free. */
  newKey(): number {
    if (this.size * 2 >= this.#table.length) this.#resize(this.#table.length * 2);
    do this.#lastKey++;
    while (this.#table[this.#lastKey % this.#table.length]);
    return this.#lastKey;
  }

  idOf(key: number): string {
    return this.#prefix + key;
  }

  /** Adds the keeper, or puts it in the place of the one with its key. */
  put(keeper: TicketKeeper): void {
    const place = keeper.key % this.#table.length;
    if (!this.#table[place]) this.size++;
    this.#table[place] = keeper;
  }

  remove(key: number): void {
    this.#table[key % this.#table.length] = undefined;
    if (--this.size === 0 && this.#table.length > FIRST_CAPACITY) this.#resize(FIRST_CAPACITY);
  }

  find(id: string): TicketKeeper | undefined {
    if (!id.startsWith(this.#prefix)) return undefined;
    const key = Number(id.slice(this.#prefix.length));
    const keeper = this.#table[key % this.#table.length];
    return keeper?.key === key ? keeper : undefined;
  }

  /** Each keeper that is still there when its turn comes, the oldest first. */
  *[Symbol.iterator](): Iterator<TicketKeeper> {
    const keys = this.#table.flatMap((keeper) => keeper?.key ?? []).sort((a, b) => a - b);
    for (const key of keys) {
      const keeper = this.#table[key % this.#table.length];
      if (keeper?.key === key) yield keeper;
    }
  }

  /** Keys with different places still have different places in a table twice the size. */
  #resize(capacity: number): void {
    const table = emptyTable(capacity);
    for (const keeper of this.#table) if (keeper) table[keeper.key % capacity] = keeper;
    this.#table = table;
  }
}

function emptyTable(capacity: number): (TicketKeeper | undefined)[] {
  return new Array(capacity).fill(undefined);
}
