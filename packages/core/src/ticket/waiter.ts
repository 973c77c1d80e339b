import {
  HoldOffError,
  LockClosedError,
  LockError,
  LockLostError,
  LockUnavailableError,
  reasonOf,
  rejectInCaller,
  StoreRefusal,
} from '../api/errors.js';
import { onAbort } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Alarm } from '../runtime/scheduler.js';
import type { TicketKeeper } from '../runtime/tickets.js';
import {
  type Admitted,
  type Busy,
  type Held,
  MAX_WAITING_LEASE,
  type Standing,
  type TicketNotice,
  type Waiting,
} from '../store/contract.js';
import { requireLimit } from '../store/features.js';
import { Report } from '../telemetry/report.js';
import type { Acquisition } from './acquisition.js';
import { type Approach, Attempt } from './attempt.js';
import { Hold } from './hold.js';
import { backoff, jittered, renewalTime, safeUntil, sendingTime } from './timing.js';

type Resolve = (outcome: Hold | null | Promise<never>) => void;

/**
 * Asks the store for one name until it is granted, and makes one call at a time.
 *
 *   asking  → queued  the ticket waits in line
 *   asking  → paused  the call failed, or the lock is busy and the ticket has no place in line
 *   queued  → asking  the ticket is due for renewal, an expiry may have admitted it, or a notice came
 *   paused  → asking  the pause is over
 *   any     → done    a grant, a try that finds the lock busy, an error that cannot pass, the end of
 *                     the wait, the caller's signal, or `close()`
 */
export class Waiter implements Alarm, TicketKeeper {
  dueAt = 0;
  slot = -1;
  readonly #runtime: Runtime;
  readonly #acquisition: Acquisition;
  readonly #resolve: Resolve;
  /** Unset if this is one name of several, whose attempt is reported as a whole. */
  readonly #report: Report | undefined;
  #phase: 'asking' | 'queued' | 'paused' | 'done' = 'paused';
  #attempt: Attempt;
  /** The latest call. A reply to any other is late. */
  #call: Promise<Standing> | undefined;
  #askedAt = 0;
  /** A notice that came while asking. The reply may be the older news. */
  #overtaking: TicketNotice | undefined;
  /** Why the last answer was no use. While it is set, the lock must not be reported as busy. */
  #failure: unknown;
  #failures = 0;
  /** Set if the latest call went out while an earlier ticket of this Waiter may have blocked it. */
  #doubt: Error | undefined;
  #ignoreSignal: (() => void) | undefined;

  constructor(
    runtime: Runtime,
    name: string,
    acquisition: Acquisition,
    approach: Approach,
    resolve: Resolve,
  ) {
    const { settings, report, startedAt } = acquisition;
    this.#runtime = runtime;
    this.#acquisition = acquisition;
    this.#resolve = resolve;
    this.#report = report ? undefined : new Report(runtime, name, settings, startedAt);
    this.#attempt = new Attempt(runtime, name, settings, approach);
  }

  get key(): number {
    return this.#attempt.key;
  }

  /** Throws if the attempt is refused before the store is asked. */
  start(): void {
    const runtime = this.#runtime;
    const acquisition = this.#acquisition;
    const { signal, limit } = acquisition.settings;
    try {
      requireLimit(runtime.store, limit);
      signal?.throwIfAborted();
      runtime.assertOpen(this.#name);
    } catch (error) {
      this.#report?.failed(error);
      throw error;
    }
    if (signal) this.#ignoreSignal = onAbort(signal, () => this.#fail(signal.reason));
    runtime.tickets.put(this);
    runtime.scheduler.ref();
    runtime.listen();
    // The acquisition's start will do for its first Waiter, and saves reading the clock.
    const now = acquisition.waiter ? runtime.recent() : acquisition.startedAt;
    acquisition.waiter = this;
    this.#ask(now);
  }

  wake(now: number): void {
    const { health } = this.#runtime;
    const { endsAt, settings } = this.#acquisition;
    if (now >= endsAt) this.#giveUp(now);
    else if (this.#phase !== 'asking') this.#ask(now);
    else if (now >= this.#askedAt + settings.timeout || health.staysDown(this.#askedAt, now)) {
      this.#failed(health.silence(now - this.#askedAt));
    } else this.#awaitAnswer(now);
  }

  notice(notice: TicketNotice): void {
    const now = this.#runtime.now();
    if (this.#phase === 'done') return;
    if (notice.type === 'admitted' && this.#attempt.isGrantedBy(notice, now))
      this.#grant(notice, now);
    else if (this.#phase === 'asking') this.#overtaking = notice;
    else if (this.#attempt.serial !== undefined) this.#ask(now);
  }

  close(): void {
    this.#fail(new LockClosedError(this.#name));
  }

  /** The error for a caller who gives up at `now`, after `wait` ms. */
  errorAt(now: number, wait?: number): Error {
    const failure = this.#failure ?? this.#attempt.strayFailure();
    return this.#acquisition.errorAtEnd(this.#name, failure, this.#silentFor(now), wait);
  }

  #silentFor(now: number): number {
    return this.#phase === 'asking' ? now - this.#askedAt : 0;
  }

  get #name(): string {
    return this.#attempt.ticket.name;
  }

  #ask(now: number): void {
    if (this.#phase === 'done') return;
    const attempt = this.#attempt;
    const creates = attempt.serial === undefined;
    this.#phase = 'asking';
    this.#askedAt = now;
    this.#overtaking = undefined;
    this.#doubt = attempt.strayFailure();
    this.#awaitAnswer(now);
    const call = attempt.send(this.#acquisition.contended);
    this.#call = call;
    call.then(
      (standing) => {
        if (this.#phase === 'asking' && call === this.#call) this.#answered(standing);
        else if (creates) attempt.answeredLate(standing);
      },
      (error) => {
        if (this.#phase === 'asking' && call === this.#call) this.#failed(error);
      },
    );
  }

  /** Only a caller who will not wait gains from hearing early that the store is down. */
  #awaitAnswer(now: number): void {
    const { wait, timeout } = this.#acquisition.settings;
    const deadline = this.#askedAt + timeout;
    this.#wakeAt(wait === 0 ? this.#runtime.health.nextLook(now, deadline) : deadline);
  }

  #answered(standing: Standing): void {
    const now = this.#runtime.recent();
    this.#phase = 'paused';
    if (standing.state === 'held') this.#held(standing, now);
    else if (standing.state === 'waiting') this.#queued(standing, now);
    else if (standing.state === 'busy') this.#busy(standing, now);
    else this.#gone(now);
    this.#runtime.news.answered();
  }

  #held(held: Held, now: number): void {
    const attempt = this.#attempt;
    const { lease } = attempt.ticket;
    attempt.confirmedAt = sendingTime(this.#askedAt, held, now);
    if (now >= safeUntil(attempt.confirmedAt, lease)) {
      attempt.serial = undefined;
      this.#failed(new Error(`the grant took longer to arrive than its lease, ${lease} ms`));
    } else this.#grant(held, now);
  }

  #queued(waiting: Waiting, now: number): void {
    const attempt = this.#attempt;
    const { lease, retry } = this.#acquisition.settings;
    this.#phase = 'queued';
    attempt.serial = waiting.serial;
    attempt.confirmedAt = sendingTime(this.#askedAt, waiting, now);
    const renewAt = renewalTime(attempt.confirmedAt, Math.min(lease, MAX_WAITING_LEASE));
    const recheckIn = Math.min(
      waiting.recheckIn + 1,
      waiting.poll || this.#doubt ? retry : Infinity,
    );
    this.#noteBlocker(waiting, now);
    this.#wakeAt(Math.min(renewAt, now + recheckIn));
    this.#reportWaiting(waiting);
    if (this.#overtaking) this.notice(this.#overtaking);
  }

  #busy(busy: Busy, now: number): void {
    const { wait, retry } = this.#acquisition.settings;
    this.#attempt.turnedAway(busy);
    if (busy.contested) {
      this.#contested(busy, now);
      return;
    }
    this.#noteBlocker(busy, now);
    if (this.#attempt.approach === 'try' && this.#failure === undefined) {
      this.#end();
      this.#resolve(null);
      this.#report?.busy(busy.blocker);
    } else if (wait === 0) this.#giveUp(now);
    else {
      this.#newAttempt();
      this.#wakeAt(now + Math.max(busy.retryIn ?? 0, jittered(retry)));
      this.#reportWaiting(busy);
    }
    if (busy.blocker === 'hold-off' && busy.retryIn) {
      this.#runtime.news.holdOff(this.#runtime.logger, Math.ceil(busy.retryIn));
    }
  }

  /** Nobody is known to have the lock, so even a try asks again. */
  #contested({ retryIn }: Busy, now: number): void {
    const { settings, endsAt } = this.#acquisition;
    this.#failure = new Error('nobody is known to hold it, but other tickets are in the way');
    this.#newAttempt();
    if (retryIn === 0 && now < endsAt) this.#ask(now);
    else this.#wakeAt(now + jittered(backoff(settings.retry, ++this.#failures)));
  }

  #gone(now: number): void {
    if (this.#attempt.adopts) {
      this.#fail(new LockLostError(this.#name, 'it has expired or was already adopted'));
    } else {
      this.#newAttempt();
      this.#ask(now);
    }
  }

  #noteBlocker(answer: Waiting | Busy, now: number): void {
    const { blocker } = answer;
    this.#failures = 0;
    if (blocker === 'hold-off') {
      // Nobody may be holding the lock at all, so this must not read as busy.
      // A waiter is told only when to ask again, which may be before the hold-off ends.
      const left =
        answer.state === 'busy'
          ? answer.retryIn
          : Math.max(answer.recheckIn, this.#runtime.news.holdOffLeft);
      this.#failure = new HoldOffError(left === undefined ? undefined : now + left);
      return;
    }
    this.#failure = this.#doubt;
    if (this.#doubt) return;
    this.#acquisition.contended = true;
    this.#acquisition.blocker = blocker;
  }

  #reportWaiting({ blocker }: Waiting | Busy): void {
    (this.#report ?? this.#acquisition.report)?.waiting(blocker);
  }

  #failed(error: unknown): void {
    const runtime = this.#runtime;
    const { wait, retry } = this.#acquisition.settings;
    this.#phase = 'paused';
    this.#failure = reasonOf(error);
    if (error instanceof StoreRefusal) {
      this.#attempt.inUse = false;
      this.#fail(error);
      return;
    }
    if (wait === 0 || runtime.store.isPermanent(error)) this.#unavailable(this.#failure);
    else {
      // A ticket that is known to be in line keeps its place.
      if (this.#attempt.serial === undefined) this.#newAttempt();
      this.#wakeAt(runtime.now() + backoff(retry, ++this.#failures));
    }
    runtime.news.failed(this.#acquisition.outageLogger ?? runtime.logger, this.#failure);
  }

  #newAttempt(): void {
    const { tickets } = this.#runtime;
    const { key } = this;
    this.#attempt = this.#attempt.next();
    if (this.key === key) return;
    tickets.put(this);
    tickets.remove(key);
  }

  #grant(grant: Held | Admitted, now: number): void {
    // The Hold takes this Waiter's place in the table of tickets.
    const hold = new Hold(this.#runtime, this.#attempt, this.#acquisition.settings, grant, now);
    this.#stop();
    this.#resolve(hold);
    if (!this.#report) return;
    this.#report.acquired(hold.fence, now);
    hold.reportEndTo(this.#report);
  }

  #giveUp(now: number): void {
    const { news, health, logger } = this.#runtime;
    const silentFor = this.#silentFor(now);
    this.#fail(this.errorAt(now));
    if (silentFor >= this.#acquisition.settings.timeout)
      news.failed(logger, health.silence(silentFor));
  }

  #unavailable(cause: unknown): void {
    this.#fail(new LockUnavailableError(this.#name, cause));
  }

  #fail(error: unknown): void {
    if (this.#phase === 'done') return;
    this.#end();
    // A signal's reason is the caller's own, and keeps its stack.
    const isOurs =
      error instanceof LockError && error !== this.#acquisition.settings.signal?.reason;
    this.#resolve(isOurs ? rejectInCaller(error) : Promise.reject(error));
    this.#report?.failed(error);
  }

  /** Ends without a grant. */
  #end(): void {
    this.#stop();
    this.#attempt.abandon();
    this.#runtime.forget(this.key);
  }

  #stop(): void {
    const { scheduler } = this.#runtime;
    this.#phase = 'done';
    this.#ignoreSignal?.();
    scheduler.clear(this);
    scheduler.unref();
  }

  #wakeAt(time: number): void {
    this.#runtime.scheduler.set(this, Math.min(time, this.#acquisition.endsAt));
  }
}
