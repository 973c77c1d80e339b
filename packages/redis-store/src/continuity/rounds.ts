import { runWithoutContext } from '@lockline/core';
import { now } from '../time.js';

/** Resolves to a time at which the server was surely still the primary. */
type RunRound = (copiesToAll: boolean) => Promise<number>;

/** One server's rounds of vouching. They run one at a time, and all who ask meanwhile share the next. */
export class Rounds {
  vouchedAt = -Infinity;
  /** When the latest round began. */
  startedAt = -Infinity;
  running: Promise<void> | undefined;
  readonly #run: RunRound;
  #next: Promise<void> | undefined;
  #nextCopiesToAll = false;

  constructor(run: RunRound) {
    this.#run = run;
  }

  /** A round that begins after this call, and so covers every write that was answered before it. */
  next(copiesToAll: boolean): Promise<void> {
    this.#nextCopiesToAll ||= copiesToAll;
    this.#next ??= (this.running ?? Promise.resolve()).then(this.#start, this.#start);
    return this.#next;
  }

  readonly #start = async (): Promise<void> => {
    const copiesToAll = this.#nextCopiesToAll;
    this.running = this.#next;
    this.#next = undefined;
    this.#nextCopiesToAll = false;
    this.startedAt = now();
    try {
      this.vouchedAt = Math.max(
        await runWithoutContext(() => this.#run(copiesToAll)),
        this.vouchedAt,
      );
    } finally {
      this.running = undefined;
    }
  };
}
