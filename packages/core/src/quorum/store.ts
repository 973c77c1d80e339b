/*
 * A lock over several independent stores, held by whoever holds it on a majority. The stores
 * cannot share one order, so a caller never queues: it tries, gives back what it won, and backs off.
 */

import { isStore, mistyped } from '../api/options.js';
import type {
  Entered,
  EnterOptions,
  Feature,
  LeaveOptions,
  Left,
  LineState,
  LockStore,
  LossCause,
  NamedLine,
  NamePattern,
  Notice,
  RenewOptions,
  Standing,
  Subscription,
  Ticket,
  TicketRef,
} from '../store/contract.js';
import { requireFeature, requireLimit } from '../store/features.js';
import { Ballot, majorityOf, NoQuorumError } from './ballot.js';
import { Fences } from './fences.js';
import { hasHolder, holdOffOfQuorum, inspectQuorum } from './holders.js';
import { Independence, sharesSerial } from './independence.js';
import { listQuorum } from './listing.js';
import { Repairs } from './repairs.js';
import { countVotes, isHeld, isTaken, type Verdict, verdictOf } from './verdict.js';
import { Voter } from './voter.js';

/**
 * What a quorum can do if all its stores can. It keeps no semaphores: three stores with a limit of 2
 * have six places, so three callers could each win two.
 */
const FEATURES: readonly Feature[] = ['readers', 'adopt', 'runOnce', 'minFence'];
/** A short lease can expire between the vote and the second round, as when the process stalls. */
const MAX_ENTER_ATTEMPTS = 3;
/** One object for all calls, so that a store can see that they have the same options. */
const NO_QUEUE: EnterOptions = { queue: false };

export function quorumStore(stores: readonly LockStore[]): LockStore {
  if (!Array.isArray(stores) || stores.length === 0 || !stores.every(isStore)) {
    throw mistyped('The argument of quorumStore', 'an array of lock stores', stores);
  }
  if (new Set(stores).size < stores.length) {
    throw new RangeError('quorumStore was given the same store twice');
  }
  for (const store of stores) requireFeature(store, 'minFence');
  return new QuorumStore(stores.map((store) => new Voter(store)));
}

class QuorumStore implements LockStore {
  readonly features: readonly Feature[];
  readonly #voters: readonly Voter[];
  readonly #independence: Independence;
  readonly #fences: Fences;
  readonly #repairs: Repairs;

  constructor(voters: readonly Voter[]) {
    this.features = FEATURES.filter((feature) =>
      voters.every(({ store }) => store.features.includes(feature)),
    );
    this.#voters = voters;
    this.#independence = new Independence(voters);
    this.#fences = new Fences(voters);
    this.#repairs = new Repairs(voters);
  }

  enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    return this.#enter(ticket, options, MAX_ENTER_ATTEMPTS);
  }

  async #enter(ticket: Ticket, options: EnterOptions, attemptsLeft: number): Promise<Entered> {
    requireLimit(this, ticket.limit);
    if (this.#independence.refusal) throw this.#independence.refusal;
    const start = this.#fences.start();
    const ballot = new Ballot<Standing>(this.#voters, (store) => store.enter(ticket, NO_QUEUE));
    let verdict: Verdict;
    try {
      await countVotes(ballot);
      verdict = verdictOf(ballot);
      if (isHeld(verdict)) {
        if (sharesSerial(ballot)) await this.#independence.check(ticket, ballot);
        verdict = await this.#fences.agree(ticket, ballot, start);
      }
      if (verdict.state === 'gone' && attemptsLeft === 1)
        throw new Error('the ticket vanished as it was granted');
    } catch (error) {
      this.#giveBack(ticket, ballot);
      throw error;
    }
    if (verdict.state === 'gone') {
      const delay = performance.now() - start.at;
      const answer = await this.#enter(ticket, options, attemptsLeft - 1);
      return isHeld(answer) ? { ...answer, heldBack: delay + (answer.heldBack ?? 0) } : answer;
    }
    if (isHeld(verdict)) {
      this.#repairs.afterGrant(ticket, ballot);
      return verdict;
    }
    this.#giveBack(ticket, ballot);
    if (
      options.polling ||
      !isTaken(verdict) ||
      (await hasHolder(this.#voters, ticket.name, ticket.id))
    )
      return verdict;
    return { state: 'busy', contested: true };
  }

  async renew(ticket: Ticket, options: RenewOptions): Promise<Verdict> {
    const adoption = options.from !== undefined && this.#fences.start();
    const ballot = new Ballot<Standing>(this.#voters, (store) => store.renew(ticket, options));
    await countVotes(ballot);
    const verdict = verdictOf(ballot);
    if (isHeld(verdict)) this.#repairs.afterRenewal(ticket, ballot);
    return adoption && isHeld(verdict) ? this.#fences.store(ticket, verdict, adoption) : verdict;
  }

  async leave(ticket: TicketRef, options: LeaveOptions): Promise<Left> {
    this.#repairs.cancel(ticket);
    const ballot = new Ballot(this.#voters, (store) => store.leave(ticket, options));
    const verdict = (): Left | undefined =>
      (['left', 'gone'] as const).find((left) => ballot.carried((answer) => answer === left));
    await ballot.count(
      () => verdict() !== undefined,
      () => true,
    );
    if (options.keepFor && verdict() === 'left') this.#repairs.afterCompletion(ticket, ballot);
    return verdict() ?? 'unknown';
  }

  inspect(name: string): Promise<LineState> {
    return inspectQuorum(this.#voters, name);
  }

  list(pattern: NamePattern): AsyncIterable<NamedLine[]> {
    return listQuorum(this.#voters, pattern);
  }

  holdOff(name: string): Promise<number> {
    return holdOffOfQuorum(this.#voters, name);
  }

  listen(listener: (notice: Notice) => void): Subscription {
    // One store's word decides nothing: the majority is asked again.
    const relay = (notice: Notice): void =>
      listener('id' in notice ? { type: 'recheck', id: notice.id } : notice);
    const subscriptions = this.#voters.map(({ store }) => store.listen(relay));
    return {
      close: (): void => {
        for (const subscription of subscriptions) subscription.close();
      },
    };
  }

  close(): void {
    for (const { store } of this.#voters) store.close();
  }

  isPermanent(error: unknown): boolean {
    return error instanceof NoQuorumError && error.permanent;
  }

  isDown(): boolean {
    return this.#voters.filter(({ store }) => !store.isDown()).length < majorityOf(this.#voters);
  }

  /** A majority had the ticket `ms` ago, so one of those stores has lost it since. */
  explainLoss(ms: number): LossCause | undefined {
    const causes = this.#voters.map(({ store }) => store.explainLoss(ms));
    if (causes.includes('restart')) return 'restart';
    return causes.every((cause) => cause === 'removed') ? 'removed' : undefined;
  }

  /** Each store is asked only after its own answer, however late that comes. */
  #giveBack(ticket: Ticket, ballot: Ballot<Standing>): void {
    this.#voters.forEach((voter, i) => {
      const leave = (): Promise<Left> => voter.ask((store) => store.leave(ticket, {}));
      ballot.calls[i]?.then((vote) => (isHeld(vote) ? leave() : undefined), leave).catch(() => {});
    });
  }
}
