import { LockClosedError, LockUnavailableError, StoreRefusal } from '../api/errors.js';
import type { AnyLogger } from '../api/logger.js';
import type { LockStore, Notice, Subscription } from '../store/contract.js';
import { GuardedStore } from '../store/guarded.js';
import { newsOf, type StoreNews } from '../telemetry/store-news.js';
import { Strays } from '../ticket/strays.js';
import { bounded } from './abort.js';
import { getCallbackScope } from './callback-scope.js';
import { runIn } from './context.js';
import { StoreHealth } from './health.js';
import { Listening } from './listening.js';
import { Scheduler } from './scheduler.js';
import { TicketTable } from './tickets.js';

/** The longest wait, in ms, for the reply to a background release. By then it has been sent. */
const FLUSH_TIMEOUT = 250;

/**
 * What all the calls of one locker share: the store, its notices and the timer.
 *
 *   open     → closing  `close()` is called. Waits are rejected, and holders get their grace
 *   closing  → closed   every ticket has left, or the grace and then `timeout` have passed
 */
export class Runtime {
  readonly store: GuardedStore;
  readonly health: StoreHealth;
  readonly logger: AnyLogger | undefined;
  readonly news: StoreNews;
  readonly scheduler = new Scheduler();
  readonly tickets = new TicketTable();
  readonly strays = new Strays(() => this.#noteProgress());
  readonly #listening = new Listening(
    this.scheduler,
    () => this.#subscribe(),
    () => this.#isIdle(),
  );
  readonly #closing = new AbortController();
  #phase: 'open' | 'closing' | 'closed' = 'open';
  /** Store calls that belong to no ticket in the table, such as releases. */
  #calls = 0;
  #onDrained: (() => void) | undefined;
  /** Keys of the tickets whose callbacks have called `close()`. */
  readonly #closerKeys = new Set<number>();
  /** Resolves when no other ticket or call remains. */
  readonly #othersDrained = Promise.withResolvers<void>();
  #closed: Promise<void> | undefined;

  constructor(store: LockStore, logger: AnyLogger | undefined) {
    this.news = newsOf(store);
    this.store = new GuardedStore(store, (name, reply) => this.strays.trackRelease(name, reply));
    this.health = new StoreHealth(this.store);
    this.logger = logger;
  }

  /** True from the call of `close()` on. */
  get isClosing(): boolean {
    return this.#phase !== 'open';
  }

  /** Aborts when `close()` is called. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  now(): number {
    return this.scheduler.clock.now();
  }

  /** Cheaper than `now`, and perhaps a little behind: see `Clock.recent`. */
  recent(): number {
    return this.scheduler.clock.recent();
  }

  assertOpen(name: string): void {
    if (this.isClosing) throw new LockClosedError(name);
  }

  /** Call before a ticket goes to the store, and `forget` it when nobody keeps it any more. */
  listen(): void {
    if (!this.isClosing) this.#listening.start();
  }

  forget(key: number): void {
    this.tickets.remove(key);
    if (this.isClosing) this.#closerKeys.delete(key);
    this.#noteProgress();
  }

  callStarted(): void {
    this.#calls++;
    this.listen();
  }

  callEnded(): void {
    this.#calls--;
    this.#noteProgress();
  }

  /** Makes one call to the store, bounded by `timeout`. */
  async ask<T>(name: string, timeout: number, call: () => Promise<T>): Promise<T> {
    this.callStarted();
    try {
      return await bounded(call(), timeout, () => this.health.silence(timeout));
    } catch (error) {
      throw error instanceof StoreRefusal ? error : new LockUnavailableError(name, error);
    } finally {
      this.callEnded();
    }
  }

  /** Waits for a background release of `name`: a process may be frozen once its call resolves. */
  async flushRelease(name: string): Promise<void> {
    const reply = this.strays.getLastRelease(name);
    if (reply) await bounded(reply, FLUSH_TIMEOUT, () => {}).catch(() => {});
  }

  /** Inside a callback, it does not wait for the callbacks that have called it, which would deadlock. */
  close(grace: number, timeout: number): Promise<void> {
    const { tickets } = this;
    const callerHolds = (getCallbackScope()?.getHolds() ?? []).filter(
      (hold) => tickets.find(tickets.idOf(hold.key)) === hold,
    );
    // An abort listener may call this again before the first call has returned.
    if (this.#phase === 'open') this.#closed = this.#close(grace, timeout);
    const closed = this.#closed ?? Promise.resolve().then(() => this.#closed);
    if (callerHolds.length === 0) return closed;
    for (const { key } of callerHolds)
      if (tickets.find(tickets.idOf(key))) this.#closerKeys.add(key);
    if (this.#phase === 'closing') this.#noteProgress();
    return Promise.race([closed, this.#othersDrained.promise]);
  }

  async #close(grace: number, timeout: number): Promise<void> {
    this.#phase = 'closing';
    const drained = new Promise<void>((resolve) => {
      this.#onDrained = resolve;
    });
    const drain = (ms: number): Promise<void> => bounded(drained, ms, () => {}).catch(() => {});
    this.#closing.abort();
    // Newest first, so that no waiter is admitted on its way out.
    for (const keeper of [...this.tickets].reverse()) keeper.close(false);
    this.#noteProgress();
    if (grace > 0) await drain(grace);
    for (const keeper of this.tickets) keeper.close(true);
    // This has a bound because a callback may ignore its signal.
    await drain(timeout);
    this.#phase = 'closed';
    this.#listening.stop();
    this.store.close();
  }

  #isIdle(): boolean {
    return this.tickets.size === 0 && this.#calls === 0 && this.strays.isEmpty;
  }

  #noteProgress(): void {
    if (this.#calls > 0) return;
    if (this.isClosing && this.tickets.size === this.#closerKeys.size)
      this.#othersDrained.resolve();
    if (this.tickets.size > 0) return;
    if (this.#phase === 'closing') this.#onDrained?.();
    // A release that came after the close may have made the store connect again.
    else if (this.#phase === 'closed') this.store.close();
    else if (this.strays.isEmpty) this.#listening.stopSoon();
  }

  #subscribe(): Subscription {
    this.health.connectionError = undefined;
    // A store may keep the context of its subscriber, which should not be the first caller's.
    return runIn(undefined, () => this.store.listen((notice) => this.#route(notice)));
  }

  #route(notice: Notice): void {
    const { tickets } = this;
    if (notice.type === 'connection') this.health.connectionError = notice.error;
    else if (notice.type === 'guard-off') this.news.guardOff(this.logger, notice);
    else if (notice.type === 'hold-off') this.news.holdOff(this.logger, notice.left);
    else if (notice.type === 'recheck-all') {
      for (const keeper of tickets)
        keeper.notice({ type: 'recheck', id: tickets.idOf(keeper.key) });
    } else tickets.find(notice.id)?.notice(notice);
  }
}
