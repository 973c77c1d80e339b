/*
 * A hand-over concerns the front of a line and an entry its back, yet each would have to read and
 * write all of it. So the middle of a long line is parked in a column of its own, which most calls
 * leave alone. They work on the line without it, and that gives the same result for as long as
 * somebody ahead of the parked tickets still waits. Any other call takes the whole line, and parks anew.
 *
 * A parked ticket that enters again is not seen to be there. It gets a new serial, and `Line.load`
 * makes one ticket of the two, in the earlier place.
 */
import type { SavedLine } from '@lockline/core';

type Tickets = SavedLine['tickets'];

/** With fewer, the calls that take the whole line would come too often to gain anything. */
const FEWEST_IN_FRONT = 12;

/** What a row's line says of the tickets that it lacks. */
export interface Gap {
  /** The last that had been issued when they were parked. A waiter with a higher one is behind them. */
  readonly serial: number;
  /** The latest of their expiries. */
  readonly expiry: number;
  /** How many may join behind them before they are parked too. */
  readonly room: number;
}

export interface Parted {
  readonly near: Tickets;
  readonly parked: Tickets;
  readonly gap?: Gap;
}

export function park(tickets: Tickets, serial: number): Parted {
  const waiters = tickets.filter(isWaiting).length;
  // Each call pays for the front, and one in so many for the whole. The root makes the sum least.
  const room = Math.max(Math.ceil(Math.sqrt(waiters)), FEWEST_IN_FRONT);
  const near = tickets.slice(0, tickets.length - waiters + room);
  const parked = tickets.slice(near.length);
  if (parked.length < 2 * room) return { near: tickets, parked: [] };
  return { near, parked, gap: { serial, expiry: latestExpiry(parked), room } };
}

export function unpark(near: Tickets, parked: Tickets, gap: Gap): Tickets {
  return [...ahead(near, gap), ...parked, ...behind(near, gap)];
}

/** Whether calls that left the line like this cannot have concerned the parked tickets. */
export function isUnreached(near: Tickets, gap: Gap): boolean {
  return ahead(near, gap).some(isWaiting) && behind(near, gap).length <= 2 * gap.room;
}

export function ahead(near: Tickets, gap: Gap): Tickets {
  return near.filter((ticket) => !isBehind(ticket, gap));
}

export function latestExpiry(tickets: Tickets): number {
  return tickets.reduce((latest, { expiry }) => Math.max(latest, expiry), 0);
}

const behind = (near: Tickets, gap: Gap): Tickets => near.filter((it) => isBehind(it, gap));

const isBehind = (ticket: Tickets[number], gap: Gap): boolean =>
  isWaiting(ticket) && ticket.serial > gap.serial;

const isWaiting = ({ fence }: Tickets[number]): boolean => fence === 0;
