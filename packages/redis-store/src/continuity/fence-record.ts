/*
 * Keeps fences rising in a Cluster when a clock steps back. A script there cannot read the state key,
 * and a free name keeps its last fence for only 10 s. So within that time each store adds its fences
 * to a shared record, and no store asks for a lock with an older reading of the record than that.
 */
import { runWithoutContext } from '@lockline/core';
import { Script, type ScriptRunner } from '../connection/script.js';
import type { Keyspace } from '../formats/keyspace.js';
import { RECORD_FENCE } from '../lua.generated.js';
import { now, withDeadline } from '../time.js';
import type { KnownServers } from './known-servers.js';
import { writeCopies } from './records.js';

const RECORD = new Script(RECORD_FENCE, { sendWhole: true });
const RECORD_ID = 'fence';
/** In ms. With MAX_READING_AGE, it stays below the 10 s for which a free name keeps its fence. */
const WRITE_INTERVAL = 1_000;
const MAX_READING_AGE = 7_000;
const READ_TIMEOUT = 500;

export class FenceRecord {
  readonly #keyspace: Keyspace;
  readonly #servers: KnownServers;
  readonly #runner: ScriptRunner;
  #recordedFence = 0;
  #readAt = -Infinity;
  #nextWriteAt = 0;
  #reading: Promise<void> | undefined;

  constructor(keyspace: Keyspace, servers: KnownServers, runner: ScriptRunner) {
    this.#keyspace = keyspace;
    this.#servers = servers;
    this.#runner = runner;
  }

  /** The reading that entries are waiting for. Other calls must wait too, or they would overtake them. */
  get pendingReading(): Promise<void> | undefined {
    return this.#reading;
  }

  /** What an entry must wait for, if anything. It never rejects: locks work without the record. */
  readIfStale(): Promise<void> | undefined {
    const isNeeded = !this.#keyspace.sharding.hasStateKey && now() - this.#readAt > MAX_READING_AGE;
    if (isNeeded && !this.#reading) {
      this.#reading = withDeadline(this.#merge(), READ_TIMEOUT).catch(() => {});
      void this.#reading.then(() => {
        this.#reading = undefined;
      });
    }
    return this.#reading;
  }

  writeIfDue(): void {
    if (!this.#keyspace.sharding.hasStateKey && now() >= this.#nextWriteAt) this.flush();
  }

  flush(): void {
    if (this.#keyspace.sharding.hasStateKey || this.#getTopFence() <= this.#recordedFence) return;
    this.#nextWriteAt = now() + WRITE_INTERVAL;
    this.#merge().catch(() => {});
  }

  #getTopFence(): number {
    return Math.max(this.#recordedFence, ...this.#servers.all.map(({ topFence }) => topFence));
  }

  async #merge(): Promise<void> {
    const startedAt = now();
    const args = [`${this.#getTopFence()}`];
    const fences = await runWithoutContext(() =>
      writeCopies(this.#keyspace, RECORD_ID, (keys) => this.#runner.run(RECORD, keys, args)),
    );
    this.#recordedFence = Math.max(
      this.#recordedFence,
      ...fences.map(Number).filter(Number.isSafeInteger),
    );
    this.#readAt = Math.max(this.#readAt, startedAt);
    this.#servers.raiseFenceFloor(this.#recordedFence);
  }
}
