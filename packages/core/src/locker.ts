import type { Lock, LockCallback } from './api/lock.js';
import { checkName, type Names, sortedNames } from './api/names.js';
import {
  type CommonOptions,
  callSettings,
  checkKeys,
  isStore,
  type LockerOptions,
  type LockOptions,
  lockerSettings,
  mistyped,
  openDuration,
  type Settings,
} from './api/options.js';
import { type Operations, operations } from './operating/index.js';
import { adopt } from './recipes/adopt.js';
import { Group } from './recipes/group.js';
import { lead } from './recipes/lead.js';
import { Reentry } from './recipes/reentry.js';
import { type RunOnceOptions, type RunOnceResult, runOnce } from './recipes/run-once.js';
import { obtainAll } from './recipes/several.js';
import { type SingleFlightOptions, SingleFlights } from './recipes/single-flight.js';
import { checkCallback, runHolding } from './recipes/with-lock.js';
import { Runtime } from './runtime/runtime.js';
import type { LockStore } from './store/contract.js';
import { Acquisition } from './ticket/acquisition.js';
import type { Hold } from './ticket/hold.js';
import { obtain } from './ticket/obtain.js';

export interface Locker extends Operations, AsyncDisposable {
  /** Waits its turn. Cancelling, by `signal` or `wait`, gives up the place and keeps nothing. */
  acquire(names: Names, options?: LockOptions): Promise<Lock>;
  /** One attempt, which never jumps the line. Null means busy; an outage rejects. */
  tryAcquire(names: Names, options?: LockOptions): Promise<Lock | null>;
  /** Acquires, calls back and releases. Rejects with LockLostError if it was lost meanwhile. */
  withLock<T>(names: Names, callback: LockCallback<T>): Promise<T>;
  withLock<T>(
    names: Names,
    options: LockOptions | undefined,
    callback: LockCallback<T>,
  ): Promise<T>;
  /** Runs the job, unless it is running or a run that succeeded began in the last `within` ms. */
  runOnce<T>(
    name: string,
    options: RunOnceOptions,
    job: LockCallback<T>,
  ): Promise<RunOnceResult<T>>;
  /**
   * Returns what `read` finds. On a miss, one caller in the fleet computes the value and stores it,
   * and the others wake together and read. If that caller throws or dies, another computes.
   */
  singleFlight<T>(
    name: string,
    options: SingleFlightOptions<T>,
    compute: LockCallback<T>,
  ): Promise<T>;
  /**
   * Calls back on every election; the term lasts until the callback returns. `lock.signal` tells it
   * to. Resolves on `signal`, on `close()`, or when the callback returns while still leader.
   */
  lead(name: string, whileLeader: LockCallback<unknown>): Promise<void>;
  lead(
    name: string,
    options: CommonOptions | undefined,
    whileLeader: LockCallback<unknown>,
  ): Promise<void>;
  /** Takes over a detached lock, with a new fence. Only one adoption of a string succeeds. */
  adopt(detached: string, options?: CommonOptions): Promise<Lock>;
  /**
   * Rejects all waits, gives holders `grace` ms (default 0) to release, then aborts their signals.
   * A lock passes on at once, or, if a callback is running, when that returns or its lease ends.
   * It waits `timeout` at most for that, and never closes your Redis client.
   */
  close(options?: { grace?: number }): Promise<void>;
}

export function createLocker(store: LockStore, options: LockerOptions = {}): Locker {
  if (!isStore(store))
    throw mistyped('The store', 'a lock store, such as ioredisStore(client)', store);
  const defaults = lockerSettings(options);
  const runtime = new Runtime(store, options.logger);
  const tryDefaults: Settings = { ...defaults, wait: 0 };
  const reentry = new Reentry(runtime);
  const flights = new SingleFlights(runtime, defaults);

  function take(names: Names, settings: Settings, approach: 'queue'): Promise<Hold | Group>;
  function take(names: Names, settings: Settings, approach: 'try'): Promise<Hold | Group | null>;
  function take(
    names: Names,
    settings: Settings,
    approach: 'queue' | 'try',
  ): Promise<Hold | Group | null> {
    if (typeof names === 'string') {
      return obtain(runtime, checkName(names), new Acquisition(runtime, settings), approach);
    }
    return obtainAll(runtime, sortedNames(names), settings, approach).then(
      (holds) => holds && new Group(runtime, holds),
    );
  }

  return {
    // Not async functions: those would add two promises to every acquisition.
    acquire(names: Names, options?: LockOptions): Promise<Lock> {
      try {
        return take(names, callSettings(defaults, options), 'queue');
      } catch (error) {
        return Promise.reject(error);
      }
    },

    tryAcquire(names: Names, options?: LockOptions): Promise<Lock | null> {
      try {
        const settings = callSettings(tryDefaults, options);
        if (settings.wait > 0) throw new TypeError('tryAcquire never waits; use acquire to wait');
        return take(names, settings, 'try');
      } catch (error) {
        return Promise.reject(error);
      }
    },

    async withLock<T>(names: Names, ...rest: OptionsAndCallback<LockOptions, T>): Promise<T> {
      const [options, callback] = splitArguments(rest);
      const settings = callSettings(defaults, options);
      if (!settings.reentrant) return runHolding(await take(names, settings, 'queue'), callback);
      return reentry.withLock(sortedNames(names), settings, callback);
    },

    runOnce: (name, options, job) => runOnce(runtime, defaults, name, options, job),

    singleFlight: (name, options, compute) => flights.run(name, options, compute),

    async lead(name: string, ...rest: OptionsAndCallback<CommonOptions, unknown>): Promise<void> {
      const [options, whileLeader] = splitArguments(rest);
      const settings = callSettings({ ...defaults, wait: Infinity }, options);
      return lead(runtime, checkName(name), settings, whileLeader);
    },

    adopt: (detached, options) => adopt(runtime, defaults, detached, options),

    ...operations(runtime, defaults),

    async close(options: { grace?: number } = {}): Promise<void> {
      checkKeys(options, ['grace']);
      const { grace = 0 } = options;
      return runtime.close(openDuration('grace', grace, 0), defaults.timeout);
    },

    [Symbol.asyncDispose]: () => runtime.close(0, defaults.timeout),
  };
}

type OptionsAndCallback<Options, T> = [LockCallback<T>] | [Options | undefined, LockCallback<T>];

function splitArguments<Options, T>(
  rest: OptionsAndCallback<Options, T>,
): [Options | undefined, LockCallback<T>] {
  return rest.length === 1
    ? [undefined, checkCallback(rest[0])]
    : [rest[0], checkCallback(rest[1])];
}
