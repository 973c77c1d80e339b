/** Where a line gets its fences and serials. It is the store's, so it outlives an emptied line. */
export interface FenceSource {
  /** A safe integer above 0, and above every number issued or passed to `raiseTo` so far. */
  next(now: number): number;
  raiseTo(fence: number): void;
}

/** Fences that follow the clock in microseconds, so that they still rise after the count is lost. */
export class FenceCounter implements FenceSource {
  #last: number;

  /** A store that outlives its process saves `last`, and starts the next counter from it. */
  constructor(last = 0) {
    this.#last = last;
  }

  get last(): number {
    return this.#last;
  }

  next(now: number): number {
    this.#last = Math.max(now * 1000, this.#last + 1);
    return this.#last;
  }

  raiseTo(fence: number): void {
    this.#last = Math.max(fence, this.#last);
  }
}
