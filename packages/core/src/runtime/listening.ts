import type { Subscription } from '../store/contract.js';
import type { Alarm, Scheduler } from './scheduler.js';

/** The subscription ends after one whole period without use: one to two periods after the last. */
const IDLE_PERIOD = 500;

/**
 * A locker's subscription to its store. It ends when the locker has been idle for a while, so that
 * a locker that nobody closes leaves nothing on the store or its client, and can be collected.
 *
 * Its alarm also keeps the scheduler's timer set between one lock and the next, which saves work.
 */
export class Listening implements Alarm {
  dueAt = 0;
  slot = -1;
  readonly #scheduler: Scheduler;
  readonly #subscribe: () => Subscription;
  readonly #isIdle: () => boolean;
  #subscription: Subscription | undefined;
  #usedThisPeriod = false;

  constructor(scheduler: Scheduler, subscribe: () => Subscription, isIdle: () => boolean) {
    this.#scheduler = scheduler;
    this.#subscribe = subscribe;
    this.#isIdle = isIdle;
  }

  start(): void {
    this.#subscription ??= this.#subscribe();
  }

  /** Called whenever the locker becomes idle, which a busy one does too often to read the clock. */
  stopSoon(): void {
    if (this.slot >= 0) {
      this.#usedThisPeriod = true;
      // The timer may be a fake one that is gone.
      this.#scheduler.set(this, this.dueAt);
    } else if (this.#subscription) this.#startPeriod(this.#scheduler.clock.now());
  }

  stop(): void {
    const subscription = this.#subscription;
    this.#subscription = undefined;
    this.#scheduler.clear(this);
    subscription?.close();
  }

  wake(now: number): void {
    if (!this.#isIdle()) return;
    if (this.#usedThisPeriod) this.#startPeriod(now);
    else this.stop();
  }

  #startPeriod(now: number): void {
    this.#usedThisPeriod = false;
    this.#scheduler.set(this, now + IDLE_PERIOD);
  }
}
