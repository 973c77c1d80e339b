/* The string that `detach` returns: `lockline1.`, then the tickets as JSON in base64url. */
import { sortedNames } from '../api/names.js';
import type { Ticket, TicketRef } from '../store/contract.js';

const TAG = 'lockline1.';

export interface Detached extends Pick<Ticket, 'lease' | 'weight' | 'limit'> {
  /** In sorted order. */
  readonly tickets: readonly TicketRef[];
}

export function encodeDetached(tickets: readonly Ticket[]): string {
  const { lease, weight, limit } = tickets[0] as Ticket;
  const record = { lease, weight, limit, tickets: tickets.map(({ name, id }) => ({ name, id })) };
  return TAG + Buffer.from(JSON.stringify(record)).toString('base64url');
}

export function decodeDetached(text: string): Detached {
  try {
    // It may have come through a file or a shell, with a line break at its end.
    const trimmed = text.trim();
    if (!trimmed.startsWith(TAG)) throw new Error(`It does not start with "${TAG}"`);
    const record = JSON.parse(Buffer.from(trimmed.slice(TAG.length), 'base64url').toString());
    const { lease, weight, tickets } = record as Detached;
    // JSON writes Infinity as null.
    const limit: number = record.limit === null ? Infinity : record.limit;
    const whole =
      sortedNames(tickets.map(({ name }) => name)).length === tickets.length &&
      tickets.every(({ id }) => typeof id === 'string' && /^[\w-]{1,64}$/.test(id)) &&
      [lease, weight, limit].every((value) => typeof value === 'number');
    if (!whole) throw new Error('Its fields are damaged');
    return { lease, weight, limit, tickets };
  } catch (cause) {
    throw new TypeError('adopt needs the string that lock.detach() returned', { cause });
  }
}
