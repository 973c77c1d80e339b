/*
 * Three clients of one server are no quorum: one server counts three times, and its answers to the
 * three copies of a leave read as a lost lock. Such stores give one ticket the same serial. So may
 * separate servers, by chance, so a match is only the reason to put the two to a test.
 */
import { StoreRefusal } from '../api/errors.js';
import { bounded } from '../runtime/abort.js';
import type { Standing, Ticket } from '../store/contract.js';
import type { Ballot } from './ballot.js';
import { isHeld } from './verdict.js';
import type { Voter } from './voter.js';

const PROBE_LEASE = 10_000;
/** Well within the lease, or a probe that had expired would pass for one that was never there. */
const PROBE_TIMEOUT = 5_000;

/** Whether `Independence.check` has anything to look into. */
export function sharesSerial({ answers }: Ballot<Standing>): boolean {
  const serials = answers.filter(isHeld).map(({ serial }) => serial);
  return serials.some((serial, i) => serials.indexOf(serial) < i);
}

export class Independence {
  /** Set for good once two of the stores have turned out to be one. */
  refusal: StoreRefusal | undefined;
  readonly #voters: readonly Voter[];
  /** By pair of stores. A probe that could not tell is removed, to be made again. */
  readonly #probes = new Map<string, Promise<void>>();

  constructor(voters: readonly Voter[]) {
    this.#voters = voters;
  }

  /** Rejects if two of the stores that granted the ticket are one. */
  async check(ticket: Ticket, { answers, answeredBy }: Ballot<Standing>): Promise<void> {
    const grants = answers.flatMap((vote, i) =>
      vote.state === 'held' ? { serial: vote.serial, voter: answeredBy[i] as Voter } : [],
    );
    for (const [i, one] of grants.entries()) {
      for (const other of grants.slice(i + 1)) {
        if (one.serial === other.serial) await this.#probeOnce(ticket, one.voter, other.voter);
      }
    }
    if (this.refusal) throw this.refusal;
  }

  #probeOnce(ticket: Ticket, one: Voter, other: Voter): Promise<void> {
    const positions = [one, other].map((voter) => this.#voters.indexOf(voter));
    const pair = positions.sort((a, b) => a - b).join(' and ');
    const known = this.#probes.get(pair);
    if (known) return known;
    const tooSlow = (): Error => new Error('two stores did not answer whether they are separate');
    const probe = bounded(shareTickets(ticket, one, other), PROBE_TIMEOUT, tooSlow).then(
      (shared) => {
        if (!shared) return;
        this.refusal ??= new StoreRefusal(
          `The quorum's stores at index ${pair} keep their locks in the same place. ` +
            'Give each a server of its own, or use one of them without a quorum.',
        );
      },
      (error) => {
        this.#probes.delete(pair);
        throw error;
      },
    );
    this.#probes.set(pair, probe);
    return probe;
  }
}

/** Enters a ticket of a name that nobody uses through one store, and looks for it in the other. */
async function shareTickets(
  { name, id, owner }: Ticket,
  one: Voter,
  other: Voter,
): Promise<boolean> {
  const probe: Ticket = {
    name: `${name}:probe:${id}`,
    id,
    owner,
    lease: PROBE_LEASE,
    weight: 1,
    limit: 1,
  };
  try {
    const { state } = await one.store.enter(probe, { queue: false });
    if (state !== 'held') throw new Error('a store did not admit a ticket for a free name');
    return (await other.store.renew({ ...probe, lease: 0 }, {})).state === 'held';
  } finally {
    one.store.leave(probe, {}).catch(() => {});
  }
}
