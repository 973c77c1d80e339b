import type { LockLostError } from '../api/errors.js';
import type { Lock } from '../api/lock.js';
import { CallerAbortController } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import { PLAIN_LEAVE } from '../ticket/departure.js';
import { encodeDetached } from '../ticket/detached.js';
import type { Hold } from '../ticket/hold.js';

/** Several holds as one lock, which is held while all of them are. */
export class Group implements Lock {
  readonly name: string;
  readonly fence: number;
  readonly #runtime: Runtime;
  readonly #holds: readonly Hold[];
  readonly #owned: readonly Hold[];
  #fences: Record<string, number> | undefined;
  #controller: CallerAbortController | undefined;
  #released = false;

  /**
   * @param holds In sorted order.
   * @param owned Those that are this lock's to release; the rest belong to an outer `withLock`.
   */
  constructor(runtime: Runtime, holds: readonly Hold[], owned: readonly Hold[] = holds) {
    const first = holds[0] as Hold;
    this.name = first.name;
    this.fence = first.fence;
    this.#runtime = runtime;
    this.#holds = holds;
    this.#owned = owned;
  }

  get holds(): readonly Hold[] {
    return this.#holds;
  }

  get fences(): Record<string, number> {
    this.#fences ??= Object.fromEntries(this.#holds.map((hold) => [hold.name, hold.fence]));
    return this.#fences;
  }

  get held(): boolean {
    const now = this.#runtime.now();
    return this.#holds.every((hold) => hold.isHeldAt(now));
  }

  /** Not made by AbortSignal.any: Node keeps such a signal for good once it has a listener. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new CallerAbortController();
      if (!this.#released) for (const hold of this.#holds) hold.watch(this.abort);
    }
    const { loss } = this;
    if (loss) this.abort(loss);
    return this.#controller.signal;
  }

  /** Aborts `signal`, and leaves the lock as it is. */
  readonly abort = (reason?: unknown): void => {
    this.#controller ??= new CallerAbortController();
    this.#controller.abort(reason);
  };

  enterCallback(): void {
    for (const hold of this.#owned) hold.enterCallback();
  }

  get loss(): LockLostError | undefined {
    const now = this.#runtime.now();
    return this.#holds.find((hold) => !hold.isHeldAt(now) && hold.loss)?.loss;
  }

  assertHeld(): void {
    if (!this.held) for (const hold of this.#holds) hold.assertHeld();
  }

  async extend(ms?: number): Promise<void> {
    await Promise.all(this.#holds.map((hold) => hold.extend(ms)));
  }

  async release(): Promise<boolean> {
    const held = this.held;
    const now = this.#runtime.now();
    const released = await Promise.all(this.#owned.map((hold) => hold.leave(PLAIN_LEAVE, now)));
    // The hold of an outer `withLock` may outlive a great many nested calls.
    this.#released = true;
    for (const hold of this.#holds) hold.unwatch(this.abort);
    return held && released.every(Boolean);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.release();
  }

  detach(): string {
    if (this.#owned.length < this.#holds.length) {
      throw new TypeError('A re-entered lock belongs to the outer withLock and cannot be detached');
    }
    this.assertHeld();
    return encodeDetached(this.#holds.map((hold) => hold.handOver()));
  }
}
