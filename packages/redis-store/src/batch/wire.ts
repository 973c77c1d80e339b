/*
 * What goes to a batch script and what comes back: see lua/batch/arguments.lua and reply.lua.
 */
import type {
  Blocker,
  EnterOptions,
  LeaveOptions,
  Left,
  Owner,
  RenewOptions,
  Standing,
  Ticket,
  TicketRef,
} from '@lockline/core';

/** A free is a leave with no options. A tidy removes a dead lock's keys if they have no TTL. */
export const Kind = { enter: 'e', renew: 'r', leave: 'l', free: 'f', tidy: 't' } as const;

export interface Request {
  readonly kind: (typeof Kind)[keyof typeof Kind];
  readonly ticket: TicketRef & Partial<Ticket>;
  readonly options: Partial<EnterOptions & RenewOptions & LeaveOptions>;
}

export interface Call extends Request {
  readonly resolve: (result: Standing | Left) => void;
  readonly reject: (error: unknown) => void;
  /** Set if the store had to send it again. */
  firstSentAt: number | undefined;
}

export interface Reply {
  /** Of the entries that have no result of their own. */
  readonly fence: number;
  /** Names the server that ran the script. Empty if it only freed lone holders or turned a try away. */
  readonly token: string;
  readonly replicas: number;
  /** By the call's index. An entry or a release that took the shortcut has none. */
  readonly results: unknown[];
  /** For this store's own tickets, in the form that is published to others. */
  readonly notices: unknown[] | null | undefined;
  /** The calls whose line has more tickets to drop or admit. */
  readonly unsettled: number[];
  /** About the server, if the store had not met it or asked for them. */
  readonly facts: unknown[] | null | undefined;
  /** The reply to an INFO that was sent behind the script. */
  readonly info: string | undefined;
}

export function asksForLease({ kind }: Request): boolean {
  return kind === Kind.enter || kind === Kind.renew;
}

/** Turns calls into the script's arguments. It remembers the last terms, which seldom change. */
export class Encoder {
  readonly #longerHoldOff: (lease: number) => number;
  #last: Request | undefined;
  #terms = '';

  constructor(longerHoldOff: (lease: number) => number) {
    this.#longerHoldOff = longerHoldOff;
  }

  encode(calls: readonly Request[], channel: string, knownServers: string): string[] {
    const args = ['', '', channel, knownServers];
    const ids: string[] = [];
    let kinds = '';
    let termsSent = false;
    for (const call of calls) {
      const hasTerms = call.kind !== Kind.free && call.kind !== Kind.tidy;
      ids.push(call.ticket.id);
      if (hasTerms && (this.#update(call) || !termsSent)) {
        kinds += call.kind.toUpperCase();
        args.push(this.#terms);
        termsSent = true;
      } else kinds += call.kind;
    }
    args[0] = kinds;
    args[1] = JSON.stringify(ids);
    return args;
  }

  /** Returns true if the call's terms differ from the last. */
  #update({ kind, ticket, options }: Request): boolean {
    if (this.#last && sameTerms(this.#last, ticket, options)) return false;
    const { lease, weight, limit, owner } = ticket;
    this.#last = { kind, ticket, options };
    this.#terms = JSON.stringify({
      lease,
      weight,
      limit: limit === Infinity ? undefined : limit,
      owner: JSON.stringify(owner),
      longerHoldOff: this.#longerHoldOff(lease ?? 0),
      ...options,
    });
    return true;
  }
}

function sameTerms(last: Request, b: Request['ticket'], options: Request['options']): boolean {
  const a = last.ticket;
  return (
    options === last.options &&
    a.lease === b.lease &&
    a.weight === b.weight &&
    a.limit === b.limit &&
    (a.owner === b.owner ||
      (a.owner?.label === b.owner?.label &&
        a.owner?.pid === b.owner?.pid &&
        a.owner?.host === b.owner?.host))
  );
}

const NONE: never[] = [];

export function decodeReply(reply: unknown, info?: string): Reply {
  const text = reply as string;
  const end = text.indexOf('\n');
  const [fence = 0, replicas = 0, results = NONE, notices, unsettled = NONE, facts] =
    end < 0 ? NONE : JSON.parse(text.slice(0, end));
  return { fence, token: text.slice(end + 1), replicas, results, notices, unsettled, facts, info };
}

export function decodeStanding(result: unknown): Standing {
  if (!Array.isArray(result)) return { state: 'gone' };
  if (result[0] === 'held') return { state: 'held', serial: result[1], fence: result[2] };
  const blocker = decodeBlocker(result[1]);
  if (result[0] === 'busy') {
    if (blocker !== 'hold-off') return { state: 'busy', blocker };
    return { state: 'busy', blocker, retryIn: result[2] };
  }
  const [, , serial, recheckIn, heard] = result;
  return { state: 'waiting', serial, recheckIn, poll: heard === 0, blocker };
}

function decodeBlocker(text: string): Blocker | undefined {
  if (text === 'foreign' || text === 'hold-off') return text;
  try {
    return JSON.parse(text) as Owner;
  } catch {
    // Nobody holds it yet, or the record is damaged. One such line must not fail its whole batch.
    return undefined;
  }
}
