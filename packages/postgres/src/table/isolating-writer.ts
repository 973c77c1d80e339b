/*
 * One row can fail a whole batch, as when another transaction has locked it. Such a batch is bisected
 * apart from the other writes, on one connection, so that only the names at fault wait or fail.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { BLOCKED_RETRY_DELAY, LOCK_TIMEOUT, SERVER_TIMEOUT } from '../connection/database.js';
import { getErrorCode, isBlocked } from '../errors.js';
import type { BatchResults } from './batcher.js';

/** In ms. It is short because each step of a bisection that includes a blocked row waits this long. */
const BISECTION_LOCK_TIMEOUT = 5;
/** A constraint, a limit, a trigger or damaged data. */
const ROW_ERROR = /^(23|54|P0|XX)...$/;

type Write<Item, Result> = (items: Item[], lockTimeout: number) => Promise<Map<string, Result>>;

export class IsolatingWriter<Item extends { readonly key: string }, Result> {
  readonly #write: Write<Item, Result>;
  #lastRetry: Promise<unknown> = Promise.resolve();

  constructor(write: Write<Item, Result>) {
    this.#write = write;
  }

  write(items: Item[]): Promise<BatchResults<Result>> {
    return this.#write(items, LOCK_TIMEOUT).catch((error) =>
      this.#isolate(items, error, performance.now() + SERVER_TIMEOUT),
    );
  }

  #isolate(items: Item[], error: unknown, deadline: number): BatchResults<Result> {
    const canSplit = items.length > 1 && ROW_ERROR.test(getErrorCode(error));
    if (!(isBlocked(error) || canSplit) || performance.now() >= deadline) throw error;
    const results = new Map<string, Promise<Result | undefined>>();
    const middle = Math.ceil(items.length / 2);
    for (const half of [items.slice(0, middle), items.slice(middle)]) {
      if (half.length === 0) continue;
      const halfResults = sleep(items.length > 1 ? 0 : BLOCKED_RETRY_DELAY)
        .then(() => this.#retry(half, error, deadline))
        .catch((error) => this.#isolate(half, error, deadline));
      for (const { key } of half) {
        results.set(
          key,
          halfResults.then((byKey) => byKey.get(key)),
        );
      }
    }
    return results;
  }

  #retry(items: Item[], error: unknown, deadline: number): Promise<BatchResults<Result>> {
    const start = (): Promise<BatchResults<Result>> =>
      performance.now() < deadline
        ? this.#write(items, BISECTION_LOCK_TIMEOUT)
        : Promise.reject(error);
    const retry = this.#lastRetry.then(start, start);
    this.#lastRetry = retry;
    return retry;
  }
}
