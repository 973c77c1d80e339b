import { LockClosedError, LockLostError, type LossReason } from '../api/errors.js';
import type { Lock } from '../api/lock.js';
import { leaseDuration, type Settings } from '../api/options.js';
import { CallerAbortController } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import type { TicketKeeper } from '../runtime/tickets.js';
import type {
  Admitted,
  Held,
  LeaveOptions,
  Left,
  Ticket,
  TicketNotice,
} from '../store/contract.js';
import type { Report } from '../telemetry/report.js';
import type { Attempt } from './attempt.js';
import { Departure, type OnLeft, PLAIN_LEAVE } from './departure.js';
import { encodeDetached } from './detached.js';
import { Lease, type Leaseholder } from './lease.js';

/**
 * A lock on one name, from its grant to its end. A lost lock is never taken back.
 *
 *   held      → released  `release()`
 *   held      → detached  `detach()`. The ticket stays in the store
 *   held      → lost      the lease or `maxHold` ends, the ticket vanishes, or it is revoked
 *   held      → stopping  `close()` revokes it while a callback runs. The callback is told
 *                         that the lock is lost, but the ticket keeps others out while it winds down
 *   stopping  → lost      the callback returns, or the lease ends
 */
export class Hold implements Lock, TicketKeeper, Leaseholder {
  readonly name: string;
  readonly fence: number;
  readonly key: number;
  readonly #runtime: Runtime;
  readonly #ticket: Ticket;
  readonly #lease: Lease;
  /** Unset until the caller is given the lock, as a call for several names may give it back. */
  #report: Report | undefined;
  #phase: 'held' | 'released' | 'detached' | 'stopping' | 'lost' = 'held';
  #runsCallback = false;
  #loss: LockLostError | undefined;
  #controller: CallerAbortController | undefined;
  /** Tells the other names of a lock on several. Unlike a watcher, it costs no Set. */
  #tellOthers: (() => void) | undefined;
  #watchers: Set<(loss: LockLostError) => void> | undefined;
  #released: Promise<boolean> | undefined;

  constructor(
    runtime: Runtime,
    attempt: Attempt,
    settings: Settings,
    { serial, fence }: Held | Admitted,
    now: number,
  ) {
    this.name = attempt.ticket.name;
    this.fence = fence;
    this.key = attempt.key;
    this.#runtime = runtime;
    this.#ticket = attempt.ticket;
    this.#lease = new Lease(runtime, this, attempt, serial, settings, now);
    runtime.tickets.put(this);
  }

  get fences(): Record<string, number> {
    return { [this.name]: this.fence };
  }

  get held(): boolean {
    return this.isHeldAt(this.#runtime.now());
  }

  get signal(): AbortSignal {
    this.#controller ??= new CallerAbortController();
    if (!this.held && this.#loss) this.#controller.abort(this.#loss);
    return this.#controller.signal;
  }

  /** Why the lock was lost, if it was. */
  get loss(): LockLostError | undefined {
    return this.#loss;
  }

  get lease(): Lease {
    return this.#lease;
  }

  get settings(): Settings {
    return this.#lease.settings;
  }

  isHeldAt(now: number): boolean {
    return this.#phase === 'held' && this.#lease.check(now);
  }

  assertHeld(): void {
    if (this.held) return;
    throw (
      this.#loss ?? new LockLostError(this.name, `it was ${this.#phase}`, undefined, 'released')
    );
  }

  async extend(ms: number = this.#ticket.lease): Promise<void> {
    const lease = leaseDuration('The extension', ms);
    this.assertHeld();
    await this.#runtime.ask(this.name, this.settings.timeout, () => this.#lease.renew(lease));
    this.assertHeld();
  }

  release(): Promise<boolean> {
    return this.leave(PLAIN_LEAVE);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.release();
  }

  detach(): string {
    return encodeDetached([this.handOver()]);
  }

  /** Ends the hold but leaves its ticket in the store. */
  handOver(): Ticket {
    this.assertHeld();
    this.#phase = 'detached';
    this.#letGo();
    this.#report?.released(this.#runtime.now(), undefined, true);
    return this.#ticket;
  }

  leave(options: LeaveOptions, now: number = this.#runtime.now()): Promise<boolean> {
    if (!this.#lease.check(now)) {
      return (this.#released ?? this.#runtime.flushRelease(this.name)).then(() => false);
    }
    this.#phase = this.#phase === 'held' ? 'released' : 'lost';
    this.#released = new Promise((resolve) => {
      this.#depart(options, now, (left, failure) =>
        resolve(this.#phase === 'released' && this.#left(left, failure, now)),
      );
    });
    return this.#released;
  }

  /** Call once `acquired` has been reported, which may itself have led to the loss. */
  reportEndTo(report: Report): void {
    this.#report = report;
    if (this.#loss) report.lost(this.#loss);
  }

  /** From now on a callback works under this lock, and will release it when it returns. */
  enterCallback(): void {
    this.#runsCallback = true;
  }

  tieTo(tellOthers: () => void): void {
    this.#tellOthers = tellOthers;
  }

  watch(onLoss: (loss: LockLostError) => void): void {
    this.#watchers ??= new Set();
    this.#watchers.add(onLoss);
  }

  unwatch(onLoss: (loss: LockLostError) => void): void {
    this.#watchers?.delete(onLoss);
  }

  notice({ type }: TicketNotice): void {
    if (type === 'removed') this.lose('force', 'it was released by force');
    else if (type === 'recheck') this.#lease.wake(this.#runtime.now());
  }

  close(graceOver: boolean): void {
    if (graceOver) this.revoke('close', 'the locker was closed', new LockClosedError(this.name));
  }

  revoke(reason: LossReason, problem: string, cause?: unknown): void {
    if (!this.#runsCallback) this.lose(reason, problem, cause);
    else if (this.#phase === 'held') {
      this.#phase = 'stopping';
      this.#lease.stopRenewing();
      this.#announceLoss(reason, problem, cause);
    }
  }

  lose(reason: LossReason, problem: string, cause?: unknown): void {
    const phase = this.#phase;
    if (phase !== 'held' && phase !== 'stopping') return;
    this.#phase = 'lost';
    this.#lease.end();
    // The holder hears first: only then may the store admit someone else.
    if (phase === 'held') this.#announceLoss(reason, problem, cause);
    this.#depart(PLAIN_LEAVE, this.#runtime.now());
  }

  #depart(options: LeaveOptions, now: number, onLeft?: OnLeft): void {
    const { safeUntil, grantedAt, settings } = this.#lease;
    const keepUntil = grantedAt + (options.keepFor ?? 0);
    new Departure(this.#runtime, this.#ticket, settings, options, safeUntil, keepUntil).start(
      now,
      onLeft,
    );
    this.#letGo();
  }

  #letGo(): void {
    this.#lease.end();
    this.#runtime.forget(this.key);
  }

  /** Says whether the lock was held up to its release. */
  #left(left: Left, failure: unknown, releasedAt: number): boolean {
    // A ticket that ran out while the release was on its way had covered all the work.
    const lost = left === 'gone' && this.#runtime.now() < this.#lease.safeUntil;
    if (lost) this.#announceLoss(...this.#lease.explainAbsence(this.#runtime.now()));
    else this.#report?.released(releasedAt, failure);
    return !lost;
  }

  #announceLoss(reason: LossReason, problem: string, cause?: unknown): void {
    const error = new LockLostError(this.name, problem, cause, reason);
    this.#loss = error;
    this.#tellOthers?.();
    for (const onLoss of this.#watchers ?? []) onLoss(error);
    this.#controller?.abort(error);
    this.#report?.lost(error);
  }
}
