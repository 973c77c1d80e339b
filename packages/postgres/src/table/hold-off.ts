/* Decides whether the table may have lost a live holder, and for how long nobody is then admitted. */

const DEFAULT_LEASE = 10_000;
const MAX_COVERED_LEASE = 30_000;
const MARGIN = 1_000;
const FIRST_TIMELINE = '00000001';

/** The row with the empty name. Times are epoch µs on the database's clock. */
export interface Metadata {
  /** When the row was inserted. It is 0 if a version that does not set it inserted the row. */
  readonly createdAt: number;
  /** When the latest hold-off began, or 0. */
  readonly holdOffStart: number;
  /** The latest reading of the clock that a write has recorded. */
  readonly recordedClock: number;
  /** Empty if unknown, as is the next. */
  readonly timeline: string;
  readonly tableOid: string;
}

export interface DataLossInput {
  /** Undefined if the row is missing. */
  readonly stored: Metadata | undefined;
  /** What this store last verified, and when. Undefined on its first use. */
  readonly known: (Metadata & { readonly verifiedAt: number }) | undefined;
  readonly current: Pick<Metadata, 'timeline' | 'tableOid'> & { readonly now: number };
}

/** Returns the time from which a hold-off must run, never earlier than the loss. 0 means none. */
export function findDataLoss({ stored, known, current }: DataLossInput): number {
  const { now, timeline, tableOid } = current;
  if (!stored && known) return now;
  const isPromoted = timeline !== '' && timeline !== (stored?.timeline || FIRST_TIMELINE);
  const isCopy = stored !== undefined && stored.tableOid !== '' && stored.tableOid !== tableOid;
  if (isPromoted || isCopy) return now;
  // A hold-off since this store last verified the row was another process's response to the loss.
  if (!stored || !known || stored.holdOffStart > known.verifiedAt) return 0;
  if (stored.createdAt > known.createdAt) return stored.createdAt;
  const isRolledBack =
    stored.createdAt < known.createdAt ||
    stored.recordedClock < known.recordedClock ||
    stored.holdOffStart < known.holdOffStart ||
    (known.timeline !== '' && stored.timeline !== known.timeline);
  return isRolledBack ? now : 0;
}

/** In ms. A lost holder is assumed to have had a lease like the caller's. */
export function getHoldOffDuration(lease: number, holdOff: number | undefined): number {
  return holdOff ?? Math.min(Math.max(lease, DEFAULT_LEASE), MAX_COVERED_LEASE) + MARGIN;
}
