/*
 * What is behind the client, which decides what one script may touch.
 *
 *   unknown     One name to a script, with the state key. That is right behind any proxy, which
 *               sends a script to the shard of its first key: each shard then has its own state.
 *   one-server  Many names to a script. A census found a single server, or Sentinel implies it.
 *   proxy       As for unknown, but a census found several servers, so there is no more to learn.
 *   slots       One name to a script and no state key, because a script's keys must share a slot.
 */
import { randomBytes } from 'node:crypto';
import type { RedisDriver } from '../driver.js';
import { now } from '../time.js';
import type { Call } from './wire.js';

/** A shard with a tenth of the keys is missed once in 700,000 censuses. */
const CENSUS_SIZE = 128;
/** A store that seldom has several names to send at once never pays for a census. */
const SCRIPTS_WORTH_A_CENSUS = 32;
const CENSUS_RETRY = 5_000;

/** The servers that answer for names that nobody uses, and that spread over every shard. */
export async function census<T>(serverOf: (name: string) => Promise<T>): Promise<Set<T>> {
  const ask = (): Promise<T> => serverOf(randomBytes(12).toString('hex'));
  // One goes ahead, so that the script is loaded before the rest.
  const first = await ask();
  return new Set([first, ...(await Promise.all(Array.from({ length: CENSUS_SIZE - 1 }, ask)))]);
}

export class Sharding {
  isCounting = false;
  readonly #initial: 'unknown' | 'one-server' | 'slots';
  readonly #serverOf: (name: string) => Promise<string>;
  #kind: 'unknown' | 'one-server' | 'proxy' | 'slots';
  #extraScripts = 0;
  #nextCensusAt = 0;

  constructor(driver: RedisDriver, serverOf: (name: string) => Promise<string>) {
    this.#initial = driver.cluster ? 'slots' : driver.sentinel ? 'one-server' : 'unknown';
    this.#kind = this.#initial;
    this.#serverOf = serverOf;
  }

  get isOneServer(): boolean {
    return this.#kind === 'one-server';
  }

  get hasStateKey(): boolean {
    return this.#kind !== 'slots';
  }

  /** Redis has refused a script because its keys lie in different slots. */
  keepToSlots(): void {
    this.#kind = 'slots';
  }

  /** Another server answers now, and may have company. */
  reconsider(): void {
    if (this.isOneServer) this.#kind = this.#initial;
  }

  group(calls: Call[]): Iterable<Call[]> {
    if (this.isOneServer || calls.length === 1) return [calls];
    const byName = new Map<string, Call[]>();
    for (const call of calls) {
      const { name } = call.ticket;
      if (!byName.get(name)?.push(call)) byName.set(name, [call]);
    }
    if (this.#kind === 'unknown') {
      this.#extraScripts += byName.size - 1;
      if (this.#extraScripts >= SCRIPTS_WORTH_A_CENSUS) void this.#takeCensus();
    }
    return byName.values();
  }

  async #takeCensus(): Promise<void> {
    if (this.isCounting || now() < this.#nextCensusAt) return;
    this.isCounting = true;
    try {
      const servers = await census(this.#serverOf);
      if (this.#kind === 'unknown') this.#kind = servers.size > 1 ? 'proxy' : 'one-server';
    } catch {
      this.#nextCensusAt = now() + CENSUS_RETRY;
    } finally {
      this.isCounting = false;
    }
  }
}
