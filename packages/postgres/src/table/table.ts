import type { Database } from '../connection/database.js';
import { getErrorCode } from '../errors.js';
import { Batcher } from './batcher.js';
import { type Change, getSoleReleaseStatement, MAX_RESERVATION, statementsFor } from './changes.js';
import { IsolatingWriter } from './isolating-writer.js';
import type { MetadataGuard } from './metadata.js';
import {
  getRenewalStatement,
  parseRenewals,
  type Renewal,
  type RenewedTicket,
} from './renewals.js';
import { CLOCK, DURABLE_COMMIT } from './schema.js';
import type { ServerInfo } from './server-info.js';
import { hashOf, literal, textArray } from './text.js';
import type { UnflushedReleases } from './unflushed-releases.js';

/** A write takes an advisory lock for each row, and the server has room for only so many. */
const WRITE_BATCH_SIZE = 128;
const RENEWAL_BATCH_SIZE = 500;
const PAGE_SIZE = 500;
/** The error of a commit that finds the NOTIFY queue full. */
const PROGRAM_LIMIT_EXCEEDED = '54000';
/** Ms for which writes send no notices after that. */
const NOTIFY_RETRY_DELAY = 5_000;

export interface Row {
  readonly version: number;
  /** In epoch µs. The times and fences in `line` count from here. */
  readonly born: number;
  /** In µs, when it was read. */
  readonly age: number;
  readonly isReserved: boolean;
  readonly line: string;
  /** Only if the whole line was asked for. */
  readonly parked: string | undefined;
}

/** The table's rows, for as long as the assertion of `metadata` holds. After that every call fails. */
export class Table {
  readonly serverInfo: ServerInfo;
  readonly metadata: MetadataGuard;
  readonly channel: string;
  readonly #database: Database;
  readonly #unflushedReleases: UnflushedReleases;
  readonly #hash: number;
  readonly #reads = this.#createReader(false);
  readonly #wholeReads = this.#createReader(true);
  readonly #writes = this.createWriter();
  readonly #renewals = createWriteBatcher(RENEWAL_BATCH_SIZE, this.#renew.bind(this));
  #notifyDisabledUntil = 0;

  constructor(
    database: Database,
    serverInfo: ServerInfo,
    metadata: MetadataGuard,
    unflushedReleases: UnflushedReleases,
  ) {
    this.#database = database;
    this.#unflushedReleases = unflushedReleases;
    this.serverInfo = serverInfo;
    this.metadata = metadata;
    this.#hash = hashOf(serverInfo.table);
    this.channel = `lockline_${this.#hash >>> 0}`;
  }

  read(key: string, whole = false): Promise<Row | undefined> {
    return (whole ? this.#wholeReads : this.#reads).add({ key });
  }

  /** The row's birth, if the change was made. A key may have only one change under way. */
  write(change: Change): Promise<number | undefined> {
    return this.#writes.add(change);
  }

  /** For changes that must not share a batch with those of `write`. */
  createWriter(): Batcher<Change, number> {
    return createWriteBatcher(WRITE_BATCH_SIZE, this.#write.bind(this));
  }

  /** Undefined unless the ticket is alone in its row, and holds the lock. */
  renew(renewal: Renewal): Promise<RenewedTicket | undefined> {
    return this.#renewals.add(renewal);
  }

  /** The next rows, in order, of those whose keys start with the prefix. */
  page(prefix: string, after: string): Promise<Map<string, Row>> {
    // No key has a character as high as DEL.
    return this.#read(
      `name > ${literal(after)} AND name >= ${literal(prefix)} AND name < ${literal(`${prefix}\x7f`)}
       ORDER BY name LIMIT ${PAGE_SIZE}`,
      true,
    );
  }

  /** Fails if the assertion no longer holds. */
  async verify(): Promise<void> {
    const { resultSets } = await this.#database.run([this.metadata.getAssertion('all')]);
    this.metadata.noteVerified(resultSets[0]);
  }

  #createReader(whole: boolean): Batcher<{ key: string }, Row> {
    return new Batcher(WRITE_BATCH_SIZE, (items) =>
      this.#read(`name = ANY (${textArray(items.map(({ key }) => key))})`, whole),
    );
  }

  async #read(condition: string, whole: boolean): Promise<Map<string, Row>> {
    const { resultSets } = await this.#database.run([
      `SELECT name, version, born, ${CLOCK}, reserved, line${whole ? ', parked' : ''}
       FROM ${this.serverInfo.table} WHERE ${condition}`,
      this.metadata.getAssertion('existing-rows'),
    ]);
    const [rows = [], assertionRows] = resultSets;
    this.metadata.noteVerified(assertionRows);
    return new Map(
      rows.map(([key = '', version, born, now, reserved, line = '', parked]) => {
        const age = Number(now) - Number(born);
        const reservedFor = Number(reserved) - Number(now);
        const isReserved = reservedFor > 0 && reservedFor <= MAX_RESERVATION;
        return [
          key,
          { version: Number(version), born: Number(born), age, isReserved, line, parked },
        ];
      }),
    );
  }

  async #renew(renewals: Renewal[], lockTimeout: number): Promise<Map<string, RenewedTicket>> {
    const statement = getRenewalStatement(this.serverInfo.table, renewals);
    const { resultSets } = await this.#database.runOnce(
      [DURABLE_COMMIT, statement, this.metadata.getAssertion('existing-rows')],
      lockTimeout,
    );
    this.metadata.noteVerified(resultSets[2]);
    return parseRenewals(renewals, resultSets[1] ?? []);
  }

  /** Without notices, waiters learn of their admission by polling. */
  async #write(changes: Change[], lockTimeout: number): Promise<Map<string, number>> {
    const [first] = changes;
    if (changes.length === 1 && first?.kind === 'free')
      return this.#releaseAlone(first, lockTimeout);
    const channel = performance.now() < this.#notifyDisabledUntil ? undefined : this.channel;
    try {
      return await this.#commit(changes, channel, lockTimeout);
    } catch (error) {
      if (!channel || getErrorCode(error) !== PROGRAM_LIMIT_EXCEEDED) throw error;
      this.#notifyDisabledUntil = performance.now() + NOTIFY_RETRY_DELAY;
      return this.#commit(changes, undefined, lockTimeout);
    }
  }

  /**
   * Each name is locked first, in one order so that batches cannot deadlock. A row lock would not
   * do: a new row's birth must be read from the clock after the last row of that name has gone, or
   * its fences could be lower. The replies are short, so that the server never waits to send them.
   */
  async #commit(
    changes: Change[],
    channel: string | undefined,
    lockTimeout: number,
  ): Promise<Map<string, number>> {
    const { metadata } = this;
    const hashes = new Int32Array(changes.length);
    for (const [index, { key }] of changes.entries()) hashes[index] = hashOf(key);
    const locking =
      hashes.length === 1
        ? `pg_advisory_xact_lock(${this.#hash}, ${hashes[0]})`
        : `count(pg_advisory_xact_lock(${this.#hash}, hash)) FROM unnest('{${hashes.sort().join()}}'::int[]) hash`;
    const writes = statementsFor(changes, { table: this.serverInfo.table, channel });
    const statements = [`${DURABLE_COMMIT}, ${locking}`, ...writes];
    // A release is right on any server that has the ticket, so it needs no assertion.
    if (changes.some(({ kind }) => kind !== 'free')) {
      const inserts = changes.some(({ kind }) => kind === 'insert');
      const clockRecord = metadata.getClockRecord();
      statements.push(metadata.getAssertion(inserts ? 'new-rows' : 'existing-rows'));
      if (clockRecord) statements.push(clockRecord);
    }
    const { resultSets, client } = await this.#database.runOnce(statements, lockTimeout);
    const [assertionRows, clockRows] = resultSets.splice(1 + writes.length);
    metadata.noteVerified(assertionRows);
    if (clockRows) metadata.noteClockRecorded(clockRows);
    const births = new Map<string, number>();
    for (const rows of resultSets.slice(1))
      for (const row of rows) births.set(row[0] as string, Number(row[1]));
    if (births.size > 0) this.#unflushedReleases.noteDurableCommit(client);
    return births;
  }

  /** One row cannot deadlock, and its deletion issues no fence, so this takes no advisory lock. */
  async #releaseAlone(release: Change<'free'>, lockTimeout: number): Promise<Map<string, number>> {
    const { table, isDirect } = this.serverInfo;
    const statement = getSoleReleaseStatement(table, release);
    const { resultSets, client } = await this.#database.runOnce([statement], lockTimeout);
    const born = resultSets[0]?.[0]?.[0];
    if (born === undefined) return new Map();
    this.#unflushedReleases.add(release.ticket, isDirect ? client : undefined);
    return new Map([[release.key, Number(born)]]);
  }
}

function createWriteBatcher<Item extends { readonly key: string }, Result>(
  maxSize: number,
  write: (items: Item[], lockTimeout: number) => Promise<Map<string, Result>>,
): Batcher<Item, Result> {
  const writer = new IsolatingWriter(write);
  return new Batcher(maxSize, (items) => writer.write(items));
}
