import { hostname } from 'node:os';
import { inspect } from 'node:util';
import type { LockStore, Owner } from '../store/contract.js';
import type { AnyLogger } from './logger.js';

const MIN_LEASE = 10;
/** The longest delay that a timer takes: 24.8 days. */
export const MAX_DURATION = 2 ** 31 - 1;
const MAX_LIMIT = 2 ** 31 - 1;
const MAX_LABEL_LENGTH = 1024;

/** Options for a locker or for one call. Durations are in ms, and a fraction rounds up. */
export interface CommonOptions {
  /** How long the lock outlives a crashed holder. Renewed at a third of it. Default 10 000. */
  lease?: number;
  /** How long to wait. 0 is one attempt, and Infinity is allowed. Default 30 000. */
  wait?: number;
  /** The bound on one store call, so also on a try, a release and a close. Default 5 000. */
  timeout?: number;
  /** The poll interval, used only where no notice can come. Default 50. */
  retry?: number;
  /** `false` gives a fixed lease, counted from admission. Default `true`. */
  renew?: boolean;
  /** The lock counts as lost after being held this long. Default Infinity. */
  maxHold?: number;
  /** Lets `withLock` run inside a `withLock` on the same name. Default `false`. */
  reentrant?: boolean;
  /** Cancels the wait. It has no effect on a lock that is already held. */
  signal?: AbortSignal;
  /** Shown by `inspect` and in other callers' timeout errors. */
  label?: string;
}

export interface LockerOptions extends CommonOptions {
  /** Prints every event. pino, winston, Nest's Logger and `console` all fit. */
  logger?: AnyLogger;
}

export interface LockOptions extends CommonOptions {
  /** `'shared'` takes a read lock. Default `'exclusive'`. */
  mode?: 'exclusive' | 'shared';
  /** Makes the lock a semaphore that admits this much weight at once. Default 1. */
  limit?: number;
  /** How much of the limit this caller takes. Default 1. */
  weight?: number;
}

/** Options, checked and with every default filled in. */
export interface Settings extends Readonly<Required<Omit<CommonOptions, 'signal' | 'label'>>> {
  readonly signal: AbortSignal | undefined;
  readonly owner: Owner;
  readonly limit: number;
  readonly weight: number;
}

export const COMMON_OPTIONS = 'lease wait timeout retry renew maxHold reentrant signal label'.split(
  ' ',
);
const LOCK_OPTIONS = [...COMMON_OPTIONS, 'mode', 'limit', 'weight'];

export function lockerSettings(options: LockerOptions): Settings {
  checkKeys(options, [...COMMON_OPTIONS, 'logger']);
  const { logger } = options;
  if (logger !== undefined && !isLogger(logger)) {
    throw mistyped('logger', 'an object with info() and warn()', logger);
  }
  const defaults: Settings = {
    lease: 10_000,
    wait: 30_000,
    timeout: 5_000,
    retry: 50,
    renew: true,
    maxHold: Infinity,
    reentrant: false,
    signal: undefined,
    owner: { host: hostname(), pid: process.pid },
    limit: 1,
    weight: 1,
  };
  return merge(defaults, options);
}

export function callSettings(base: Settings, options: LockOptions | undefined): Settings {
  if (options === undefined) return base;
  checkKeys(options, LOCK_OPTIONS);
  return merge(base, options);
}

function merge(base: Settings, options: LockOptions): Settings {
  const { lease, wait, timeout, retry, renew, maxHold, reentrant, signal, label } = options;
  const limit = limitOf(options);
  const weight = options.weight === undefined ? 1 : count('weight', options.weight);
  if (weight > limit) throw new RangeError(`weight ${weight} can never fit in limit ${limit}`);
  if (signal !== undefined && !isFunction(signal?.addEventListener)) {
    throw mistyped('signal', 'an AbortSignal', signal);
  }
  return {
    lease: lease === undefined ? base.lease : leaseDuration('lease', lease),
    wait: wait === undefined ? base.wait : openDuration('wait', wait, 0),
    timeout: timeout === undefined ? base.timeout : duration('timeout', timeout, 1),
    retry: retry === undefined ? base.retry : duration('retry', retry, 1),
    renew: renew === undefined ? base.renew : flag('renew', renew),
    maxHold: maxHold === undefined ? base.maxHold : openDuration('maxHold', maxHold, 1),
    reentrant: reentrant === undefined ? base.reentrant : flag('reentrant', reentrant),
    signal: signal ?? base.signal,
    owner: label === undefined ? base.owner : labelled(base.owner, label),
    limit,
    weight,
  };
}

function limitOf({ mode, limit }: LockOptions): number {
  if (mode !== undefined && mode !== 'shared' && mode !== 'exclusive') {
    throw mistyped('mode', "'exclusive' or 'shared'", mode);
  }
  if (limit === undefined) return mode === 'shared' ? Infinity : 1;
  if (mode !== undefined) throw new TypeError('Give mode or limit, not both');
  return limit === Infinity ? limit : count('limit', limit);
}

function labelled({ host, pid }: Owner, label: string): Owner {
  if (typeof label !== 'string') throw mistyped('label', 'a string', label);
  if (label.length > MAX_LABEL_LENGTH) {
    throw new RangeError(`label has ${label.length} characters; the most is ${MAX_LABEL_LENGTH}`);
  }
  return { host, pid, label };
}

/** A misspelt option, or another library's `ttl`, would otherwise fall back to a default unseen. */
export function checkKeys(options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw mistyped('options', 'an object', options);
  }
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) {
      throw new TypeError(`Unknown option ${inspect(key)}; the options are ${known.join(', ')}`);
    }
  }
}

export function duration(option: string, ms: number, least: number, most = MAX_DURATION): number {
  if (typeof ms !== 'number') throw mistyped(option, 'a number of milliseconds', ms);
  const whole = Math.ceil(ms);
  if (!(ms >= 0 && whole >= least && whole <= most)) {
    throw new RangeError(`${option} must be from ${least} to ${most} ms, not ${ms}`);
  }
  return whole;
}

export function leaseDuration(option: string, ms: number): number {
  return duration(option, ms, MIN_LEASE);
}

export function openDuration(option: string, ms: number, least: number): number {
  return ms === Infinity ? ms : duration(option, ms, least);
}

function count(option: string, value: number): number {
  if (typeof value !== 'number') throw mistyped(option, 'a number', value);
  if (!Number.isInteger(value) || value < 1 || value > MAX_LIMIT) {
    throw new RangeError(`${option} must be a whole number from 1 to ${MAX_LIMIT}, not ${value}`);
  }
  return value;
}

function flag(option: string, value: boolean): boolean {
  if (typeof value !== 'boolean') throw mistyped(option, 'true or false', value);
  return value;
}

function isLogger(logger: AnyLogger): boolean {
  if (!isFunction(logger?.warn)) return false;
  return isFunction('info' in logger ? logger.info : logger.log);
}

export function isStore(store: LockStore): boolean {
  return [store?.enter, store?.renew, store?.leave, store?.inspect, store?.listen].every(
    isFunction,
  );
}

export function isFunction(value: unknown): boolean {
  return typeof value === 'function';
}

export function mistyped(what: string, expected: string, value: unknown): TypeError {
  // Never the contents of an object: it may be a client, with its password.
  const shown = inspect(value, { depth: -1, maxStringLength: 60 });
  return new TypeError(`${what} must be ${expected}, not ${shown}`);
}
