import { reasonOf } from '../api/errors.js';
import type { Settings } from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Alarm } from '../runtime/scheduler.js';
import type { LeaveOptions, Left, Ticket } from '../store/contract.js';
import { backoff } from './timing.js';

export const PLAIN_LEAVE: LeaveOptions = {};

/** Ms for which a permanent error is retried, as it may be a password that is being rotated. */
const PERMANENT_ERROR_TIMEOUT = 60_000;

/** `failure` is why the store gave no answer, if it gave none. */
export type OnLeft = (left: Left, failure: unknown) => void;

/**
 * Takes a ticket out of its line. The releasing caller, and `close()`, wait for the first call only.
 *
 *   awaited     → done        the store answers
 *   awaited     → background  the call fails, `timeout` passes, or the store stays down
 *   background  → done        a repeated call is answered, the ticket has expired anyway, a permanent
 *                             error persists, or the locker closes
 */
export class Departure implements Alarm {
  dueAt = 0;
  slot = -1;
  readonly #runtime: Runtime;
  readonly #ticket: Ticket;
  readonly #settings: Settings;
  readonly #options: LeaveOptions;
  /** Until when the store surely has the ticket. */
  readonly #safeUntil: number;
  /** When the `keepFor` period ends. */
  readonly #keepUntil: number;
  #phase: 'awaited' | 'background' | 'done' = 'awaited';
  #report: OnLeft | undefined;
  #startedAt = 0;
  #failures = 0;

  constructor(
    runtime: Runtime,
    ticket: Ticket,
    settings: Settings,
    options: LeaveOptions,
    safeUntil: number,
    keepUntil = 0,
  ) {
    this.#runtime = runtime;
    this.#ticket = ticket;
    this.#settings = settings;
    this.#options = options;
    this.#safeUntil = safeUntil;
    this.#keepUntil = keepUntil;
  }

  /** `report` hears how the first call went. Without it, the caller has already moved on. */
  start(now: number, report?: OnLeft): void {
    const runtime = this.#runtime;
    this.#report = report;
    this.#startedAt = now;
    if (report) runtime.scheduler.ref();
    else this.#noteStray();
    runtime.callStarted();
    runtime.scheduler.set(this, runtime.health.nextLook(now, now + this.#settings.timeout));
    this.#send();
  }

  wake(now: number): void {
    const { scheduler, health, isClosing } = this.#runtime;
    if (this.#phase === 'awaited') {
      const deadline = this.#startedAt + this.#settings.timeout;
      if (now >= deadline || health.staysDown(this.#startedAt, now)) {
        this.#failed(health.silence(now - this.#startedAt));
      } else scheduler.set(this, health.nextLook(now, deadline));
    } else if (now >= Math.max(this.#safeUntil, this.#keepUntil) || isClosing)
      this.#finish('unknown');
    else {
      scheduler.set(this, now + this.#settings.timeout);
      this.#send();
    }
  }

  #send(options = this.#options): void {
    this.#runtime.store.leave(this.#ticket, options).then(
      (left) => {
        const duration = options.restore ? 0 : this.#getRestoreDuration(left);
        if (duration > 0)
          this.#send({ ...options, restore: { duration, owner: this.#ticket.owner } });
        else this.#finish(options.restore ? 'unknown' : left);
      },
      (error) => this.#failed(reasonOf(error)),
    );
  }

  /**
   * A finished run whose ticket may have expired in an outage is recorded by a second call. The
   * first cannot carry the duration, because it may wait in the client's queue for the whole outage.
   */
  #getRestoreDuration(left: Left): number {
    if (!this.#options.keepFor || left === 'left' || this.#phase === 'done') return 0;
    const now = this.#runtime.now();
    const wasRemoved = left === 'gone' && this.#phase === 'awaited' && now < this.#safeUntil;
    return wasRemoved ? 0 : Math.floor(this.#keepUntil - now);
  }

  #failed(error: unknown): void {
    const runtime = this.#runtime;
    const isRetryOver =
      runtime.now() - this.#startedAt > PERMANENT_ERROR_TIMEOUT && runtime.store.isPermanent(error);
    if (runtime.isClosing || isRetryOver) this.#finish('unknown', error);
    if (this.#phase === 'done') return;
    this.#noteStray();
    runtime.scheduler.set(this, runtime.now() + backoff(this.#settings.retry, ++this.#failures));
    this.#moveTo('background', 'unknown', error);
  }

  /** The ticket of a finished `runOnce` is meant to stay, so it is no stray. */
  #noteStray(): void {
    if (!this.#options.keepFor) this.#runtime.strays.add(this.#ticket);
  }

  #finish(left: Left, failure?: unknown): void {
    const { scheduler, strays } = this.#runtime;
    scheduler.clear(this);
    if (!strays.isEmpty) strays.delete(this.#ticket);
    this.#moveTo('done', left, failure);
  }

  #moveTo(phase: 'background' | 'done', left: Left, failure: unknown): void {
    const wasAwaited = this.#phase === 'awaited';
    this.#phase = phase;
    if (!wasAwaited) return;
    if (this.#report) this.#runtime.scheduler.unref();
    this.#report?.(left, failure);
    this.#runtime.callEnded();
  }
}
