export interface Lock extends AsyncDisposable {
  /** Of several names, the first in sorted order. */
  readonly name: string;
  /** Rises from one admission to `name` to the next. Have the resource refuse a lower one. */
  readonly fence: number;
  /** The fence of each name. */
  readonly fences: Readonly<Record<string, number>>;
  /** Aborts with a LockLostError when the lock is lost. A release does not abort it. */
  readonly signal: AbortSignal;
  /** Reads the clock, so it is right straight after a pause. */
  readonly held: boolean;
  /** Throws LockLostError unless the lock is held. */
  assertHeld(): void;
  /** Makes the lease last at least `ms` from now; by default, one more lease. */
  extend(ms?: number): Promise<void>;
  /** Says whether the lock was still held. It never rejects and may be repeated. */
  release(): Promise<boolean>;
  /** Stops renewing and returns a string for `adopt`, which must come before the lease ends. */
  detach(): string;
}

export type LockCallback<T> = (lock: Lock) => T | PromiseLike<T>;
