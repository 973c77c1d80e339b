import type { Locker } from '@lockline/core';

const byLocker = new WeakMap<Locker, CallTracker>();

/** The calls of decorated methods that are in progress on one locker, whether they wait or hold. */
export class CallTracker {
  #count = 0;
  #onIdle: (() => void) | undefined;

  static forLocker(locker: Locker): CallTracker {
    let calls = byLocker.get(locker);
    if (!calls) {
      calls = new CallTracker();
      byLocker.set(locker, calls);
    }
    return calls;
  }

  recordStart(): void {
    this.#count++;
  }

  recordEnd(): void {
    if (--this.#count === 0) this.#onIdle?.();
  }

  /** Resolves when there are none, or after `ms`. */
  async drain(ms: number): Promise<void> {
    if (this.#count === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      // A caller that goes straight on to its next locked method is not done.
      this.#onIdle = () => setImmediate(() => this.#count === 0 && resolve());
      timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }
}
