import type { LossReason } from '../api/errors.js';
import type { Settings } from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Alarm } from '../runtime/scheduler.js';
import type { Renewed, RenewOptions, Ticket } from '../store/contract.js';
import { backoff, renewalTime, safeUntil, sendingTime } from './timing.js';

const PLAIN_RENEW: RenewOptions = {};

const VANISHED = 'the store no longer has its ticket';

export interface Leaseholder {
  /** The ticket can no longer be relied on. */
  lose(reason: LossReason, problem: string, cause?: unknown): void;
}

/**
 * Renews a holder's ticket, and tells the holder before the store can expire it. That needs no
 * reply: the deadline is counted from when the last confirmed call was sent.
 */
export class Lease implements Alarm {
  dueAt = 0;
  slot = -1;
  /** Until then the store surely has the ticket. */
  safeUntil = 0;
  /** When the caller was given the lock. `maxHold` counts from then. */
  grantedAt = 0;
  settings: Settings;
  readonly #runtime: Runtime;
  readonly #holder: Leaseholder;
  readonly #ticket: Ticket;
  readonly #serial: number;
  /** A `fixed` lease runs out unless it is extended. */
  #phase: 'renewing' | 'fixed' | 'ended';
  /** When the last call that found the ticket in the store was sent. */
  #confirmedAt = 0;
  #failures = 0;
  #lastError: unknown;

  constructor(
    runtime: Runtime,
    holder: Leaseholder,
    { ticket, confirmedAt }: { ticket: Ticket; confirmedAt: number },
    serial: number,
    settings: Settings,
    now: number,
  ) {
    this.safeUntil = safeUntil(confirmedAt, ticket.lease);
    this.grantedAt = now;
    this.settings = settings;
    this.#runtime = runtime;
    this.#holder = holder;
    this.#ticket = ticket;
    this.#serial = serial;
    this.#confirmedAt = confirmedAt;
    this.#phase = settings.renew ? 'renewing' : 'fixed';
    this.#scheduleRenewal(confirmedAt);
  }

  /** Says whether the lease still runs, and tells the holder if it has just run out. */
  check(now: number): boolean {
    const { maxHold } = this.settings;
    if (this.#phase === 'ended') return false;
    if (now >= this.grantedAt + maxHold)
      this.#holder.lose('maxHold', `it reached maxHold, ${maxHold} ms`);
    else if (now >= this.safeUntil) this.#holder.lose('lease', 'its lease ended', this.#lastError);
    else return true;
    return false;
  }

  wake(now: number): void {
    if (!this.check(now)) return;
    const { lease, timeout } = this.settings;
    // Without a reply, the call is sent again then. With one, the alarm is mostly right already.
    this.#wakeAt(Math.min(now + timeout, renewalTime(now, lease)));
    // A renewal for 0 ms only asks whether the ticket is still there.
    const ms = this.#phase === 'renewing' ? lease : 0;
    this.#send(ms).then(
      (answer) => this.#answered(answer, now, ms),
      (error) => this.#failed(error),
    );
  }

  async renew(ms: number): Promise<void> {
    const madeAt = this.#runtime.now();
    this.#answered(await this.#send(ms), madeAt, ms);
  }

  /** Why the store lacks the ticket. Its lease still runs, so it did not expire. */
  explainAbsence(now: number): [reason: LossReason, problem: string] {
    const cause = this.#runtime.store.explainLoss(now - this.#confirmedAt);
    if (cause === 'removed')
      return ['force', 'it was released by force, or deleted from the store'];
    if (cause === 'restart') return ['restart', `${VANISHED} after a restart or failover`];
    return ['unknown', `${VANISHED}, and cannot tell whether it was force or a restart`];
  }

  /** Takes on other `renew` and `maxHold` settings, as if the lock had been granted now. */
  restart(settings: Settings, now: number): void {
    if (!this.check(now)) return;
    this.settings = settings;
    this.grantedAt = now;
    if (settings.renew) this.#wakeAt(this.dueAt);
    else this.stopRenewing();
  }

  stopRenewing(): void {
    if (this.#phase === 'ended') return;
    this.#phase = 'fixed';
    this.#wakeAt(Infinity);
  }

  end(): void {
    this.#phase = 'ended';
    this.#runtime.scheduler.clear(this);
  }

  #send(lease: number): Promise<Renewed> {
    const ticket = lease === this.#ticket.lease ? this.#ticket : { ...this.#ticket, lease };
    return this.#runtime.store.renew(ticket, PLAIN_RENEW);
  }

  #answered(answer: Renewed, madeAt: number, ms: number): void {
    const now = this.#runtime.recent();
    this.#runtime.news.answered();
    if (!this.check(now)) return;
    if (answer.state !== 'held' || answer.serial !== this.#serial) {
      this.#holder.lose(...this.explainAbsence(now));
      return;
    }
    const sentAt = sendingTime(madeAt, answer, now);
    this.#confirmedAt = Math.max(this.#confirmedAt, sentAt);
    this.#failures = 0;
    this.#lastError = undefined;
    this.safeUntil = Math.max(this.safeUntil, safeUntil(sentAt, ms));
    // A short extension must not put off the renewal that is due.
    if (ms >= this.#ticket.lease || this.#phase === 'fixed') this.#scheduleRenewal(sentAt);
  }

  #failed(error: unknown): void {
    const now = this.#runtime.now();
    const { lease, retry } = this.settings;
    if (!this.check(now)) return;
    this.#lastError = error;
    // Even a permanent error, such as a rotated password, may end before the lease does.
    this.#wakeAt(now + Math.min(backoff(retry, ++this.#failures), lease / 10));
    this.#runtime.news.failed(this.#runtime.logger, error);
  }

  #scheduleRenewal(confirmedAt: number): void {
    const renews = this.#phase === 'renewing';
    this.#wakeAt(renews ? renewalTime(confirmedAt, this.#ticket.lease) : Infinity);
  }

  #wakeAt(time: number): void {
    const deadline = Math.min(this.safeUntil, this.grantedAt + this.settings.maxHold);
    this.#runtime.scheduler.set(this, Math.min(time, deadline));
  }
}
