import { setImmediate as drainMicrotasks } from 'node:timers/promises';

export interface Process {
  pausedUntil: number;
  crashed: boolean;
}

interface Event {
  at: number;
  readonly process: Process | undefined;
  readonly action: () => void;
  ref(): Event;
  unref(): Event;
}

const EPOCH = 1_800_000_000_000;

/** Virtual time and seeded chance. Each event belongs to a process, which may be paused or dead. */
export class World {
  now = 0;
  #seed: number;
  #events: Event[] = [];
  #running: Process | undefined;

  constructor(seed: number) {
    this.#seed = Math.imul(seed, 0x9e3779b1);
  }

  /** Mulberry32. */
  readonly random = (): number => {
    this.#seed = (this.#seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#seed ^ (this.#seed >>> 15), this.#seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)] as T;
  }

  /** Without a process, the action is the store's or the network's. */
  after(ms: number, process: Process | undefined, action: () => void): Event {
    const event: Event = {
      at: this.now + ms,
      process,
      action,
      ref: () => event,
      unref: () => event,
    };
    this.#insert(event);
    return event;
  }

  sleep(ms: number, process?: Process): Promise<void> {
    return new Promise((resolve) => this.after(ms, process, resolve));
  }

  as<T>(process: Process | undefined, action: () => T): T {
    const outer = this.#running;
    this.#running = process;
    try {
      return action();
    } finally {
      this.#running = outer;
    }
  }

  /** Runs `start` and all that follows, and says whether it came to rest before `horizon`. */
  async run(
    start: () => void,
    horizon: number,
    onUncaught: (error: unknown) => void,
  ): Promise<boolean> {
    const restore = this.#replaceGlobals();
    process.on('uncaughtException', onUncaught).on('unhandledRejection', onUncaught);
    try {
      this.after(0, undefined, start);
      for (let event = this.#events.shift(); event; event = this.#events.shift()) {
        if (event.at > horizon) return false;
        this.now = event.at;
        if (event.process?.crashed) continue;
        if (event.process && event.process.pausedUntil > this.now) {
          event.at = event.process.pausedUntil;
          this.#insert(event);
          continue;
        }
        this.#running = event.process;
        try {
          event.action();
        } catch (error) {
          onUncaught(error);
        }
        await drainMicrotasks();
      }
      return true;
    } finally {
      restore();
      process.off('uncaughtException', onUncaught).off('unhandledRejection', onUncaught);
    }
  }

  #insert(event: Event): void {
    this.#events.splice(this.#events.findLastIndex(({ at }) => at <= event.at) + 1, 0, event);
  }

  #replaceGlobals(): () => void {
    const replacements: [object, string, unknown][] = [
      [
        globalThis,
        'setTimeout',
        (action: () => void, ms: number) => this.after(Math.max(ms, 1), this.#running, action),
      ],
      [
        globalThis,
        'clearTimeout',
        (timer?: Event) => {
          if (timer) this.#events = this.#events.filter((event) => event !== timer);
        },
      ],
      [performance, 'now', () => this.now],
      [Date, 'now', () => EPOCH + Math.floor(this.now)],
      [Math, 'random', this.random],
      // Core warns of each throw by a logger.
      [process, 'emitWarning', () => {}],
    ];
    const originals = replacements.map(([owner, key]) => Reflect.get(owner, key));
    for (const [owner, key, value] of replacements) Reflect.set(owner, key, value);
    return () => {
      for (const [i, [owner, key]] of replacements.entries()) Reflect.set(owner, key, originals[i]);
    };
  }
}
