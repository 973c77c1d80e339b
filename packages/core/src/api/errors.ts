import { hostname } from 'node:os';
import { inspect } from 'node:util';
import type { Blocker } from '../store/contract.js';

const NESTING_HINT =
  '. A call inside the callback that holds the lock waits for itself, ' +
  'unless both are withLock with reentrant: true';

/** The base of every error that a lock raises. Bad arguments raise TypeError or RangeError. */
export abstract class LockError extends Error {
  abstract readonly code: 'LOCK_TIMEOUT' | 'LOCK_UNAVAILABLE' | 'LOCK_LOST' | 'LOCK_CLOSED';
  readonly lockName: string;

  constructor(lockName: string, problem: string, cause?: unknown) {
    super(`Lock ${quote(lockName)} ${problem}`, cause === undefined ? undefined : { cause });
    this.lockName = lockName;
  }
}

/** Others held the lock for the whole wait, or the `read` of `singleFlight` outlasted it. */
export class LockTimeoutError extends LockError {
  override readonly name = 'LockTimeoutError';
  readonly code = 'LOCK_TIMEOUT';
  /** Who had the lock when the store last answered. */
  readonly holder: Exclude<Blocker, 'hold-off'> | undefined;

  /** @param detail `nested`: the caller is inside a holder's callback. `read`: `read` timed out. */
  constructor(
    lockName: string,
    wait: number,
    holder?: Exclude<Blocker, 'hold-off'>,
    detail?: 'nested' | 'read',
  ) {
    const hint = detail === 'nested' && isThisProcess(holder) ? NESTING_HINT : '';
    super(
      lockName,
      detail === 'read'
        ? `timed out: read did not return within ${wait} ms of the call`
        : `was still busy after ${wait} ms${describeBlocker(holder)}${hint}`,
    );
    this.holder = holder;
  }
}

/** The store failed or stayed silent. `cause` says how. */
export class LockUnavailableError extends LockError {
  override readonly name = 'LockUnavailableError';
  readonly code = 'LOCK_UNAVAILABLE';
  /** In a hold-off, the ms that are left of it. */
  readonly retryAfter: number | undefined;

  constructor(lockName: string, cause: unknown, retryAfter?: number) {
    const left = retryAfter === undefined ? '' : ` (${retryAfter} ms left)`;
    super(lockName, `is unavailable: ${messageOf(cause)}${left}`, cause);
    this.retryAfter = retryAfter;
  }
}

export type LossReason =
  /** Someone else took it out of the store, as `forceRelease` does. */
  | 'force'
  /** The store's server restarted or failed over, and forgot it. */
  | 'restart'
  /** Its lease ended, or the store refused to renew it. */
  | 'lease'
  | 'maxHold'
  | 'close'
  /** Its own holder had released or detached it. */
  | 'released'
  /** It is gone from the store, which cannot tell why. */
  | 'unknown';

/** The lock is no longer held, so someone else may have it. */
export class LockLostError extends LockError {
  override readonly name = 'LockLostError';
  readonly code = 'LOCK_LOST';
  readonly reason: LossReason;
  /** The callback of the call that rejects with this error did return, so its work is done. */
  readonly completed: boolean;
  readonly #problem: string;
  readonly #value: unknown;

  constructor(
    lockName: string,
    problem: string,
    cause?: unknown,
    reason: LossReason = 'unknown',
    result?: { value: unknown },
  ) {
    const done = result ? '. The callback had completed' : '';
    super(lockName, `is no longer held: ${problem}${done}`, cause);
    this.reason = reason;
    this.completed = result !== undefined;
    this.#problem = problem;
    this.#value = result?.value;
  }

  /** What that callback returned. A getter, so that logging the error does not print it. */
  get value(): unknown {
    return this.#value;
  }

  /**
   * The same loss, as one call rejects with it. The loss itself is shared by signals, events and
   * nested calls, so no call's result may be put on it.
   */
  static forCall(loss: LockLostError, result?: { value: unknown }): LockLostError {
    // One from another copy of the package has private fields of its own.
    const problem = #problem in loss ? loss.#problem : 'a nested call lost it';
    return new LockLostError(
      loss.lockName,
      problem,
      result ? loss.cause : loss,
      loss.reason,
      result,
    );
  }
}

export class LockClosedError extends LockError {
  override readonly name = 'LockClosedError';
  readonly code = 'LOCK_CLOSED';

  constructor(lockName: string) {
    super(lockName, 'cannot be used: the locker is closed');
  }
}

/** A store never serves such a ticket, so core does not try again. Nothing was changed. */
export class StoreRefusal extends RangeError {
  override readonly name = 'StoreRefusal';
}

/** The cause of a LockUnavailableError in a hold-off. */
export class HoldOffError extends Error {
  readonly #endsAt: number | undefined;

  constructor(endsAt: number | undefined) {
    super('the store admits nobody for a while after a restart or failover');
    this.#endsAt = endsAt;
  }

  leftAt(now: number): number | undefined {
    return this.#endsAt === undefined ? undefined : Math.max(Math.ceil(this.#endsAt - now), 1);
  }
}

recogniseCopies(LockError, 'LockError');
recogniseCopies(LockTimeoutError, 'LockTimeoutError');
recogniseCopies(LockUnavailableError, 'LockUnavailableError');
recogniseCopies(LockLostError, 'LockLostError');
recogniseCopies(LockClosedError, 'LockClosedError');
recogniseCopies(StoreRefusal, 'StoreRefusal');

/**
 * Makes `instanceof` accept this class's errors from any copy of the package: a bundler such as
 * Next.js loads several in one process. The name is spelt out because a minifier renames classes.
 */
function recogniseCopies(type: { readonly prototype: Error }, name: string): void {
  const brand = Symbol.for(`lockline.${name}`);
  Object.defineProperty(type.prototype, brand, { value: true });
  Object.defineProperty(type, Symbol.hasInstance, {
    value(this: typeof type, value: unknown): boolean {
      // A user's subclass inherits this method, and must match only its own instances.
      if (this !== type) return Function.prototype[Symbol.hasInstance].call(this, value);
      return brand in Object(value);
    },
  });
}

/** Quotes a user's text so that it cannot pass for more of a message, or steer a terminal. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function messageOf(error: unknown): string {
  // A refused connection to a host with several addresses has a code but an empty message.
  const { message, code } = Object(error) as { message?: unknown; code?: unknown };
  const text = message || code || error;
  // Anything can be thrown, and String() itself throws for some values.
  return typeof text === 'string' ? text : inspect(text, { depth: -1 });
}

/** A store may reject with nothing, which must not pass for no failure. */
export function reasonOf(rejection: unknown): unknown {
  return rejection ?? new Error('the store failed without a reason');
}

/** Reports a failure that no caller is waiting to hear of, and that must not stop the locker. */
export function warnOf(culprit: string, error: unknown): void {
  process.emitWarning(`Lockline: ${culprit} threw: ${messageOf(error)}`);
}

/**
 * Rejects with an error that was made in a timer or a reply, after giving it the stack of the code
 * that awaits the result. V8 can list those callers by then, so no call has to record them first.
 */
export async function rejectInCaller(error: Error): Promise<never> {
  // It takes two turns for a promise that is resolved with this one to be chained to it.
  await undefined;
  await undefined;
  Error.captureStackTrace(error, rejectInCaller);
  throw error;
}

/** What is in a caller's way, to follow a word such as "busy". */
export function describeBlocker(blocker: Blocker | undefined): string {
  if (blocker === undefined) return '';
  if (blocker === 'foreign') return ': a foreign holder has its key';
  if (blocker === 'hold-off') return ': the store holds off after a restart or failover';
  const label = blocker.label === undefined ? '' : ` (${quote(blocker.label)})`;
  const self = isThisProcess(blocker) ? ', which is this process' : '';
  return `: held by pid ${blocker.pid} on ${quote(blocker.host)}${label}${self}`;
}

function isThisProcess(blocker: Blocker | undefined): boolean {
  return typeof blocker === 'object' && blocker.pid === process.pid && blocker.host === hostname();
}
