import { setImmediate } from '../time.js';
import type { Call } from './wire.js';

/** Large enough to share a script's fixed cost, small enough that Redis and Node work side by side. */
const BATCH_SIZE = 64;
const RESOLVED = Promise.resolve();

export interface BatcherHost {
  /** The calls, as the groups that can each share a script. */
  group(calls: Call[]): Iterable<Call[]>;
  /** Calls back once, just before the calls are answered. */
  send(calls: Call[], onAnswer: () => void): void;
  /** While the store gets to know its server, each script is dear. So only a few go out at once. */
  isWarmingUp(): boolean;
}

/** Gathers the calls of one turn of the event loop, and keeps their order. */
export class Batcher {
  inFlight = 0;
  readonly #host: BatcherHost;
  #pending: Call[] = [];
  #isScheduled = false;

  constructor(host: BatcherHost) {
    this.#host = host;
  }

  add(call: Call): void {
    if (this.#pending.push(call) >= BATCH_SIZE) this.flush();
    else if (!this.#isScheduled) {
      this.#isScheduled = true;
      // A lone caller should not wait for the rest of the turn.
      if (this.inFlight === 0) void RESOLVED.then(this.#endTurn);
      else setImmediate(this.#endTurn);
    }
  }

  flush(): void {
    while (this.#pending.length > 0) {
      if (this.inFlight >= BATCH_SIZE && this.#host.isWarmingUp()) return;
      for (const calls of this.#host.group(this.#pending.splice(0, BATCH_SIZE))) {
        this.inFlight++;
        this.#host.send(calls, this.#answered);
      }
    }
  }

  readonly #answered = (): void => {
    this.inFlight--;
    if (!this.#isScheduled) this.flush();
  };

  readonly #endTurn = (): void => {
    this.#isScheduled = false;
    this.flush();
  };
}
