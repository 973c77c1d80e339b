/** `Date.now()` is whole ms, so the two clocks always differ by up to this much. */
const JITTER = 2;
const RESOLVED = Promise.resolve();

/**
 * Elapsed time in ms, by whichever of the monotonic and the wall clock has moved further: the
 * first stands still in a suspended machine, and the second can be set back.
 */
export class Clock {
  #wallOffset = Date.now() - performance.now();
  /** Time that has passed but that the monotonic clock does not show. */
  #missed = 0;
  #lastMonotonic = 0;
  #isShared = false;

  now(): number {
    const monotonic = performance.now();
    if (monotonic < this.#lastMonotonic) {
      // A test runner has put fake timers in or taken them out. Carry on from the last reading.
      this.#missed += this.#lastMonotonic - monotonic;
      this.#wallOffset = Date.now() - monotonic;
    }
    this.#lastMonotonic = monotonic;
    if (Math.abs(Date.now() - monotonic - this.#wallOffset) > JITTER) this.#noteJump();
    return this.#lastMonotonic + this.#missed;
  }

  /**
   * Like `now`, but the promise callbacks that are already due share a reading, as the answers of
   * one batch do: reading the clocks is a fifth of the work of a lock. It can be behind by what
   * those callbacks take, so it must not decide whether a caller's lock is still held.
   */
  recent(): number {
    if (this.#isShared) return this.#lastMonotonic + this.#missed;
    this.#isShared = true;
    void RESOLVED.then(this.#stopSharing);
    return this.now();
  }

  #noteJump(): void {
    // Read again, in case the process was only paused between the readings of the two clocks.
    const wallOffset = Date.now() - performance.now();
    const jump = wallOffset - this.#wallOffset;
    if (jump > JITTER) this.#missed += jump;
    if (Math.abs(jump) > JITTER) this.#wallOffset = wallOffset;
    this.#lastMonotonic = performance.now();
  }

  readonly #stopSharing = (): void => {
    this.#isShared = false;
  };
}
