import {
  type EnterOptions,
  FenceCounter,
  type LeaveOptions,
  type Left,
  Line,
  type LineState,
  type RenewOptions,
  type SavedLine,
  type Standing,
  type Ticket,
  type TicketNotice,
  type TicketRef,
} from '@lockline/core';
import { ConfigurationError } from '../errors.js';
import { type Contents, NOBODY, newVersion } from '../table/changes.js';
import type { Row } from '../table/table.js';
import { asciiJson, isCutShort, keyOf } from '../table/text.js';
import { ahead, type Gap, isUnreached, latestExpiry, park, unpark } from './parking.js';

export type Request =
  | { readonly kind: 'enter'; readonly ticket: Ticket; readonly options: EnterOptions }
  | { readonly kind: 'renew'; readonly ticket: Ticket; readonly options: RenewOptions }
  | { readonly kind: 'leave'; readonly ticket: TicketRef; readonly options: LeaveOptions }
  | { readonly kind: 'inspect' };

export type Answer = Standing | Left | LineState;

/** The column `line`. */
export interface Stored {
  readonly format: 1;
  readonly lastFence: number;
  readonly line: SavedLine;
  /** If `line` lacks the tickets in the column `parked`. */
  readonly gap?: Gap;
  /** If it is too long for the key. */
  readonly name?: string;
}

/** What cannot be read is refused: taking it for an empty line would admit a second holder. */
export function parseRow({ line, parked }: Row): Stored {
  const stored: Stored = JSON.parse(line);
  if (stored?.format === 1 && Number.isSafeInteger(stored.lastFence)) {
    if (!stored.gap || parked === undefined) return stored;
    const tickets = unpark(stored.line.tickets, JSON.parse(parked), stored.gap);
    return { ...stored, line: { ...stored.line, tickets }, gap: undefined };
  }
  throw new ConfigurationError(
    "the lock's row is in a format that this version of Lockline cannot read",
  );
}

/**
 * A row's line with some calls applied, which count only once it is written. Its times and fences
 * run from the row's birth, so a new row can be drafted before the database has told the time.
 */
export class Draft {
  readonly notices: TicketNotice[] = [];
  readonly answers: Answer[];
  readonly contents: Contents;
  readonly tickets: number;
  /** No ticket is left, and the fences of a new row would be higher than this one's. */
  readonly isSpent: boolean;
  readonly changesNothing: boolean;
  /** The calls may concern parked tickets, which were not read. This draft must not be used. */
  readonly needsWholeLine: boolean;
  readonly #row: Row | undefined;
  readonly #line: Line;
  readonly #holdOffLeft: (lease: number) => number;

  /** The fences of a new row start above `fenceOffset`. */
  constructor(
    row: Row | undefined,
    requests: readonly Request[],
    holdOffLeft: (lease: number) => number,
    fenceOffset = 0,
  ) {
    const stored = row && parseRow(row);
    const fences = new FenceCounter(stored?.lastFence ?? fenceOffset);
    const notify = (notice: TicketNotice): unknown => this.notices.push(notice);
    const age = row?.age ?? 0;
    this.#row = row;
    this.#holdOffLeft = holdOffLeft;
    this.#line = stored
      ? Line.load(holdOffLeft(0) > 0 ? withoutWaiters(stored.line) : stored.line, fences, notify)
      : new Line(fences, notify);
    this.answers = requests.map((request) => this.#apply(request, Math.floor(age / 1000)));

    const saved = this.#line.save();
    const { tickets } = saved;
    const [first] = tickets;
    const unread = stored?.gap;
    this.needsWholeLine =
      unread !== undefined &&
      !(
        isUnreached(tickets, unread) &&
        areAbout(ahead(stored?.line.tickets ?? [], unread), requests)
      );
    // A new row is inserted with nothing parked.
    const parted = row && !unread ? park(tickets, fences.last) : undefined;
    const gap = unread ?? parted?.gap;
    const line = { ...saved, tickets: parted?.near ?? tickets };
    const end = Math.max(latestExpiry(line.tickets), gap?.expiry ?? 0) * 1000;
    this.tickets = tickets.length;
    this.isSpent = !first && fences.last <= (row ? age : fenceOffset);
    // A commit takes more than a µs, so the clock will have passed a new row's first fence.
    const isSole = first && this.tickets === 1 && !gap && fences.last <= age + 1;
    const name = stored ? stored.name : longName(requests);
    this.contents = {
      version: newVersion(),
      life: Math.ceil(Math.max(end, fences.last)),
      sole: isSole ? keyOf(first.id) : NOBODY,
      line: asciiJson({ format: 1, lastFence: fences.last, line, gap, name } satisfies Stored),
      parked: parted && asciiJson(parted.parked),
    };
    const isUnchanged =
      this.contents.line === row?.line && (!parted?.gap || this.contents.parked === row.parked);
    // The write that made a ticket a holder may not have been replicated. A new one waits for both.
    this.changesNothing =
      requests.every(({ kind }) => kind === 'inspect') ||
      (isUnchanged && !this.answers.some((answer) => getState(answer) === 'held'));
  }

  #apply(request: Request, now: number): Answer {
    const line = this.#line;
    if (request.kind === 'inspect') return line.inspect(now);
    if (request.kind === 'leave') return line.leave(request.ticket.id, request.options, now);
    const admits = request.kind === 'enter' || request.options.from !== undefined;
    const retryIn = admits ? this.#holdOffLeft(request.ticket.lease) : 0;
    if (retryIn > 0) return { state: 'busy', blocker: 'hold-off', retryIn };
    if (request.kind === 'enter') return line.enter(request.ticket, request.options, now);
    const { from, minFence = 0 } = request.options;
    const floor = this.#row ? minFence - this.#row.born : 0;
    return line.renew(request.ticket, { from, minFence: floor }, now);
  }
}

export function getState(answer: Answer): string | undefined {
  return (answer as { state?: string }).state;
}

/** Whether each call is an entry, or names one of these tickets. */
function areAbout(tickets: SavedLine['tickets'], requests: readonly Request[]): boolean {
  const ids = new Set(tickets.map(({ id }) => id));
  return requests.every((it) => it.kind === 'enter' || ('ticket' in it && ids.has(it.ticket.id)));
}

function longName(requests: readonly Request[]): string | undefined {
  const name = requests.find((request) => request.kind !== 'inspect')?.ticket.name;
  return name && isCutShort(keyOf(name)) ? name : undefined;
}

/** A line admits whenever it can, so during a hold-off its waiters are sent away to ask again. */
function withoutWaiters(line: SavedLine): SavedLine {
  return { ...line, tickets: line.tickets.filter(({ fence }) => fence > 0) };
}
