import { randomBytes } from 'node:crypto';
import {
  LockClosedError,
  type LockLostError,
  LockTimeoutError,
  LockUnavailableError,
} from '../api/errors.js';
import {
  type AttemptEventType,
  attemptChannels,
  attemptsHaveSubscribers,
  type LockEvents,
} from '../api/events.js';
import type { Level } from '../api/logger.js';
import type { Settings } from '../api/options.js';
import { type CallerContext, captureContext, runIn } from '../runtime/context.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Blocker } from '../store/contract.js';
import { logEvent } from './lines.js';

/** Keeps apart the attempts of different processes, and of copies of this package in one. */
const ID_PREFIX = `${randomBytes(6).toString('hex')}-`;
let lastId = 0;

type Details<Type extends AttemptEventType> = Omit<
  LockEvents[Type],
  'attempt' | 'name' | 'names' | 'label'
>;

/**
 * The events of one call's attempt at a lock, on however many names, and of the hold that follows.
 * Each step is reported once, and nothing is built for an event that nobody listens to.
 *
 *   asking          → waiting  `waiting`
 *   asking, waiting → holding  `acquired`
 *   asking, waiting → over     `busy`, `timed-out`, `cancelled` or `unavailable`
 *   holding         → over     `lost` when any part is; else, when the last part has ended,
 *                              `released` or `release-unconfirmed`
 */
export class Report {
  readonly #runtime: Runtime;
  readonly #names: string | readonly string[];
  readonly #settings: Settings;
  /** Where events are reported. It is left out when nobody listens, as capturing it has a cost. */
  readonly #context: CallerContext | undefined;
  #phase: 'asking' | 'waiting' | 'holding' | 'over' = 'asking';
  /** When the attempt began, and later when the hold did. */
  #since: number;
  #id: string | undefined;
  #fence = 0;
  #partsHeld = 0;
  #releaseFailure: unknown;

  constructor(
    runtime: Runtime,
    names: string | readonly string[],
    settings: Settings,
    now: number = runtime.now(),
  ) {
    this.#runtime = runtime;
    this.#names = names;
    this.#settings = settings;
    this.#since = now;
    this.#context = runtime.logger || attemptsHaveSubscribers() ? captureContext() : undefined;
  }

  waiting(blocker: Blocker | undefined): void {
    if (this.#phase !== 'asking') return;
    this.#phase = 'waiting';
    if (this.#wants(attemptChannels.waiting)) this.#emit('waiting', 'info', { blocker });
  }

  /** @param parts How many calls of `released` it takes to end the hold. */
  acquired(fence: number, now: number, parts = 1, reentered = false): void {
    const waited = now - this.#since;
    this.#phase = 'holding';
    this.#since = now;
    this.#fence = fence;
    this.#partsHeld = parts;
    if (!this.#wants(attemptChannels.acquired)) return;
    this.#emit('acquired', 'info', reentered ? { fence, waited, reentered } : { fence, waited });
  }

  busy(blocker: Blocker | undefined): void {
    this.#phase = 'over';
    if (!this.#wants(attemptChannels.busy)) return;
    this.#emit('busy', 'info', { waited: this.#elapsed, blocker });
  }

  failed(error: unknown): void {
    if (this.#phase === 'holding' || this.#phase === 'over') return;
    this.#phase = 'over';
    const { wait, signal } = this.#settings;
    const waited = this.#elapsed;
    if (error instanceof LockTimeoutError) {
      // With no wait it is only a try, which may be made in a loop.
      this.#emit('timed-out', wait > 0 ? 'warn' : 'info', { waited, error });
    } else if (error instanceof LockUnavailableError) {
      // A hold-off has one warning of its own, for all its callers.
      this.#emit('unavailable', error.retryAfter ? 'info' : 'warn', { waited, error });
    } else if (error instanceof LockClosedError || (signal?.aborted && error === signal.reason)) {
      this.#emit('cancelled', 'info', { waited, error });
    } else this.#emit('unavailable', 'warn', { waited, error: error as Error });
  }

  /** One part of the hold was given up at `now`. `failure` is why the store did not confirm it. */
  released(now: number, failure?: unknown, detached = false): void {
    this.#releaseFailure ??= failure;
    if (this.#phase !== 'holding' || --this.#partsHeld > 0) return;
    this.#phase = 'over';
    const [fence, heldFor, error] = [this.#fence, now - this.#since, this.#releaseFailure];
    if (error !== undefined) this.#emit('release-unconfirmed', 'warn', { fence, heldFor, error });
    else if (this.#wants(attemptChannels.released)) {
      this.#emit('released', 'info', detached ? { fence, heldFor, detached } : { fence, heldFor });
    }
  }

  lost(error: LockLostError): void {
    if (this.#phase !== 'holding') return;
    this.#phase = 'over';
    this.#emit('lost', 'warn', { fence: this.#fence, heldFor: this.#elapsed, error });
  }

  get #elapsed(): number {
    return this.#runtime.now() - this.#since;
  }

  #wants(channel: { hasSubscribers: boolean }): boolean {
    return this.#runtime.logger !== undefined || channel.hasSubscribers;
  }

  #emit<Type extends AttemptEventType>(type: Type, level: Level, details: Details<Type>): void {
    const channel = attemptChannels[type];
    if (!this.#wants(channel)) return;
    const { logger } = this.#runtime;
    const names = typeof this.#names === 'string' ? [this.#names] : this.#names;
    this.#id ??= ID_PREFIX + ++lastId;
    const { label } = this.#settings.owner;
    const event = { attempt: this.#id, name: names[0], names, label, ...details };
    runIn(this.#context, () => {
      channel.publish(event);
      if (logger) logEvent(logger, level, type, event as unknown as LockEvents[Type]);
    });
  }
}
