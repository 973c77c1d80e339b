import { runWithoutContext } from '@lockline/core';
import type { Database } from '../connection/database.js';
import { ignore } from '../connection/pool.js';
import { getErrorCode, isFailedAssertion } from '../errors.js';
import { MetadataGuard } from './metadata.js';
import { readServerInfo } from './server-info.js';
import { sweepTable } from './sweep.js';
import { Table } from './table.js';
import { UnflushedReleases } from './unflushed-releases.js';

const SWEEP_INTERVAL = 30_000;
const NO_SUCH_TABLE = '42P01';
/** After a loss of data, several processes may write the metadata row one after another. */
const MAX_REOPEN_COUNT = 4;

/** The call changed nothing, and can be made again once the table has been opened anew. */
export function isOutdated(error: unknown): boolean {
  return isFailedAssertion(error) || getErrorCode(error) === NO_SUCH_TABLE;
}

/** Opens the table on first use, and again when the table, its server or the clock has changed. */
export class TableAccess {
  readonly unflushedReleases = new UnflushedReleases();
  readonly #database: Database;
  readonly #onOpen: (table: Table) => void;
  #tableName: string;
  #table: Table | undefined;
  #metadata: MetadataGuard | undefined;
  #opening: Promise<Table> | undefined;
  #sweepAt = 0;

  constructor(database: Database, tableName: string, onOpen: (table: Table) => void) {
    this.#database = database;
    this.#tableName = tableName;
    this.#onOpen = onOpen;
  }

  /** The table, if it is open. */
  current(): Table | undefined {
    return this.#table;
  }

  async use<T>(work: (table: Table) => Promise<T>): Promise<T> {
    for (let reopenCount = 0; ; reopenCount++) {
      let table = this.#table;
      try {
        table ??= await this.#openOnce();
        return await work(table);
      } catch (error) {
        if (!isOutdated(error) || reopenCount === MAX_REOPEN_COUNT) throw error;
        if (this.#table === table) this.#table = undefined;
      }
    }
  }

  sweepIfDue(): void {
    if (!this.#table || performance.now() < this.#sweepAt) return;
    this.#sweepAt = performance.now() + SWEEP_INTERVAL;
    sweepTable(this.#database, this.#table).catch(ignore);
  }

  #openOnce(): Promise<Table> {
    this.#opening ??= runWithoutContext(() => this.#open());
    return this.#opening;
  }

  async #open(): Promise<Table> {
    try {
      const serverInfo = await readServerInfo(this.#database, this.#tableName);
      this.#tableName = serverInfo.table;
      this.#metadata = await MetadataGuard.synchronize(this.#database, serverInfo, this.#metadata);
      const table = new Table(this.#database, serverInfo, this.#metadata, this.unflushedReleases);
      this.#table = table;
      this.#onOpen(table);
      this.sweepIfDue();
      return table;
    } finally {
      this.#opening = undefined;
    }
  }
}
