/*
 * The locker must close after all that uses it, and before its client. No position in Nest's order
 * gives that: a module with the client may stop before a global one with the queue workers, as in
 * @nestjs/bullmq. So the locker closes last of all, and the hooks that may close its client are
 * deferred until then.
 */
import { inspect } from 'node:util';
import type { Locker } from '@lockline/core';
import type { OnApplicationShutdown } from '@nestjs/common';
import { CallTracker } from './call-tracker.js';
import type { HookErrors } from './hook-errors.js';
import type { LocklineOptions } from './options.js';

const DEFAULT_GRACE = 5_000;
/** The longest delay that a timer takes. */
const MAX_GRACE = 2 ** 31 - 1;

export class LockerShutdown {
  readonly #locker: Locker;
  readonly #grace: number;
  readonly #onClosed: LocklineOptions['onClosed'];
  readonly #deferredHooks: (() => unknown)[] = [];
  #closed: Promise<void> | undefined;

  constructor(locker: Locker, { grace = DEFAULT_GRACE, onClosed }: LocklineOptions) {
    // Checked now, or a mistake would show only at shutdown.
    if (typeof grace !== 'number' || !(grace >= 0 && grace <= MAX_GRACE)) {
      throw new RangeError(`grace must be from 0 to ${MAX_GRACE} ms, not ${inspect(grace)}`);
    }
    if (onClosed !== undefined && typeof onClosed !== 'function') {
      throw new TypeError('onClosed must be a function, such as () => redis.quit()');
    }
    this.#locker = locker;
    this.#grace = grace;
    this.#onClosed = onClosed;
  }

  /** Until the locker has closed, Nest's call of this object's hook is queued. */
  deferShutdownHook(owner: Partial<OnApplicationShutdown>): void {
    const hook = owner.onApplicationShutdown;
    if (typeof hook !== 'function') return;
    Reflect.set(owner, 'onApplicationShutdown', (signal?: string) => {
      owner.onApplicationShutdown = hook;
      const call = (): unknown => hook.call(owner, signal);
      return this.#closed ? call() : this.#deferredHooks.push(call);
    });
  }

  async close(errors: HookErrors): Promise<void> {
    this.#closed ??= this.#closeLocker();
    await errors.collect(() => this.#closed);
    for (const hook of this.#deferredHooks.splice(0)) await errors.collect(hook);
    errors.throwCollected();
  }

  async #closeLocker(): Promise<void> {
    const deadline = performance.now() + this.#grace;
    // Nest does not wait for a cron job, and a closing locker would refuse it a second lock.
    await CallTracker.forLocker(this.#locker).drain(this.#grace);
    await this.#locker.close({ grace: Math.max(deadline - performance.now(), 0) });
    await this.#onClosed?.();
  }
}
