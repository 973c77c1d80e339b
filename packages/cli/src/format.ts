/* Locks as people read them. */
import type { HolderState, NamedLine, TicketState } from '@lockline/core';
import ms from 'ms';
import type { Scope } from './connection.js';
import {
  describeOwner,
  escapeControls,
  formatHoldOff,
  formatTable,
  formatTimeAfter,
} from './text.js';

const formatAge = ({ since }: TicketState): string => `${ms(Math.max(Date.now() - since, 0))} ago`;

export const isFree = ({ holders, waiters, foreign }: NamedLine): boolean =>
  holders.length + waiters.length === 0 && !foreign;

export function formatList(lines: NamedLine[], scope: Scope, holdOff: number): string {
  const rows = lines.map(({ name, holders: [first, ...others], waiters }) => {
    const more = others.length > 0 ? ` +${others.length}` : '';
    const who = first && (first.done ? '(done)' : describeOwner(first) + more);
    const holder = first && [who as string, first.label ?? '', formatAge(first)];
    return [
      name,
      ...(holder ?? [waiters.length > 0 ? '-' : '(foreign)', '', '']),
      `${waiters.length}`,
    ];
  });
  const found =
    rows.length > 0
      ? formatTable(['NAME', 'HOLDER', 'LABEL', 'SINCE', 'WAITERS'], rows)
      : `No locks. ${formatScope(scope)}`;
  return found + formatHoldOffNote(holdOff);
}

export function formatLine(line: NamedLine & { holdOff?: number }, scope: Scope): string {
  const { name, holders, waiters, foreign, holdOff = 0 } = line;
  const toRow = (ticket: TicketState & Partial<HolderState>): string[] => [
    ticket.done ? 'done' : ticket.fence ? 'holds' : 'waits',
    ticket.id,
    describeOwner(ticket),
    ticket.label ?? '',
    formatKind(ticket),
    formatAge(ticket),
    `in ${ms(ticket.expiresIn)}`,
    `${ticket.fence ?? ''}`,
  ];
  const rows = [...holders, ...waiters].map(toRow);
  const header = ['STATE', 'ID', 'WHO', 'LABEL', 'KIND', 'SINCE', 'EXPIRES', 'FENCE'];
  const notes = formatDoneNote(holders) + formatHoldOffNote(holdOff);
  if (rows.length > 0) return formatTable(header, rows) + notes;
  if (foreign) return `${escapeControls(name)} has a foreign holder.${notes}`;
  const state = holdOff > 0 ? 'has no known holder' : 'is free';
  return `${escapeControls(name)} ${state}. ${formatScope(scope)}${notes}`;
}

function formatScope({ server, ...rest }: Scope): string {
  const parts = Object.entries(rest).map(([what, value]) => `${what} ${JSON.stringify(value)}`);
  return escapeControls(`Looked at ${server}, ${parts.join(', ')}.`);
}

function formatDoneNote(holders: HolderState[]): string {
  const done = holders.find((holder) => holder.done);
  if (!done) return '';
  return `\nThe job has finished and nothing is stuck. It will not run again before ${formatTimeAfter(done.expiresIn)}.`;
}

function formatHoldOffNote(left: number): string {
  if (left === 0) return '';
  return `\nHold-off: ${formatHoldOff(left)}.\nA holder that the server has forgotten may be working until then.`;
}

function formatKind({ limit, weight }: TicketState): string {
  if (limit === 1) return 'exclusive';
  return limit === Infinity ? 'shared' : `${weight} of ${limit}`;
}
