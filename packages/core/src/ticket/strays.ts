/*
 * A stray is a ticket that this locker has given up but that the store may still have, because a
 * reply or a leave was lost. It blocks the locker's own next try, which must not report the lock as
 * busy: nobody has it, and a `runOnce` job would be skipped.
 */
import type { Left, LineState, LockStore, Standing, Ticket, TicketRef } from '../store/contract.js';

/** The strays whose leave is still being tried, by lock name. */
export class Strays {
  readonly #idsByName = new Map<string, Set<string>>();
  readonly #lastReleaseByName = new Map<string, Promise<Left>>();
  readonly #onEmpty: () => void;

  constructor(onEmpty: () => void) {
    this.#onEmpty = onEmpty;
  }

  get isEmpty(): boolean {
    return this.#idsByName.size === 0;
  }

  on(name: string): ReadonlySet<string> | undefined {
    return this.isEmpty ? undefined : this.#idsByName.get(name);
  }

  trackRelease(name: string, reply: Promise<Left>): void {
    if (this.on(name)) this.#lastReleaseByName.set(name, reply);
  }

  /** The reply to the latest `leave` for `name`, while it has strays. */
  getLastRelease(name: string): Promise<Left> | undefined {
    return this.#lastReleaseByName.get(name);
  }

  add({ name, id }: TicketRef): void {
    this.#idsByName.set(name, (this.#idsByName.get(name) ?? new Set<string>()).add(id));
  }

  delete({ name, id }: TicketRef): void {
    const ids = this.#idsByName.get(name);
    if (!ids?.delete(id) || ids.size > 0) return;
    this.#idsByName.delete(name);
    this.#lastReleaseByName.delete(name);
    if (this.isEmpty) this.#onEmpty();
  }
}

/** Passes on the answer to an `enter`, unless it may be `busy` because of strays, which it removes. */
export async function confirmBusy(
  store: LockStore,
  ticket: Ticket,
  entering: Promise<Standing>,
  strays: ReadonlySet<string>,
): Promise<Standing> {
  const { name } = ticket;
  const answer = await entering;
  if (answer.state !== 'busy' || answer.contested || answer.blocker === 'hold-off') return answer;
  const line = await store.inspect(name);
  const found = [...line.holders, ...line.waiters].filter(({ id }) => strays.has(id));
  // With none found, a stray may still have been in the way, and have left since.
  if (found.length === 0) return blocks(line, ticket) ? answer : { state: 'busy', contested: true };
  await Promise.all(found.map(({ id }) => store.leave({ name, id }, {})));
  return { state: 'busy', contested: true, retryIn: 0 };
}

function blocks({ holders, waiters, foreign }: LineState, ticket: Ticket): boolean {
  if (foreign || waiters.length > 0) return true;
  // A quorum may still show a vote that this very ticket won and is giving back.
  const together = [ticket, ...holders.filter(({ id }) => id !== ticket.id)];
  const total = together.reduce((sum, { weight }) => sum + weight, 0);
  return together.some(({ limit }) => total > limit);
}
