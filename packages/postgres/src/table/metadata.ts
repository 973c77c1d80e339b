/*
 * The row with the empty name identifies the table's history. Every query asserts that the row, the
 * server and its clock are as the store last saw them. If not, the query changes nothing, and the
 * store synchronizes with the row again.
 */
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../connection/database.js';
import { findDataLoss, getHoldOffDuration, type Metadata } from './hold-off.js';
import { CLOCK, DURABLE_COMMIT } from './schema.js';
import { type ServerInfo, TIMELINE } from './server-info.js';
import { assertSql, literal } from './text.js';

/** Ms for which a new table or a restarted server admits nobody, so that holders can report a loss. */
export const GRACE_PERIOD = 1_000;
/** A store records the clock at most this often, in ms, and only if the record is older than this. */
const CLOCK_RECORD_INTERVAL = 250;
/** In µs: how far a fence can be ahead of the recorded clock. */
const MAX_UNRECORDED_TIME = 2 * CLOCK_RECORD_INTERVAL * 1000;
/** µs of the database's clock for each ms of this process's, allowing 1% for drift. */
const MIN_CLOCK_RATE = 990;
/** Ms after a check of the row in which a query on existing rows checks only the timeline. */
const VERIFICATION_TTL = 100;
const SERVER_START = "(date_part('epoch', pg_postmaster_start_time()) * 1000000)::bigint";

/** What a transaction relies on. One that inserts a row relies on the absence of an earlier one. */
type AssertionScope = 'existing-rows' | 'new-rows' | 'all';

interface Snapshot {
  readonly stored: Metadata | undefined;
  readonly timeline: string;
  readonly tableOid: string;
  readonly serverStart: number;
  readonly now: number;
}

/** The metadata row as one store last synchronized with it. Fields in ms use `performance.now()`. */
export class MetadataGuard {
  /** Whether the table may have lost tickets since this store's previous synchronization. */
  readonly followsDataLoss: boolean;
  readonly graceEndsAt: number;
  /** In epoch µs. After the clock has stepped back, a new row's fences must start above this. */
  readonly fenceFloor: number;
  /** When the server last confirmed the assertion, in ms. */
  verifiedAt = performance.now();
  readonly #table: string;
  readonly #metadata: Metadata;
  readonly #timelineCondition: string;
  readonly #serverStart: number;
  readonly #holdOffStartedAt: number;
  /** The database's clock at `verifiedAt` or earlier. */
  #verifiedClock: number;
  #recordedClock: number;
  #nextRecordAt = 0;

  /** Reads the row, and writes it if it is missing or a hold-off must start. */
  static async synchronize(
    database: Database,
    serverInfo: ServerInfo,
    previous: MetadataGuard | undefined,
  ): Promise<MetadataGuard> {
    const known = previous ? previous.#getKnownMetadata() : undefined;
    for (;;) {
      const expectedClock = previous?.getMinClock() ?? 0;
      const snapshot = await readSnapshot(database, serverInfo);
      const { stored, timeline, tableOid } = snapshot;
      const latestClock = Math.max(stored?.recordedClock ?? 0, known?.recordedClock ?? 0);
      const now = Math.max(snapshot.now, expectedClock, latestClock);
      const hasSteppedBack = now > snapshot.now;
      const lossTime = findDataLoss({ stored, known, current: { now, timeline, tableOid } });
      const metadata: Metadata = {
        // 1 stands for a row that is older than the column's use.
        createdAt: stored ? stored.createdAt || 1 : Math.max(now, (known?.createdAt ?? 0) + 1),
        holdOffStart: Math.max(stored?.holdOffStart ?? 0, lossTime),
        recordedClock: hasSteppedBack ? now : (stored?.recordedClock ?? 0),
        timeline: timeline || (stored?.timeline ?? ''),
        tableOid,
      };
      if (!(await writeMetadata(database, serverInfo.table, stored, metadata))) continue;
      const hasLostData = known !== undefined && metadata.holdOffStart !== known.holdOffStart;
      return new MetadataGuard(serverInfo, snapshot, metadata, now, hasLostData);
    }
  }

  /** `now` is the database's clock, corrected for a step back. */
  private constructor(
    { table, isTimelineReadable }: ServerInfo,
    snapshot: Snapshot,
    metadata: Metadata,
    now: number,
    followsDataLoss: boolean,
  ) {
    const { createdAt, holdOffStart, recordedClock, timeline } = metadata;
    const toLocalTime = (time: number): number => this.verifiedAt - Math.max(0, now - time) / 1000;
    this.followsDataLoss = followsDataLoss;
    // An old primary may have been started long before a failback sent clients to it.
    const isUnusedSinceStart = Math.max(createdAt, recordedClock) < snapshot.serverStart;
    const graceStart = isUnusedSinceStart ? now : Math.max(createdAt, snapshot.serverStart);
    this.graceEndsAt = toLocalTime(graceStart) + GRACE_PERIOD;
    this.fenceFloor = now > snapshot.now ? now + MAX_UNRECORDED_TIME : 0;
    this.#table = table;
    this.#metadata = metadata;
    this.#holdOffStartedAt = holdOffStart > 0 ? toLocalTime(holdOffStart) : -Infinity;
    this.#verifiedClock = snapshot.now;
    this.#recordedClock = recordedClock;
    this.#serverStart = snapshot.serverStart;
    this.#timelineCondition = isTimelineReadable
      ? `${TIMELINE} = '${timeline}'`
      : 'NOT pg_is_in_recovery()';
  }

  /** The earliest that the database's clock can read now, unless it has stepped back. In epoch µs. */
  getMinClock(): number {
    return Math.floor(this.#verifiedClock + (performance.now() - this.verifiedAt) * MIN_CLOCK_RATE);
  }

  /** Ms until a ticket with this lease may be admitted. */
  getHoldOffLeft(lease: number, holdOff: number | undefined): number {
    const endsAt = this.#holdOffStartedAt + getHoldOffDuration(lease, holdOff);
    return Math.max(0, Math.ceil(endsAt - performance.now()));
  }

  /**
   * A statement that fails its transaction if anything has changed. It must follow the writes that
   * it guards, which may have waited for the DELETE that emptied the table. Each condition costs
   * planning time, so those that a recent verification implies are left out.
   */
  getAssertion(scope: AssertionScope): string {
    const minClock = this.getMinClock();
    const isStale = performance.now() - this.verifiedAt > VERIFICATION_TTL;
    const checksAll = scope === 'all' || isStale || this.fenceFloor > minClock;
    if (scope === 'existing-rows' && !checksAll) {
      return `SELECT NULL, ${assertSql(this.#timelineCondition)}`;
    }
    const { createdAt, holdOffStart, tableOid } = this.#metadata;
    const conditions = [
      this.#timelineCondition,
      `version = '${createdAt}' AND born = '${holdOffStart}' AND tableoid = '${tableOid}'`,
      `reserved >= '${this.#recordedClock}' AND now() >= '${new Date(minClock / 1000).toISOString()}'`,
    ];
    if (checksAll) {
      conditions.push(
        `${SERVER_START} = ${this.#serverStart}`,
        `reserved <= greatest(${CLOCK}, ${this.fenceFloor})`,
      );
    }
    const isUnchanged = `SELECT ${conditions.join(' AND ')} FROM ${this.#table} WHERE name = ''`;
    return `SELECT ${CLOCK}, ${assertSql(`(${isUnchanged}) IS TRUE`)}`;
  }

  /** Takes the rows of the assertion. */
  noteVerified(rows: string[][] | undefined): void {
    const clock = rows?.[0]?.[0];
    if (!clock) return;
    this.#verifiedClock = Number(clock);
    this.verifiedAt = performance.now();
  }

  /** A statement that records the clock, if that is due. It must run in a durable transaction. */
  getClockRecord(): string | undefined {
    if (performance.now() < this.#nextRecordAt) return undefined;
    return `UPDATE ${this.#table} SET reserved = ${CLOCK} WHERE name = (
      SELECT name FROM ${this.#table}
      WHERE name = '' AND reserved < ${CLOCK} - ${CLOCK_RECORD_INTERVAL * 1000}
      FOR UPDATE SKIP LOCKED) RETURNING reserved`;
  }

  /** Takes the rows of that statement. */
  noteClockRecorded(rows: string[][] | undefined): void {
    this.#recordedClock = Math.max(this.#recordedClock, Number(rows?.[0]?.[0] ?? 0));
    this.#nextRecordAt = performance.now() + CLOCK_RECORD_INTERVAL;
  }

  #getKnownMetadata(): Metadata & { verifiedAt: number } {
    return {
      ...this.#metadata,
      recordedClock: this.#recordedClock,
      verifiedAt: Math.max(this.#verifiedClock, this.#metadata.holdOffStart),
    };
  }
}

async function readSnapshot(database: Database, serverInfo: ServerInfo): Promise<Snapshot> {
  const { table, isTimelineReadable } = serverInfo;
  const { resultSets } = await database.run([
    `SELECT json_build_object(
       'stored', (SELECT json_build_object('createdAt', version, 'holdOffStart', born,
         'recordedClock', reserved, 'timeline', line, 'tableOid', sole) FROM ${table} WHERE name = ''),
       'timeline', ${isTimelineReadable ? TIMELINE : "''"},
       'tableOid', ${literal(table)}::regclass::oid::text,
       'serverStart', ${SERVER_START},
       'now', ${CLOCK})`,
  ]);
  const snapshot = JSON.parse(String(resultSets[0]?.[0]?.[0]));
  return { ...snapshot, stored: snapshot.stored ?? undefined };
}

/** Returns false if another process has changed the row since `stored` was read. */
async function writeMetadata(
  database: Database,
  table: string,
  stored: Metadata | undefined,
  metadata: Metadata,
): Promise<boolean> {
  if (isDeepStrictEqual(stored, metadata)) return true;
  const { createdAt, holdOffStart, recordedClock, timeline, tableOid } = metadata;
  const { resultSets } = await database.run([
    DURABLE_COMMIT,
    `INSERT INTO ${table} AS t (name, version, born, expires, reserved, sole, line)
     VALUES ('', ${createdAt}, ${holdOffStart}, ${Number.MAX_SAFE_INTEGER}, ${recordedClock},
       ${literal(tableOid)}, ${literal(timeline)})
     ON CONFLICT (name) DO UPDATE SET version = excluded.version, born = excluded.born,
       reserved = greatest(t.reserved, excluded.reserved), sole = excluded.sole, line = excluded.line
     WHERE t.version = ${stored?.createdAt ?? -1} AND t.born = ${stored?.holdOffStart ?? -1}
     RETURNING true`,
  ]);
  return resultSets[1]?.length === 1;
}
