/*
 * One computation in the fleet for a value that many callers miss at once. A caller only ever gets
 * what its own `read` found, or the result of a computation that began after it called. So it sees
 * nothing older than if it had taken the lock itself and looked again.
 */
import { LockTimeoutError } from '../api/errors.js';
import type { LockCallback } from '../api/lock.js';
import { checkName } from '../api/names.js';
import {
  COMMON_OPTIONS,
  type CommonOptions,
  callSettings,
  checkKeys,
  isFunction,
  mistyped,
  type Settings,
} from '../api/options.js';
import { bounded } from '../runtime/abort.js';
import { captureContext } from '../runtime/context.js';
import type { Runtime } from '../runtime/runtime.js';
import { type Call, Flight, isHit, Overdue, READ_AGAIN } from './single-flight-group.js';
import { checkCallback } from './with-lock.js';

export interface SingleFlightOptions<T> extends Omit<CommonOptions, 'reentrant'> {
  /** Looks for the value, as in a cache. `null` and `undefined` are a miss; 0, '' and false are not. */
  read: () => T | null | undefined | PromiseLike<T | null | undefined>;
  /** Rejects this call alone, at any point. A computation that has begun goes on for the others. */
  signal?: AbortSignal;
}

const OPTIONS = ['read', ...COMMON_OPTIONS.filter((option) => option !== 'reentrant')];

function isThenable(value: unknown): boolean {
  return isFunction((value as PromiseLike<unknown> | null | undefined)?.then);
}

/** One locker's flights, by name. */
export class SingleFlights {
  readonly #runtime: Runtime;
  readonly #defaults: Settings;
  readonly #flights = new Map<string, Flight>();
  #calls = 0;

  constructor(runtime: Runtime, defaults: Settings) {
    this.#runtime = runtime;
    this.#defaults = defaults;
  }

  async run<T>(
    name: string,
    options: SingleFlightOptions<T>,
    compute: LockCallback<T>,
  ): Promise<T> {
    checkName(name);
    checkKeys(options, OPTIONS);
    checkCallback(compute);
    const { read, ...rest } = options;
    if (!isFunction(read)) throw mistyped('read', 'a function', read);
    const settings = callSettings(this.#defaults, rest);
    const { signal } = settings;
    signal?.throwIfAborted();
    this.#runtime.assertOpen(name);
    const result = this.#readOrJoin(name, settings, read, compute) as Promise<T>;
    return signal ? bounded(result, Infinity, () => {}, [signal]) : result;
  }

  async #readOrJoin(
    name: string,
    settings: Settings,
    read: Call['read'],
    compute: Call['compute'],
  ): Promise<unknown> {
    const runtime = this.#runtime;
    const number = ++this.#calls;
    const timeout = settings.wait || settings.timeout;
    const deadline = runtime.now() + timeout;
    const createTimeoutError = (): Error => new LockTimeoutError(name, timeout, undefined, 'read');
    for (let wakes = 0; ; wakes++) {
      const result = read();
      const found = await (isThenable(result)
        ? bounded(Promise.resolve(result), deadline - runtime.now(), createTimeoutError, [
            settings.signal,
          ])
        : result);
      if (isHit(found)) return found;
      settings.signal?.throwIfAborted();
      runtime.assertOpen(name);
      const call = { number, settings, read, compute, deadline, wakes, context: captureContext() };
      const outcome = await this.#flightFor(name).join(call);
      if (outcome instanceof Overdue) {
        Error.captureStackTrace(outcome.error);
        throw outcome.error;
      }
      if (outcome !== READ_AGAIN) return outcome;
    }
  }

  #flightFor(name: string): Flight {
    const known = this.#flights.get(name);
    if (known) return known;
    const onEnd = (): void => {
      if (this.#flights.get(name) === flight) this.#flights.delete(name);
    };
    const flight = new Flight(this.#runtime, name, () => this.#calls, onEnd);
    this.#flights.set(name, flight);
    return flight;
  }
}
