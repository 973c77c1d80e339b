import { warnOf } from '../api/errors.js';
import { MAX_DURATION } from '../api/options.js';
import { Clock } from './clock.js';
import { AlarmHeap, type Timed } from './heap.js';
import { Timer } from './timer.js';

/** No later than the first look at an unanswered release, so that a release need not reset it. */
const FIRST_DELAY = 100;

/** Something that the scheduler wakes. */
export interface Alarm extends Timed {
  wake(now: number): void;
}

/** All of a locker's deadlines behind one timer. */
export class Scheduler {
  readonly clock = new Clock();
  readonly #alarms = new AlarmHeap<Alarm>();
  readonly #timer = new Timer(() => this.#wakeDue());
  /** No alarm is due before this. */
  #timerAt = Infinity;
  #awaited = 0;

  set(alarm: Alarm, dueAt: number): void {
    this.#alarms.put(alarm, dueAt);
    if (!this.#timer.willFire) {
      // A first timer that is early costs one idle wake-up, and saves setting it again for each lock.
      this.#arm(Math.min(dueAt, this.#timerAt, this.clock.now() + FIRST_DELAY));
    } else if (dueAt < this.#timerAt) this.#arm(dueAt);
  }

  clear(alarm: Alarm): void {
    this.#alarms.remove(alarm);
    if (this.#alarms.isEmpty) this.#disarm();
  }

  /** The timer keeps the process alive only while a caller awaits something, never for renewal. */
  ref(): void {
    if (this.#awaited++ === 0) this.#timer.keepAlive(true);
  }

  unref(): void {
    if (--this.#awaited === 0) this.#timer.keepAlive(false);
  }

  #arm(dueAt: number): void {
    this.#timerAt = dueAt;
    this.#timer.set(Math.min(Math.max(Math.ceil(dueAt - this.clock.now()), 1), MAX_DURATION));
  }

  #disarm(): void {
    this.#timer.clear();
    this.#timerAt = Infinity;
  }

  #wakeDue(): void {
    const now = this.clock.now();
    const alarms = this.#alarms;
    alarms.sort();
    for (let alarm = alarms.first; alarm && alarm.dueAt <= now; alarm = alarms.first) {
      alarms.remove(alarm);
      try {
        alarm.wake(now);
      } catch (error) {
        // Every other holder counts on this timer to learn that its lease has ended.
        warnOf('a timer', error);
      }
    }
    alarms.sort();
    if (alarms.first) this.#arm(alarms.first.dueAt);
    else this.#disarm();
  }
}
