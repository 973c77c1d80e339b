import { now } from '../time.js';
import type { Server } from './server.js';

/** How often a server in use is asked for its facts again, its eviction policy among them. */
const FACTS_INTERVAL = 1_000;
/** A description this old errs only towards a longer hold-off. */
const DESCRIPTION_LASTS = 100;
const LONG_OVER = -60_000;

/** The servers that a store has met: one, or one for each shard. */
export class KnownServers {
  /** The description of no server, which makes any script send its facts. */
  readonly none: string;
  readonly #byToken = new Map<string, Server>();
  #fenceFloor = 0;
  #description = '';
  #describedAt = -Infinity;

  constructor(allowEviction: boolean) {
    this.none = allowEviction ? 'A' : '-';
  }

  get isEmpty(): boolean {
    return this.#byToken.size === 0;
  }

  get all(): Server[] {
    return [...this.#byToken.values()];
  }

  find(token: string): Server | undefined {
    return this.#byToken.get(token);
  }

  /** Adds the server, or takes note that it has changed. */
  put(server: Server): void {
    this.#byToken.set(server.sighting.token, server);
    this.#describedAt = -Infinity;
  }

  forget(server: Server): void {
    if (this.find(server.sighting.token) === server) this.#byToken.delete(server.sighting.token);
    this.#describedAt = -Infinity;
  }

  /** From now on, scripts without a state key issue only higher fences, on any server. */
  raiseFenceFloor(fence: number): void {
    this.#fenceFloor = Math.max(this.#fenceFloor, fence);
    this.#describedAt = -Infinity;
  }

  /** What a script needs to know of them: see lua/check-server.lua. */
  describe(at: number = now()): string {
    if (at - this.#describedAt < DESCRIPTION_LASTS) return this.#description;
    const entries = this.all.map(({ sighting, keysExpire, holdOffEndsAt, topFence }) => {
      const letter = keysExpire ? 'E' : 'K';
      const isStale = at - sighting.sentAt > FACTS_INTERVAL;
      const left = Math.ceil(Math.max(holdOffEndsAt - at, LONG_OVER));
      return ` ${sighting.token}=${isStale ? letter.toLowerCase() : letter}${left},${topFence}`;
    });
    const floor = this.#fenceFloor > 0 ? ` >${this.#fenceFloor}` : '';
    this.#describedAt = at;
    this.#description = `${this.none}${entries.join('')}${floor}`;
    return this.#description;
  }
}
