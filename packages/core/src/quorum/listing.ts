import { StoreRefusal } from '../api/errors.js';
import type { NamedLine, NamePattern } from '../store/contract.js';
import { majorityOf, NoQuorumError } from './ballot.js';
import { idsIn, inspectQuorum } from './holders.js';
import type { Voter } from './voter.js';

/** How many names of a listing are put to a vote at once. */
const VOTES_AT_ONCE = 250;

/**
 * Every holder is on one store, at least, of any majority. So the listing is complete once a majority
 * has finished. A name that a majority lists alike is given at once, and the rest are put to a vote.
 */
export async function* listQuorum(
  voters: readonly Voter[],
  pattern: NamePattern,
): AsyncGenerator<NamedLine[]> {
  const majority = majorityOf(voters);
  const agreed = new Set<string>();
  /** For each other name, the holders that each store has listed. */
  const doubtful = new Map<string, Map<Voter, string>>();
  const completesMajority = (voter: Voter, line: NamedLine): boolean => {
    if (agreed.has(line.name)) return false;
    const ids = JSON.stringify([...idsIn(line)].sort());
    const votes = (doubtful.get(line.name) ?? new Map<Voter, string>()).set(voter, ids);
    if ([...votes.values()].filter((vote) => vote === ids).length < majority) {
      doubtful.set(line.name, votes);
      return false;
    }
    agreed.add(line.name);
    doubtful.delete(line.name);
    return true;
  };
  for await (const [voter, page] of pagesOfMajority(voters, pattern)) {
    yield page
      .filter((line) => completesMajority(voter, line))
      .map((it) => ({ ...it, waiters: [] }));
  }
  const inspect = async (name: string): Promise<NamedLine> => ({
    name,
    ...(await inspectQuorum(voters, name)),
  });
  const names = [...doubtful.keys()];
  while (names.length > 0) yield await Promise.all(names.splice(-VOTES_AT_ONCE).map(inspect));
}

/** The stores' pages as they come, until a majority has given its last. */
async function* pagesOfMajority(
  voters: readonly Voter[],
  pattern: NamePattern,
): AsyncGenerator<[Voter, readonly NamedLine[]]> {
  type Listing = ReturnType<Voter['store']['list']>;
  type Step = { voter: Voter; listing: Listing; page?: readonly NamedLine[]; error?: unknown };
  const steps = new Map<Listing, Promise<Step>>();
  const advance = (voter: Voter, listing: Listing): void => {
    const step = listing.next().then(
      (next) => ({ voter, listing, page: next.done ? undefined : next.value }),
      (error) => ({ voter, listing, error }),
    );
    steps.set(listing, step);
  };
  for (const voter of voters) advance(voter, voter.store.list(pattern));
  const errors: unknown[] = [];
  try {
    for (let missing = majorityOf(voters); missing > 0; ) {
      if (steps.size < missing) {
        throw errors.find((it) => it instanceof StoreRefusal) ?? new NoQuorumError(errors, false);
      }
      const step = await Promise.race(steps.values());
      steps.delete(step.listing);
      if ('error' in step) errors.push(step.error);
      else if (!step.page) missing--;
      else {
        advance(step.voter, step.listing);
        yield [step.voter, step.page];
      }
    }
  } finally {
    for (const listing of steps.keys()) listing.return().catch(() => {});
  }
}
