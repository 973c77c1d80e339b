import type { Owner } from './contract.js';

/** A ticket in a line. Times are epoch ms. */
export interface Place {
  readonly id: string;
  readonly weight: number;
  readonly limit: number;
  readonly owner: Owner;
  readonly serial: number;
  /** 0 while waiting. */
  fence: number;
  since: number;
  expiry: number;
}

/** A line as plain data that survives JSON. Every later version of Lockline will load it. */
export interface SavedLine {
  readonly version: 1;
  /** The holders, then the waiters in order. A reader's limit is null, as JSON has no Infinity. */
  readonly tickets: readonly (Omit<Place, 'limit'> & { readonly limit: number | null })[];
}

export function savePlaces(places: readonly Place[]): SavedLine {
  const tickets = places.map((place) => ({
    ...place,
    limit: place.limit === Infinity ? null : place.limit,
  }));
  return { version: 1, tickets };
}

/** Data that cannot be read is refused: taking it for an empty line would admit a second holder. */
export function loadPlaces(saved: SavedLine): Place[] {
  if (saved?.version !== 1) throw new TypeError('A saved line must be of version 1');
  if (!Array.isArray(saved.tickets) || !saved.tickets.every(isWhole)) {
    throw new TypeError('The tickets of a saved line are damaged');
  }
  return saved.tickets.map((ticket) => ({ ...ticket, limit: ticket.limit ?? Infinity }));
}

function isWhole(ticket: SavedLine['tickets'][number]): boolean {
  const { id, owner, weight, limit, serial, fence, since, expiry } = ticket ?? {};
  return (
    typeof id === 'string' &&
    typeof owner === 'object' &&
    (limit === null || Number.isFinite(limit)) &&
    [weight, serial, fence, since, expiry].every(Number.isFinite)
  );
}
