/*
 * A restart or a failover can forget a lock whose holder is still working. So after a change of
 * server nobody is admitted until every such lease has ended: the hold-off.
 *
 * This file has the rule and its numbers. docs/safety.md has the argument for why it is safe.
 */

/** The longest lease that the plain hold-off covers, which is the default lease. */
const COVERED_LEASE = 10_000;
/** A caller with a longer lease waits longer by itself, for a lease of up to this. */
const LONGEST_COVERED_LEASE = 30_000;
/** A call counts if it was sent at most this long after the server was last vouched for. */
export const VOUCH_LASTS = 1_500;
/** Sentinels may vouch for a primary this long after its replica's promotion: they gossip every 2 s. */
const SENTINEL_DELAY = 2_500;
/** So a replaced primary can still give out a lease this long after the change. */
const MARGIN = VOUCH_LASTS + SENTINEL_DELAY;
const DEFAULT_LENGTH = COVERED_LEASE + MARGIN;
/** The time that running holders get to find a restarted server, and to record the hold-off on it. */
const GRACE = 1_000;

/** What is known of a server when a store first meets it. Times are in ms before now. */
export interface Evidence {
  readonly wasPromoted: boolean;
  /** It has been running for at least this long. */
  readonly startedAgo: number;
  /** When a script first ran on it, as far as anyone has recorded. */
  readonly firstSeenAgo: number;
  /** When another server was last known to have its keys. Infinity if none is known to have. */
  readonly predecessorSeenAgo: number;
}

export class HoldOff {
  readonly length: number;
  /** After this long, a change of server no longer matters to any lease that is covered. */
  readonly reach: number;

  constructor(configured: number | undefined) {
    this.length = configured === undefined ? DEFAULT_LENGTH : Math.ceil(configured);
    this.reach = configured === undefined ? LONGEST_COVERED_LEASE + MARGIN : this.length;
  }

  /** By how many ms a caller with this lease waits beyond the end of the hold-off. */
  longerFor(lease: number): number {
    return Math.max(Math.min(lease + MARGIN, this.reach) - this.length, 0);
  }

  /** Whether a caller is still held off, when the hold-off has this many ms left (or is past). */
  stillMatters(left: number): boolean {
    return left + this.longerFor(Infinity) > 0;
  }

  /** Such a lease could still be running when a successor admits, so it must reach the replicas. */
  isOutlastedBy(lease: number): boolean {
    return lease + MARGIN > Math.min(this.length, DEFAULT_LENGTH);
  }

  /** Ms left of the hold-off that this evidence calls for. -Infinity if it shows no change. */
  left({ wasPromoted, startedAgo, firstSeenAgo, predecessorSeenAgo }: Evidence): number {
    if (!wasPromoted && predecessorSeenAgo === Infinity) return -Infinity;
    // A restart ended the old server before this one began. But if the two ran side by side, all
    // that is known is that the change came before the first script.
    const ranSideBySide = wasPromoted || predecessorSeenAgo < startedAgo;
    return this.length - (ranSideBySide ? firstSeenAgo : Math.max(startedAgo, firstSeenAgo));
  }

  /** Ms to wait for word from holders, on a server that may have forgotten some without a trace. */
  graceLeft({ startedAgo, firstSeenAgo, predecessorSeenAgo }: Evidence): number {
    const isSuspect = startedAgo < this.reach || predecessorSeenAgo < Infinity;
    return this.length > 0 && isSuspect ? Math.max(GRACE - firstSeenAgo, 0) : 0;
  }
}
