/* Validates what a store returns, before it can reach a timer, a message or a caller. */
import { mistyped } from '../api/options.js';

/** The store broke its contract, which a retry will not change. */
export class InvalidReplyError extends TypeError {}

type ReplyKind = 'standing' | 'line' | 'page' | 'holdOff' | 'notice';
type Fields = Record<string, unknown>;

/** Returns `reply`, or throws an InvalidReplyError that names the invalid field. */
export function validateReply<T>(kind: ReplyKind, reply: T): T {
  if (kind === 'standing') validateStanding(reply as Fields);
  else if (kind === 'line') validateLine(reply as Fields);
  else if (kind === 'page') validatePage(reply as Fields[]);
  else if (kind === 'notice') validateNotice(reply as Fields);
  else assertFinite('holdOff', reply);
  return reply;
}

function validateStanding(reply: Fields): void {
  const state = reply?.state;
  if (state === 'gone') return;
  if (state === 'held') assertFence(reply.fence);
  else if (state === 'waiting') assertNumber('recheckIn', reply.recheckIn);
  else if (state !== 'busy') throwInvalid('answer', 'an object with a known state', reply);
  if (state !== 'busy') assertFinite('serial', reply.serial);
  const { heldBack, retryIn, blocker } = reply;
  if (heldBack !== undefined) assertFinite('heldBack', heldBack);
  if (retryIn !== undefined) assertFinite('retryIn', retryIn);
  if (blocker === undefined || blocker === 'foreign' || blocker === 'hold-off') return;
  assertString('blocker.host', (blocker as Fields | null)?.host);
}

function validateLine(line: Fields): void {
  for (const field of ['holders', 'waiters']) {
    const tickets = line?.[field];
    if (!Array.isArray(tickets)) throwInvalid(field, 'an array', tickets);
    for (const ticket of tickets) {
      assertString('ticket id', ticket?.id);
      assertNumber('weight', ticket.weight);
      assertNumber('limit', ticket.limit);
      assertNumber('expiresIn', ticket.expiresIn);
    }
  }
}

function validatePage(page: Fields[]): void {
  if (!Array.isArray(page)) throwInvalid('page', 'an array', page);
  for (const line of page) {
    validateLine(line);
    assertString('lock name', line.name);
  }
}

function validateNotice(notice: Fields): void {
  const type = notice?.type;
  if (type === 'connection' || type === 'recheck-all') return;
  if (type === 'hold-off') assertFinite('left', notice.left);
  else if (type === 'guard-off') {
    assertString('guard', notice.guard);
    assertString('reason', notice.reason);
  } else if (type === 'admitted' || type === 'removed' || type === 'recheck') {
    assertString('ticket id', notice.id);
    if (type === 'admitted') assertFence(notice.fence);
  } else throwInvalid('notice', 'an object with a known type', notice);
}

function assertFence(value: unknown): void {
  if (!Number.isSafeInteger(value)) throwInvalid('fence', 'a safe integer', value);
}

function assertFinite(field: string, value: unknown): void {
  if (!Number.isFinite(value)) throwInvalid(field, 'a finite number', value);
}

function assertNumber(field: string, value: unknown): void {
  if (typeof value !== 'number' || Number.isNaN(value)) throwInvalid(field, 'a number', value);
}

function assertString(field: string, value: unknown): void {
  if (typeof value !== 'string') throwInvalid(field, 'a string', value);
}

function throwInvalid(field: string, expected: string, value: unknown): never {
  throw new InvalidReplyError(mistyped(`The store's ${field}`, expected, value).message);
}
