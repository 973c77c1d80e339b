import type { HoldRecord } from './protocol.js';

export interface Findings {
  holds: number;
  /** Admissions made while the limit was already reached. */
  overlaps: number;
  fallingFences: number;
  losses: number;
  /** The longest time after the fault, in ms, for which a wanted lock had no holder. */
  longestPause: number;
}

export function check(records: Iterable<HoldRecord>, faultAt: number): Findings {
  const findings: Findings = {
    holds: 0,
    overlaps: 0,
    fallingFences: 0,
    losses: 0,
    longestPause: 0,
  };
  const byName = new Map<string, HoldRecord[]>();
  for (const record of records)
    if (!byName.get(record.name)?.push(record)) byName.set(record.name, [record]);

  for (const holds of byName.values()) {
    let active: HoldRecord[] = [];
    let highestFence = 0;
    let freeSince: number | undefined;
    for (const hold of holds.sort((a, b) => a.from - b.from)) {
      active = [...active.filter(({ to }) => to > hold.from), hold];
      findings.holds++;
      if (active.length > hold.limit) findings.overlaps++;
      if (hold.lost) findings.losses++;
      // The holders of a semaphore may hear of their admissions in any order.
      if (hold.limit === 1 && hold.fence <= highestFence) findings.fallingFences++;
      const pause = hold.from - Math.max(freeSince ?? Infinity, faultAt);
      findings.longestPause = Math.max(findings.longestPause, pause);
      highestFence = Math.max(highestFence, hold.fence);
      freeSince = Math.max(freeSince ?? 0, hold.to);
    }
  }
  return findings;
}

/** The longest stretch between two times in which none of these was granted. */
export function longestGap(holds: HoldRecord[], since: number, until: number): number {
  const grants = holds.map(({ from }) => from).filter((from) => from > since);
  const times = [since, ...grants.sort((a, b) => a - b), until];
  return times.reduce((longest, time, i) => Math.max(longest, time - (times[i - 1] ?? time)), 0);
}
