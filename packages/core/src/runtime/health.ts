import { messageOf } from '../api/errors.js';
import type { GuardedStore } from '../store/guarded.js';

/** How often a caller who is in a hurry asks whether the store is down. */
const LOOK_EVERY = 100;
/** Long enough for a client to reconnect after a blip, short enough to answer within a second. */
const OUTAGE = 700;
/** After this long without a look, the store may have been up in between. */
const FORGET_AFTER = 500;

/** What a locker knows of why its store is silent, and of whether an answer is worth waiting for. */
export class StoreHealth {
  /** The store's latest word on its connection. */
  connectionError: unknown;
  readonly #store: GuardedStore;
  #downSince = 0;
  #lastSeenDown = -Infinity;

  constructor(store: GuardedStore) {
    this.#store = store;
  }

  /** When a caller whose call is unanswered should next ask `staysDown`, or else give up. */
  nextLook(now: number, deadline: number): number {
    return this.#store.reportsOutages ? Math.min(now + LOOK_EVERY, deadline) : deadline;
  }

  /** Whether the store has been down at every look, for longer than a blip, since the call. */
  staysDown(calledAt: number, now: number): boolean {
    if (!this.#store.isDown()) {
      this.#lastSeenDown = -Infinity;
      return false;
    }
    if (now - this.#lastSeenDown > FORGET_AFTER) this.#downSince = now;
    this.#lastSeenDown = now;
    return now - Math.max(this.#downSince, calledAt) >= OUTAGE;
  }

  silence(ms: number): Error {
    const cause = this.connectionError;
    const message = `the store did not answer within ${Math.round(ms)} ms`;
    if (cause === undefined) return new Error(message);
    return new Error(`${message} (${messageOf(cause)})`, { cause });
  }
}
