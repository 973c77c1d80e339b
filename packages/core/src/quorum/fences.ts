/*
 * Each store gives a ticket a fence of its own, and the quorum must make one of them. Any two
 * majorities share a store, so fences rise if every grant's fence meets two rules:
 *
 *   1. It is at least as high as those that some majority gave the ticket.
 *   2. Before the caller has it, a majority will issue only higher ones.
 *
 * The middle one of all the stores' fences meets both as it is. Without every store's vote, it takes
 * a second round to tell them the fence. Either way every store is told, so that a minority can lose
 * its data. docs/safety.md has the argument.
 */
import type { Held, RenewOptions, Standing, Ticket } from '../store/contract.js';
import { type Ballot, majorityOf } from './ballot.js';
import { isHeld, jointGrant, renewOnAll, type Verdict } from './verdict.js';
import type { Voter } from './voter.js';

/** How things stood when a call was made. */
export interface Start {
  readonly at: number;
  readonly lastFence: number;
}

export class Fences {
  readonly #voters: readonly Voter[];
  readonly #majority: number;
  /** The highest given out here. It keeps one process's fences rising even if every store forgets. */
  #last = 0;
  /** Whether, last time, the votes after the majority's came sooner than a second round would have. */
  #restAreWorthAwaiting = false;
  /** Kept, so that a store can see that the calls for one fence have the same options. */
  #raise: RenewOptions = {};

  constructor(voters: readonly Voter[]) {
    this.#voters = voters;
    this.#majority = majorityOf(voters);
  }

  start(): Start {
    return { at: performance.now(), lastFence: this.#last };
  }

  /** Gives a fence to a ticket that a majority has just admitted. */
  async agree(ticket: Ticket, ballot: Ballot<Standing>, start: Start): Promise<Verdict> {
    const roundTrip = performance.now() - start.at;
    // The second round also renews the lease, which a vote as slow as this needs.
    const isQuick = roundTrip < ticket.lease / 4;
    if (isQuick && this.#restAreWorthAwaiting) await ballot.awaitRest(roundTrip);
    const grant = jointGrant(ballot.answers.filter(isHeld));
    const fence = this.#middleFence(ballot);
    // Calls that were under way together may share a fence, as a batch on Redis does.
    if (isQuick && fence > start.lastFence && fence >= this.#last) {
      this.#last = fence;
      this.#restAreWorthAwaiting = true;
      this.#raiseTheRest(ticket, ballot, fence);
      return { ...grant, fence };
    }
    this.#restAreWorthAwaiting = false;
    const verdict = await this.store(ticket, grant, start);
    this.#restAreWorthAwaiting = this.#middleFence(ballot) > 0;
    return verdict;
  }

  /** The second round. */
  async store(ticket: Ticket, grant: Held, start: Start): Promise<Verdict> {
    const fence = Math.max(grant.fence, this.#last + 1);
    this.#last = fence;
    // This call renews the lease, which therefore counts from now.
    const delay = performance.now() - start.at;
    const stored = await renewOnAll(this.#voters, ticket, { minFence: fence, waiting: true });
    return isHeld(stored) ? { ...stored, fence, heldBack: delay + (stored.heldBack ?? 0) } : stored;
  }

  /** The fence that one majority gave at most and another at least, or 0 if the votes have none. */
  #middleFence({ answers }: Ballot<Standing>): number {
    const fences = answers.filter(isHeld).map(({ fence }) => fence);
    fences.sort((a, b) => a - b);
    const fence = fences[this.#majority - 1] ?? 0;
    return fence === fences.at(-this.#majority) ? fence : 0;
  }

  #raiseTheRest(ticket: Ticket, { answers, answeredBy }: Ballot<Standing>, fence: number): void {
    if (this.#raise.minFence !== fence) this.#raise = { minFence: fence };
    for (const voter of this.#voters) {
      const vote = answers[answeredBy.indexOf(voter)];
      if (vote?.state === 'held' && vote.fence >= fence) continue;
      voter.ask((store) => store.renew(ticket, this.#raise)).catch(() => {});
    }
  }
}
