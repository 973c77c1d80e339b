/* What the stores' answers to an entry or a renewal add up to. */
import { mistyped } from '../api/options.js';
import type { Busy, Gone, Held, RenewOptions, Standing, Ticket } from '../store/contract.js';
import { Ballot } from './ballot.js';
import type { Voter } from './voter.js';

/** The longest sleep in a hold-off, in ms, when a store that gave no answer might end it sooner. */
const UNSURE_SLEEP = 1_000;

export type Verdict = Held | Busy | Gone;

export const isHeld = (vote: Standing): vote is Held => vote.state === 'held';
const isGone = (vote: Standing): boolean => vote.state === 'gone';
const isHoldOff = (vote: Standing): vote is Busy =>
  vote.state === 'busy' && vote.blocker === 'hold-off';
export const isTaken = (vote: Standing): vote is Busy =>
  vote.state === 'busy' && vote.blocker !== 'hold-off';

export async function renewOnAll(
  voters: readonly Voter[],
  ticket: Ticket,
  options: RenewOptions,
): Promise<Verdict> {
  const ballot = new Ballot<Standing>(voters, (store) => store.renew(ticket, options));
  await countVotes(ballot);
  return verdictOf(ballot);
}

export function countVotes(ballot: Ballot<Standing>): Promise<void> {
  return ballot.count(
    () => ballot.carried(isHeld) || !ballot.possible(isHeld),
    () => ballot.answers.some(isTaken),
  );
}

export function verdictOf(ballot: Ballot<Standing>): Verdict {
  const { answers } = ballot;
  if (ballot.carried(isHeld)) return jointGrant(answers.filter(isHeld));
  if (ballot.blocked(isGone)) return { state: 'gone' };
  const taken = answers.find(isTaken);
  if (taken) return taken;
  const pauses = answers.filter(isHoldOff).map(({ retryIn = 0 }) => retryIn);
  if (pauses.length === 0) throw ballot.failure();
  const retryIn = Math.min(...pauses, ballot.blocked(isHoldOff) ? Infinity : UNSURE_SLEEP);
  return { state: 'busy', blocker: 'hold-off', retryIn };
}

export function jointGrant(votes: Held[]): Held {
  const bad = votes.find(({ fence }) => !Number.isSafeInteger(fence));
  if (bad) throw mistyped("A store's fence", 'a safe integer', bad.fence);
  return {
    state: 'held',
    // A ticket never waits here, so it has no second life for a serial to tell apart.
    serial: 0,
    fence: Math.max(...votes.map(({ fence }) => fence)),
    heldBack: Math.min(...votes.map(({ heldBack = 0 }) => heldBack)),
  };
}
