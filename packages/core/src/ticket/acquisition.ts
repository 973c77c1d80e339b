import { HoldOffError, LockTimeoutError, LockUnavailableError } from '../api/errors.js';
import type { AnyLogger } from '../api/logger.js';
import type { Settings } from '../api/options.js';
import { getCallbackScope } from '../runtime/callback-scope.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Blocker } from '../store/contract.js';
import type { Report } from '../telemetry/report.js';
import type { Waiter } from './waiter.js';

/** If a call has been out this long when the wait ends, the store is to blame and not a holder. */
const SLOWEST_REPLY = 1_000;

/**
 * One caller's request for a lock: its deadline, and the error with which it ends. The Waiters of a
 * request for several names share it.
 */
export class Acquisition {
  readonly settings: Settings;
  readonly startedAt: number;
  /** With `wait: 0` there is one attempt, which `timeout` bounds. */
  readonly endsAt: number;
  /** Set if whoever made the request reports its end. Otherwise each Waiter reports its own. */
  readonly report: Report | undefined;
  /** The latest to have worked for it. */
  waiter: Waiter | undefined;
  /** The store has said that others are in the way. */
  contended = false;
  blocker: Exclude<Blocker, 'hold-off'> | undefined;
  /** Logs store failures in place of the locker's logger. */
  outageLogger: AnyLogger | undefined;
  readonly #scope = getCallbackScope();
  readonly #runtime: Runtime;

  constructor(runtime: Runtime, settings: Settings, report?: Report) {
    this.#runtime = runtime;
    this.settings = settings;
    this.startedAt = runtime.now();
    this.endsAt = this.startedAt + (settings.wait || settings.timeout);
    this.report = report;
  }

  /** The error for a caller who stops now, after `wait` ms, while the request goes on for others. */
  errorNow(wait: number): Error {
    return (this.waiter as Waiter).errorAt(this.#runtime.now(), wait);
  }

  /**
   * The error for a request that is over. It blames a holder only if the store has named one and
   * is still answering.
   *
   * @param failure Why the store's last answer was no use, if it was not.
   * @param silentFor How long the call in flight has been unanswered.
   */
  errorAtEnd(name: string, failure: unknown, silentFor: number, wait = this.settings.wait): Error {
    const runtime = this.#runtime;
    if (failure instanceof HoldOffError) {
      return new LockUnavailableError(name, failure, failure.leftAt(runtime.now()));
    }
    if (failure !== undefined || !this.contended || silentFor > (wait > 0 ? SLOWEST_REPLY : 0)) {
      return new LockUnavailableError(name, failure ?? runtime.health.silence(silentFor));
    }
    const detail = this.#scope?.holdsName(name) ? 'nested' : undefined;
    return new LockTimeoutError(name, wait, this.blocker, detail);
  }
}
