/*
 * A contended grant rests on a bare majority, and would be lost with any one of those stores. So the
 * ticket, or the record of its finished run, is copied to each store that lacks it. A copy is safe:
 * it is made only where the name is free, and it expires with the original.
 */
import { runWithoutContext } from '../runtime/context.js';
import type {
  HolderState,
  Left,
  LockStore,
  Standing,
  Ticket,
  TicketRef,
} from '../store/contract.js';
import { DONE } from '../store/line.js';
import { backoff, jittered } from '../ticket/timing.js';
import type { Ballot } from './ballot.js';
import { Census } from './holders.js';
import type { Voter } from './voter.js';

/** In ms. A rival that has lost the vote gives its store back within about a round trip. */
const DELAY_AFTER_GRANT = 5;
/** In ms. It lets a forced release reach every store, which a repair would otherwise undo. */
const DELAY_AFTER_RENEWAL = 250;

/** Writes the copy to one store. Returns the ms for which that store is certain to refuse it. */
type WriteCopy = (store: LockStore, original: HolderState) => Promise<number>;

interface Repair {
  isCancelled: boolean;
}

export class Repairs {
  readonly #voters: readonly Voter[];
  /** By the id of the ticket that is being copied. */
  readonly #running = new Map<string, Repair>();

  constructor(voters: readonly Voter[]) {
    this.#voters = voters;
  }

  afterGrant(ticket: Ticket, ballot: Ballot<Standing>): void {
    ballot.onAnswer(isNotHeld, () => this.#copyHolder(ticket, DELAY_AFTER_GRANT));
  }

  afterRenewal(ticket: Ticket, ballot: Ballot<Standing>): void {
    ballot.onAnswer(isNotHeld, () => this.#copyHolder(ticket, DELAY_AFTER_RENEWAL));
  }

  afterCompletion(ticket: TicketRef, ballot: Ballot<Left>): void {
    const restore: WriteCopy = async (store, { expiresIn: duration, host, pid, label }) => {
      const owner = { host, pid, ...(label !== undefined && { label }) };
      await store.leave(ticket, { keepFor: duration, restore: { duration, owner } });
      return 0;
    };
    const record = { name: ticket.name, id: ticket.id + DONE };
    ballot.onAnswer(
      (left) => left !== 'left',
      () => this.#start(record, 0, restore),
    );
  }

  cancel({ id }: TicketRef): void {
    const repair = this.#running.size > 0 && this.#running.get(id);
    if (repair) repair.isCancelled = true;
  }

  #copyHolder(ticket: Ticket, delay: number): void {
    this.#start(ticket, delay, async (store, { expiresIn }) => {
      const answer = await store.enter({ ...ticket, lease: expiresIn }, { queue: false });
      return answer.state === 'busy' ? (answer.retryIn ?? 0) : 0;
    });
  }

  #start(ticket: TicketRef, delay: number, writeCopy: WriteCopy): void {
    if (this.#running.has(ticket.id)) return;
    const repair = { isCancelled: false };
    this.#running.set(ticket.id, repair);
    runWithoutContext(() => this.#run(ticket, delay, writeCopy, repair))
      // The next renewal starts another.
      .catch(() => {})
      .finally(() => this.#running.delete(ticket.id));
  }

  async #run(
    ticket: TicketRef,
    delay: number,
    writeCopy: WriteCopy,
    repair: Repair,
  ): Promise<void> {
    const { name, id } = ticket;
    for (let round = 1; ; round++) {
      await new Promise((resolve) => setTimeout(resolve, delay).unref());
      if (repair.isCancelled && round === 1) return;
      const census = new Census(this.#voters, name);
      await census.take(() => false);
      if (repair.isCancelled || !census.ids('possible').includes(id)) {
        // A copy may have arrived after the release.
        if (round > 1)
          await Promise.allSettled(this.#voters.map(({ store }) => store.leave(ticket, {})));
        return;
      }
      const lackingVoters = census.getStoresWithout(id);
      if (lackingVoters.length === 0) return;
      const original = census.lines
        .flatMap(({ holders }) => holders.filter((holder) => holder.id === id))
        .reduce((a, b) => (a.expiresIn >= b.expiresIn ? a : b));
      const refusalTimes = await Promise.all(
        lackingVoters.map((voter) => voter.ask((store) => writeCopy(store, original))),
      );
      delay = Math.max(Math.min(...refusalTimes), jittered(backoff(DELAY_AFTER_GRANT, round)));
    }
  }
}

function isNotHeld({ state }: Standing): boolean {
  return state !== 'held';
}
