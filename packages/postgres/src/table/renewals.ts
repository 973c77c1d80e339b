/* Renews tickets that are alone in their rows, with no read: the expiry is edited in the JSON. */
import { MAX_RESERVATION, newVersion } from './changes.js';
import { CLOCK } from './schema.js';
import { toClause, toRelation } from './text.js';

export interface Renewal {
  readonly key: string;
  /** The key of the ticket's id. */
  readonly sole: string;
  readonly lease: number;
}

export interface RenewedTicket {
  readonly serial: number;
  readonly fence: number;
}

/** A quote inside a JSON string is escaped, so a label cannot imitate a property. */
const readProperty = (name: string): string =>
  `split_part(split_part(line, '"${name}":', 2), ',', 1)::bigint`;

/** The reply has indexes, not names, so that it fits in the socket buffer of a paused client. */
export function getRenewalStatement(table: string, renewals: readonly Renewal[]): string {
  const { sources, c, join } = toRelation(renewals, {
    name: ({ key }) => key,
    sole: ({ sole }) => sole,
    lease: ({ lease }) => lease,
    index: (_, index) => index,
  });
  const expiry = `greatest((expires - born) / 1000, (now - born) / 1000 + ${c.lease})`;
  return `UPDATE ${table} t SET version = ${newVersion()},
      expires = greatest(expires, born + 1000 * ${expiry}),
      line = regexp_replace(line, '"expiry":-?[0-9]+', '"expiry":' || ${expiry})
    ${toClause('FROM', [`${CLOCK} now`, ...sources])}
    WHERE ${join} AND t.sole = ${c.sole} AND expires > now AND now >= born
      AND reserved - now NOT BETWEEN 0 AND ${MAX_RESERVATION} AND starts_with(line, '{"format":1,')
    RETURNING ${c.index}, born, ${readProperty('serial')}, ${readProperty('fence')}`;
}

export function parseRenewals(
  renewals: readonly Renewal[],
  rows: string[][],
): Map<string, RenewedTicket> {
  const renewed = new Map<string, RenewedTicket>();
  for (const [index, born, serial, fence] of rows) {
    if (fence === '0') continue;
    renewed.set((renewals[Number(index)] as Renewal).key, {
      serial: Number(born) + Number(serial),
      fence: Number(born) + Number(fence),
    });
  }
  return renewed;
}
