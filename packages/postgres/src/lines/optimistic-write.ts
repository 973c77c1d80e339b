/*
 * Writes for an uncontended name, without a prior SELECT. Each resolves to undefined, and changes
 * nothing, if the row is not as it assumed. Each returns undefined if it does not apply to the call.
 */
import type { Entered, LeaveOptions, RenewOptions, Ticket, TicketRef } from '@lockline/core';
import { type Pattern, SOLE } from '../table/changes.js';
import type { Table } from '../table/table.js';
import { isCutShort, keyOf } from '../table/text.js';
import { absoluteAnswer } from './absolute.js';
import { type Answer, Draft } from './draft.js';

type OptimisticWrite = Promise<Answer | undefined> | undefined;

/** The new row of a lone ticket. Tickets with the same options differ in the id alone. */
interface Template extends Pattern {
  readonly ticket: Ticket;
  readonly answer: Entered;
}

/** Such an id is its own key and needs no escape in JSON. All that core issues are. */
const PLAIN_ID = /^[\w-]{1,64}$/;

let latest: Template | undefined;

/** Assumes that the name has no row. */
export function tryInsert(table: Table, key: string, ticket: Ticket): OptimisticWrite {
  if (isCutShort(key) || !PLAIN_ID.test(ticket.id)) return undefined;
  const pattern = templateFor(ticket);
  if (pattern.answer.state !== 'held') return undefined;
  return table
    .write({ kind: 'insert', key, sole: ticket.id, pattern })
    .then((born) => (born === undefined ? undefined : absoluteAnswer(pattern.answer, born)));
}

/** Assumes that the ticket is alone in its row. */
export function tryRenew(
  table: Table,
  key: string,
  { id, lease }: Ticket,
  { waiting, from, minFence }: RenewOptions,
): OptimisticWrite {
  if (waiting || from !== undefined || minFence !== undefined) return undefined;
  return table
    .renew({ key, sole: keyOf(id), lease })
    .then((renewed) => renewed && { state: 'held', serial: renewed.serial, fence: renewed.fence });
}

/** Assumes that the ticket is alone in its row. */
export function tryRelease(
  table: Table,
  key: string,
  ticket: TicketRef,
  { keepFor, notify }: LeaveOptions,
): OptimisticWrite {
  if (keepFor || notify) return undefined;
  return table
    .write({ kind: 'free', key, sole: keyOf(ticket.id), ticket })
    .then((born) => (born === undefined ? undefined : 'left'));
}

/** Drafting and sending every row would take longer than all else that Node does for a lock. */
function templateFor(ticket: Ticket): Template {
  if (latest && isAlike(latest.ticket, ticket)) return latest;
  const blank = { ...ticket, name: '', id: '' };
  const request = { kind: 'enter', ticket: blank, options: { queue: false } } as const;
  const { contents, answers } = new Draft(undefined, [request], () => 0);
  const line = contents.line.replace('"id":""', `"id":"${SOLE}"`);
  latest = { ticket, answer: answers[0] as Entered, life: contents.life, line };
  return latest;
}

function isAlike(a: Ticket, b: Ticket): boolean {
  return a.lease === b.lease && a.weight === b.weight && a.limit === b.limit && a.owner === b.owner;
}
