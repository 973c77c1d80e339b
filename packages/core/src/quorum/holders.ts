/* Who holds a name on a quorum. A ticket on a minority of the stores holds nothing. */
import type { LineState } from '../store/contract.js';
import { Ballot, majorityOf } from './ballot.js';
import type { Voter } from './voter.js';

/** How long, in ms, to wait for a slow store when only it can tell whether there is a holder. */
const WITNESS_WAIT = 250;
/** Stands for a key that is not Lockline's. No ticket has this id. */
const FOREIGN = '';

export function idsIn({ holders, foreign }: LineState): Set<string> {
  const ids = new Set(holders.map(({ id }) => id));
  return foreign ? ids.add(FOREIGN) : ids;
}

/** The ids of the holders in each store's line. */
export class Census {
  readonly #ballot: Ballot<{ line: LineState; ids: Set<string> }>;

  constructor(voters: readonly Voter[], name: string) {
    this.#ballot = new Ballot(voters, async (store) => {
      const line = await store.inspect(name);
      return { line, ids: idsIn(line) };
    });
  }

  get lines(): LineState[] {
    return this.#ballot.answers.map(({ line }) => line);
  }

  /** The stores that have answered without this holder. */
  getStoresWithout(id: string): Voter[] {
    const { answers, answeredBy } = this.#ballot;
    return answeredBy.filter((_, index) => !answers[index]?.ids.has(id));
  }

  get hasMajority(): boolean {
    return this.#ballot.carried(() => true);
  }

  /** Waits until it is `decided`, or a majority has answered and the rest have had a moment more. */
  take(decided: () => boolean, stragglerWait?: number): Promise<void> {
    return this.#ballot.count(decided, () => true, stragglerWait);
  }

  /** Those seen on a majority, or `possible` on one, with the stores that have not answered. */
  ids(test: 'carried' | 'possible'): string[] {
    const seen = new Set(this.#ballot.answers.flatMap(({ ids }) => [...ids]));
    return [...seen].filter((id) => this.#ballot[test](({ ids }) => ids.has(id)));
  }
}

export async function inspectQuorum(voters: readonly Voter[], name: string): Promise<LineState> {
  const census = new Census(voters, name);
  await census.take(() => false);
  const ids = census.ids('possible');
  const byId = new Map(census.lines.flatMap(({ holders }) => holders.map((h) => [h.id, h])));
  const holders = ids.flatMap((id) => byId.get(id) ?? []);
  return ids.includes(FOREIGN) ? { holders, waiters: [], foreign: true } : { holders, waiters: [] };
}

/** Ms until a majority, of the stores that answer, is out of any hold-off. */
export async function holdOffOfQuorum(voters: readonly Voter[], name: string): Promise<number> {
  const ballot = new Ballot(voters, async (store) => store.holdOff?.(name) ?? 0);
  await ballot.count(
    () => ballot.carried((left) => left === 0),
    () => true,
    WITNESS_WAIT,
  );
  return ballot.answers.sort((a, b) => a - b)[majorityOf(voters) - 1] ?? 0;
}

/**
 * Whether a vote was lost to a holder, and not to other callers who lost it too. Where only a store
 * that does not answer could tell, it is no: the ticket may be a crashed caller's single vote, and a
 * `runOnce` that took it for a holder would skip a job that nobody runs.
 */
export async function hasHolder(
  voters: readonly Voter[],
  name: string,
  ownId: string,
): Promise<boolean> {
  const census = new Census(voters, name);
  const isAnother = (test: 'carried' | 'possible'): boolean =>
    census.ids(test).some((id) => id !== ownId);
  const decided = (): boolean =>
    isAnother('carried') || (census.hasMajority && !isAnother('possible'));
  await census.take(decided, WITNESS_WAIT);
  return isAnother('carried');
}
