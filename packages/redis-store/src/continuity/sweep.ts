import { isDenied } from '../connection/errors.js';
import type { ScriptRunner } from '../connection/script.js';
import { escapeGlob } from '../formats/key-text.js';
import type { Keyspace } from '../formats/keyspace.js';
import { scan } from '../reading/scan.js';
import { now } from '../time.js';
import type { Guards } from './guards.js';
import type { Server } from './server.js';

const STEP_INTERVAL = 1_000;
const DENIED_INTERVAL = 60_000;
/** After a step that removes this many, there are probably more, so the next follows at once. */
const MANY_DEAD = 10;

export interface SweepParts {
  readonly via: ScriptRunner;
  readonly keyspace: Keyspace;
  /** What the client puts before keys, though not before a pattern. */
  readonly keyPrefix: string;
  readonly guards: Guards;
  /** Removes the lock's keys if it is dead, and says whether it did. */
  tidy(name: string): Promise<boolean>;
}

/**
 * Where keys have no TTL (see eviction.ts), crashed holders and finished `runOnce` runs leave them
 * behind. They block nobody, but take memory. So a store in use walks the keys, a step each second.
 */
export class Sweep {
  readonly #parts: SweepParts;
  readonly #progress = new WeakMap<Server, { cursor: string; nextStepAt: number }>();
  readonly #stepsInFlight = new WeakMap<Server, Promise<void>>();

  constructor(parts: SweepParts) {
    this.#parts = parts;
  }

  /** Takes a step if one is due, or waits for the one in flight. It never rejects. */
  advance(server: Server): Promise<void> {
    const step =
      this.#stepsInFlight.get(server) ??
      this.#stepIfDue(server).finally(() => this.#stepsInFlight.delete(server));
    this.#stepsInFlight.set(server, step);
    return step;
  }

  async #stepIfDue(server: Server): Promise<void> {
    if (server.keysExpire || server.refusal) return;
    // Any number is a place in the walk. If all began at 0, short-lived processes would never get far.
    const progress = this.#progress.get(server) ?? {
      cursor: `${Math.floor(Math.random() * 2 ** 32)}`,
      nextStepAt: 0,
    };
    this.#progress.set(server, progress);
    if (now() < progress.nextStepAt) return;
    progress.nextStepAt = now() + DENIED_INTERVAL;
    try {
      let removed: number;
      do [progress.cursor, removed] = await this.#step(server, progress.cursor);
      while (removed >= MANY_DEAD);
      this.#parts.guards.set(server, 'sweep');
    } catch (error) {
      if (isDenied(error)) {
        const reason = `SCAN failed (${(error as Error).message}), so dead locks' keys stay`;
        this.#parts.guards.set(server, 'sweep', reason);
        return;
      }
    }
    progress.nextStepAt = now() + STEP_INTERVAL;
  }

  async #step(server: Server, cursor: string): Promise<[cursor: string, removed: number]> {
    const { via, keyspace, keyPrefix, tidy } = this.#parts;
    const { format } = keyspace;
    const prefix = keyPrefix + keyspace.prefix;
    const filters = ['MATCH', `${escapeGlob(prefix)}*`, 'TYPE', format.keyType];
    const [next, keys] = await scan(via, keyspace.keysNear(server.name), cursor, filters);
    const names = keys.flatMap((key) => format.nameOf(key.slice(prefix.length)) ?? []);
    const removals = await Promise.all(names.map(tidy));
    return [next, removals.filter(Boolean).length];
  }
}
