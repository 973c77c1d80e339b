import { LockClosedError, LockTimeoutError, LockUnavailableError } from '../api/errors.js';
import type { LockCallback } from '../api/lock.js';
import type { Settings } from '../api/options.js';
import { onAbort } from '../runtime/abort.js';
import { getCallbackScope } from '../runtime/callback-scope.js';
import { type CallerContext, runIn } from '../runtime/context.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Alarm } from '../runtime/scheduler.js';
import { Acquisition } from '../ticket/acquisition.js';
import type { Approach } from '../ticket/attempt.js';
import type { Hold } from '../ticket/hold.js';
import { obtain } from '../ticket/obtain.js';
import { refuseGenerator, runHolding } from './with-lock.js';

/** What a caller is told when someone may have stored the value by now. */
export const READ_AGAIN = Symbol('read again');

/** What a caller is told when its `wait` has ended. It throws the error, to be in its stack. */
export class Overdue {
  readonly error: Error;

  constructor(error: Error) {
    this.error = error;
  }
}

/**
 * A caller who has been woken this often for nothing queues for the lock itself. Tries alone could
 * fail for ever: each may meet another flight's reader on its way out, or a newer computation.
 */
const MOST_WAKES = 2;

/** A reader is let go as soon as it is admitted. */
const READER: Partial<Settings> = {
  limit: Infinity,
  wait: Infinity,
  renew: true,
  maxHold: Infinity,
};

/** One call of `singleFlight`, whose `read` has missed. */
export interface Call {
  /** Calls are numbered in the order in which they were made. */
  readonly number: number;
  readonly settings: Settings;
  readonly read: () => unknown;
  readonly compute: LockCallback<unknown>;
  readonly context: CallerContext;
  /** When `wait` ends, or `timeout` if `wait` is 0. */
  readonly deadline: number;
  readonly wakes: number;
}

/** A call in a flight. Its alarm is the end of its `wait`. */
interface Member extends Call, Alarm {
  readonly resolve: (outcome: unknown) => void;
  readonly reject: (error: unknown) => void;
  readonly ignoreSignal: (() => void) | undefined;
  /** Set while its `read` runs under the lock. Stops the flight from waiting for that `read`. */
  abandonRead?: (() => void) | undefined;
}

export function isHit(value: unknown): boolean {
  return value !== null && value !== undefined;
}

/**
 * The callers in one locker who miss one name. They share one ticket at a time, and the oldest of
 * them is the one to compute.
 *
 *   trying   → holding  the lock was free
 *   trying   → waiting  it was busy. The flight waits as a reader, so that all flights wake together
 *   waiting  → holding  it queued for the lock itself, as where the store has no readers
 *   holding  → trying   the computing caller threw or lost the lock
 *   any      → ended    no member is left: each has a value, must read again, or has given up
 */
export class Flight {
  readonly #runtime: Runtime;
  readonly #name: string;
  readonly #callsSoFar: () => number;
  readonly #members = new Set<Member>();
  /** A new iterator would step over the place of every member that has gone, each time. */
  #cursor = this.#members.values();
  #front: Member | undefined;
  /** The members with `wait: 0`, who go as soon as the lock is known to be another caller's. */
  readonly #impatient = new Set<Member>();
  readonly #deserted = new AbortController();
  #phase: 'new' | 'trying' | 'waiting' | 'holding' = 'new';
  /** The name has been held during this flight, by one of its members or by someone else. */
  #metHolder = false;
  #acquisition: Acquisition | undefined;
  /** From then on, callers start a new flight. It may be called again. */
  readonly #end: () => void;

  constructor(runtime: Runtime, name: string, callsSoFar: () => number, onEnd: () => void) {
    this.#runtime = runtime;
    this.#name = name;
    this.#callsSoFar = callsSoFar;
    const ignoreClosing = onAbort(runtime.closing, () => {
      for (const member of this.#members) this.#reject(member, new LockClosedError(name));
    });
    this.#end = (): void => {
      ignoreClosing();
      onEnd();
    };
  }

  /** Resolves with the value, READ_AGAIN or an Overdue. */
  join(call: Call): Promise<unknown> {
    const { scheduler } = this.#runtime;
    const { signal, wait } = call.settings;
    return new Promise((resolve, reject) => {
      const member: Member = {
        ...call,
        resolve,
        reject,
        dueAt: 0,
        slot: -1,
        wake: () => this.#timeOut(member),
        ignoreSignal: signal && onAbort(signal, () => this.#reject(member, signal.reason)),
      };
      this.#members.add(member);
      if (wait === 0) this.#impatient.add(member);
      scheduler.ref();
      scheduler.set(member, call.deadline);
      if (this.#phase === 'new') void this.#fly();
      else if (wait === 0 && this.#phase !== 'trying') this.#timeOut(member);
    });
  }

  get #oldest(): Member | undefined {
    if (!this.#front) this.#cursor = this.#members.values();
    if (!this.#front || !this.#members.has(this.#front)) this.#front = this.#cursor.next().value;
    return this.#front;
  }

  async #fly(): Promise<void> {
    for (let asker = this.#oldest; asker; asker = this.#oldest) {
      try {
        await this.#round(asker);
      } catch (error) {
        // The store may have refused this caller's terms only, and a caller who waits outlasts more.
        const { settings } = asker;
        for (const member of this.#members) {
          const outlasts = settings.wait === 0 && member.settings.wait > 0;
          if (sameTerms(member.settings, settings) && !outlasts) this.#reject(member, error);
        }
      }
    }
    this.#end();
  }

  async #round(asker: Member): Promise<void> {
    this.#phase = 'trying';
    const wait = asker.settings.wait === 0 ? 0 : Infinity;
    const free = await this.#obtain(asker, { wait }, 'try');
    this.#metHolder = true;
    if (free) return this.#hold(free);

    this.#phase = 'waiting';
    for (const member of this.#impatient) this.#timeOut(member);
    const waiter = this.#oldest;
    if (!waiter) return;
    if (waiter.wakes >= MOST_WAKES || !this.#runtime.store.features.includes('readers')) {
      return this.#hold((await this.#obtain(waiter, { wait: Infinity }, 'queue')) as Hold);
    }
    const readLock = (await this.#obtain(waiter, READER, 'queue')) as Hold;
    await this.#releaseAndResolve(readLock, () => READ_AGAIN);
  }

  /** Each member has its own deadline and signal, so the ticket lasts as long as the flight. */
  #obtain(asker: Member, terms: Partial<Settings>, approach: Approach): Promise<Hold | null> {
    const settings = { ...asker.settings, ...terms, signal: this.#deserted.signal };
    const acquisition = new Acquisition(this.#runtime, settings);
    // A wait that ends before this ticket is answered was spent behind a holder, not in an outage.
    acquisition.contended = this.#metHolder || asker.wakes > 0;
    acquisition.blocker = this.#acquisition?.blocker;
    this.#acquisition = acquisition;
    return runIn(asker.context, () => obtain(this.#runtime, this.#name, acquisition, approach));
  }

  /** Ends early if the lock is lost, so that a callback that hangs on keeps nobody waiting. */
  #hold(hold: Hold): Promise<void> {
    this.#phase = 'holding';
    return new Promise((resolve) => {
      hold.watch(() => resolve());
      this.#readThenCompute(hold).then(resolve);
    });
  }

  /** Someone may have stored the value and released the lock since the members' last `read`. */
  async #readThenCompute(hold: Hold): Promise<void> {
    const reader = this.#oldest;
    if (!reader) return void (await hold.release());
    hold.watch((loss) => this.#reject(reader, loss));
    let found: unknown;
    try {
      found = await new Promise((resolve, reject) => {
        reader.abandonRead = (): void => resolve(undefined);
        Promise.try(() => runIn(reader.context, reader.read)).then(resolve, reject);
      });
      hold.assertHeld();
    } catch (error) {
      const released = hold.release();
      if (this.#remove(reader)) void released.then(() => reader.reject(error));
      return void (await released);
    }
    if (isHit(found)) {
      await this.#releaseAndResolve(hold, (member) => (member === reader ? found : READ_AGAIN));
    } else if (this.#members.has(reader) && sameTerms(reader.settings, hold.settings)) {
      await this.#compute(reader, hold);
    } else {
      reader.abandonRead = undefined;
      await hold.release();
    }
  }

  async #compute(member: Member, hold: Hold): Promise<void> {
    this.#remove(member);
    for (const other of this.#impatient) this.#timeOut(other);
    const { compute, context, resolve, reject } = member;
    const lastEarlierCall = this.#callsSoFar();
    const computeAndShare = async (): Promise<unknown> => {
      const value = refuseGenerator(await compute(hold));
      // A callback that was told to stop may have returned early.
      if (!hold.held) return value;
      await this.#releaseAndResolve(hold, ({ number }) =>
        number <= lastEarlierCall ? value : READ_AGAIN,
      );
      return value;
    };
    await runIn(context, () => runHolding(hold, computeAndShare)).then(resolve, reject);
  }

  /**
   * Ends the flight. Each member resolves after the release, since its process may be frozen from
   * then on, or at its deadline if that is earlier.
   */
  async #releaseAndResolve(hold: Hold, getOutcome: (member: Member) => unknown): Promise<void> {
    const { scheduler } = this.#runtime;
    const members = [...this.#members];
    for (const member of members) {
      this.#remove(member);
      member.wake = (): void => member.resolve(getOutcome(member));
      scheduler.set(member, member.deadline);
    }
    this.#end();
    await hold.release();
    for (const member of members) {
      scheduler.clear(member);
      member.resolve(getOutcome(member));
    }
  }

  #timeOut(member: Member): void {
    const { wait, timeout } = member.settings;
    const acquisition = this.#acquisition as Acquisition;
    const holding = this.#phase === 'holding';
    // Asked with a wait of 0, it would take any call that is on its way for an outage.
    const trouble = !holding && acquisition.errorNow(wait || timeout);
    const holder = holding ? acquisition.settings.owner : acquisition.blocker;
    const nested = runIn(member.context, getCallbackScope)?.holdsName(this.#name);
    let error: Error;
    if (trouble instanceof LockUnavailableError) error = trouble;
    else if (member.abandonRead)
      error = new LockTimeoutError(this.#name, wait || timeout, undefined, 'read');
    else error = new LockTimeoutError(this.#name, wait, holder, nested ? 'nested' : undefined);
    this.#resolve(member, new Overdue(error));
    this.#endIfDeserted(error);
  }

  #resolve(member: Member, outcome: unknown): void {
    if (this.#remove(member)) member.resolve(outcome);
  }

  #reject(member: Member, error: unknown): void {
    if (!this.#remove(member)) return;
    member.reject(error);
    this.#endIfDeserted(error);
  }

  /** The reason decides which event ends the ticket's attempt. */
  #endIfDeserted(reason: unknown): void {
    if (this.#members.size > 0 || this.#phase === 'holding') return;
    this.#deserted.abort(reason);
    this.#end();
  }

  #remove(member: Member): boolean {
    if (!this.#members.delete(member)) return false;
    const { scheduler } = this.#runtime;
    this.#impatient.delete(member);
    scheduler.clear(member);
    scheduler.unref();
    member.ignoreSignal?.();
    member.abandonRead?.();
    return true;
  }
}

/** Whether a lock taken with one caller's options will do for the other's callback. */
function sameTerms(a: Settings, b: Settings): boolean {
  return a.lease === b.lease && a.renew === b.renew && a.maxHold === b.maxHold;
}
