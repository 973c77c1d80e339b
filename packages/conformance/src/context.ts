import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createLocker,
  type Feature,
  type Held,
  type Locker,
  type LockerOptions,
  type LockStore,
  type Standing,
  type Ticket,
} from '@lockline/core';

export interface Case {
  readonly name: string;
  readonly needs?: readonly Feature[];
  run(context: Context): Promise<void>;
}

export const TRY = { queue: false };
export const QUEUE = { queue: true };
/** Long enough never to run out in a test. */
export const LONG = 60_000;
/** For tickets that a test waits to expire. */
export const SHORT = 250;

/** One test's stores and lockers, and a lock name that no other test uses. */
export class Context {
  readonly name = `conformance:${randomUUID()}`;
  readonly store: LockStore;
  readonly #createStore: () => LockStore;
  readonly #lockers: Locker[] = [];

  constructor(createStore: () => LockStore) {
    this.#createStore = createStore;
    this.store = createStore();
  }

  /** A locker on a store of its own, as another process would have. */
  locker(options?: LockerOptions): Locker {
    const locker = createLocker(this.#createStore(), options);
    this.#lockers.push(locker);
    return locker;
  }

  ticket(overrides?: Partial<Ticket>): Ticket {
    const owner = { host: 'conformance', pid: 1 };
    return {
      name: this.name,
      id: randomUUID(),
      lease: LONG,
      weight: 1,
      limit: 1,
      owner,
      ...overrides,
    };
  }

  async holder(overrides?: Partial<Ticket>): Promise<Ticket & Held> {
    const ticket = this.ticket(overrides);
    return { ...ticket, ...held(await this.store.enter(ticket, TRY)) };
  }

  async untilWaiters(count: number): Promise<void> {
    await eventually(async () => (await this.store.inspect(this.name)).waiters.length === count);
  }

  async close(): Promise<void> {
    await Promise.all(this.#lockers.map((locker) => locker.close()));
    this.store.close?.();
  }
}

export function held(standing: Standing): Held {
  assert.ok(standing.state === 'held', `Expected held, not ${standing.state}`);
  return standing;
}

export async function eventually(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + 15_000;
  while (!(await condition())) {
    assert.ok(performance.now() < deadline, `Still not true: ${condition}`);
    await sleep(10);
  }
}

/** Runs work under locks and notes the most weight that was ever inside at once. */
export class Gauge {
  peak = 0;
  #inside = 0;

  async occupy(ms: number, weight = 1): Promise<void> {
    this.#inside += weight;
    this.peak = Math.max(this.peak, this.#inside);
    await sleep(ms);
    this.#inside -= weight;
  }
}
