/* News of a store. Every caller meets it, and so may many lockers, but people need it once. */
import { messageOf } from '../api/errors.js';
import { type LockEvents, type StoreEventType, storeChannels } from '../api/events.js';
import { type AnyLogger, log } from '../api/logger.js';
import { MAX_DURATION } from '../api/options.js';
import { runIn } from '../runtime/context.js';
import { Timer } from '../runtime/timer.js';

/** An answer from the last moments of a hold-off may arrive this long after its end. */
const LATE_ANSWER = 250;
/** With one shard down, calls fail and succeed by turns. An outage is announced this seldom. */
const OUTAGE_INTERVAL = 10_000;
/** A locker for each request may bring a logger for each, and an outage may last for days. */
const MOST_LOGGERS = 16;

const newsByStore = new WeakMap<object, StoreNews>();

export function newsOf(store: object): StoreNews {
  const news = newsByStore.get(store) ?? new StoreNews();
  newsByStore.set(store, news);
  return news;
}

export class StoreNews {
  readonly #guardsOff = new Map<string, Warning>();
  readonly #holdOffTimer = new Timer(() => this.#endHoldOff());
  #holdOff: Warning | undefined;
  #holdOffEndsAt = -Infinity;
  #outage: Warning | undefined;
  #lastOutageAt = -Infinity;

  /** Ms left of the longest hold-off that anyone has heard of, or 0. */
  get holdOffLeft(): number {
    return Math.max(this.#holdOffEndsAt - performance.now(), 0);
  }

  guardOff(logger: AnyLogger | undefined, { guard, reason }: LockEvents['guard-off']): void {
    const message = `The lock store's ${guard} guard is off: ${reason}`;
    const warning = this.#guardsOff.get(message) ?? new Warning();
    this.#guardsOff.set(message, warning);
    warning.give(logger, 'guard-off', { guard, reason }, message);
  }

  holdOff(logger: AnyLogger | undefined, retryAfter: number): void {
    const endsAt = performance.now() + retryAfter;
    if (!this.#holdOff && endsAt < this.#holdOffEndsAt + LATE_ANSWER) return;
    if (endsAt > this.#holdOffEndsAt) {
      this.#holdOffEndsAt = endsAt;
      this.#holdOffTimer.set(Math.min(retryAfter, MAX_DURATION));
    }
    this.#holdOff ??= new Warning();
    const message = `A lock server has restarted or failed over, and admits nobody for ${retryAfter} ms`;
    this.#holdOff.give(logger, 'hold-off', { retryAfter }, message);
  }

  failed(logger: AnyLogger | undefined, error: unknown): void {
    if (!this.#outage) {
      if (performance.now() < this.#lastOutageAt + OUTAGE_INTERVAL) return;
      this.#lastOutageAt = performance.now();
      this.#outage = new Warning();
    }
    const message = `The lock store is failing: ${messageOf(error)}`;
    this.#outage.give(logger, 'outage', { error }, message);
  }

  answered(): void {
    const outage = this.#outage;
    if (!outage) return;
    this.#outage = undefined;
    outage.lift('outage-ended', 'The lock store answers again');
  }

  #endHoldOff(): void {
    const holdOff = this.#holdOff;
    this.#holdOff = undefined;
    holdOff?.lift('hold-off-ended', "The lock server's hold-off has ended");
  }
}

/** Goes once to its channel and once to each logger, however often it is given. */
class Warning {
  readonly #since = performance.now();
  readonly #told = new WeakSet<object>();
  /** Those that will hear of its end. */
  readonly #loggers: WeakRef<AnyLogger>[] = [];

  give<Type extends StoreEventType>(
    logger: AnyLogger | undefined,
    type: Type,
    event: LockEvents[Type],
    message: string,
  ): void {
    const channel = storeChannels[type];
    if (channel.hasSubscribers && this.#isNewTo(channel)) {
      runIn(undefined, () => channel.publish(event));
    }
    if (!logger || !this.#isNewTo(logger)) return;
    if (this.#loggers.length < MOST_LOGGERS) this.#loggers.push(new WeakRef(logger));
    runIn(undefined, () => log(logger, 'warn', event, message));
  }

  lift(type: 'outage-ended' | 'hold-off-ended', message: string): void {
    const event = { lasted: performance.now() - this.#since };
    runIn(undefined, () => {
      storeChannels[type].publish(event);
      for (const logger of this.#loggers.flatMap((it) => it.deref() ?? [])) {
        log(logger, 'warn', event, message);
      }
    });
  }

  #isNewTo(listener: object): boolean {
    return !this.#told.has(listener) && Boolean(this.#told.add(listener));
  }
}
