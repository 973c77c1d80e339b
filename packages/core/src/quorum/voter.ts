import { runWithoutContext } from '../runtime/context.js';
import type { LockStore } from '../store/contract.js';
import { GuardedStore } from '../store/guarded.js';

/** So many unanswered calls are a backlog. */
const BACKLOG = 1_000;
/** Silence is counted in timer ticks, because no answer can be read while the event loop is blocked. */
const TICK_INTERVAL = 100;
const MAX_SILENT_TICKS = 10;

/**
 * A store in a quorum. The others go on without it, so its unanswered calls must not pile up. With a
 * backlog and no answer for MAX_SILENT_TICKS, its calls fail at once. One is let through after each
 * such period, to find out if the store is back.
 */
export class Voter {
  readonly store: GuardedStore;
  #unansweredCount = 0;
  #silentTickCount = 0;
  #isSilent = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: LockStore) {
    this.store = new GuardedStore(store);
  }

  ask<T>(call: (store: LockStore) => Promise<T>): Promise<T> {
    if (this.#unansweredCount > 0) {
      this.#timer ??= runWithoutContext(() => setTimeout(this.#tick, TICK_INTERVAL).unref());
    }
    if (this.#unansweredCount >= BACKLOG && !this.#acceptsCall()) {
      return Promise.reject(new Error('a store has fallen silent'));
    }
    this.#unansweredCount++;
    const answer = call(this.store);
    answer.then(this.#noteAnswer, this.#noteAnswer);
    return answer;
  }

  #acceptsCall(): boolean {
    if (this.#silentTickCount < MAX_SILENT_TICKS) return !this.#isSilent;
    const isTrial = this.#isSilent;
    this.#isSilent = true;
    this.#silentTickCount = 0;
    return isTrial;
  }

  readonly #tick = (): void => {
    this.#timer = undefined;
    if (this.#unansweredCount === 0 || ++this.#silentTickCount >= MAX_SILENT_TICKS) return;
    this.#timer = setTimeout(this.#tick, TICK_INTERVAL).unref();
  };

  readonly #noteAnswer = (): void => {
    this.#isSilent = false;
    this.#unansweredCount--;
    this.#silentTickCount = 0;
  };
}
