import { messageOf, StoreRefusal } from '../api/errors.js';
import type { LockStore } from '../store/contract.js';
import type { Voter } from './voter.js';

/** How long, in ms, a split vote waits for the stores that could still tip it. */
const STRAGGLER_WAIT = 20;

export class NoQuorumError extends AggregateError {
  override readonly name = 'NoQuorumError';
  readonly permanent: boolean;

  constructor(errors: unknown[], permanent: boolean) {
    super(errors, `too few of the stores could answer (${messageOf(errors[0])})`);
    this.permanent = permanent;
  }
}

export function majorityOf(voters: readonly Voter[]): number {
  return Math.floor(voters.length / 2) + 1;
}

/** One call to every store, and the answers as they come in. */
export class Ballot<T> {
  readonly calls: Promise<T>[];
  readonly answers: T[] = [];
  /** Who gave each of the `answers`. */
  readonly answeredBy: Voter[] = [];
  readonly #majority: number;
  readonly #errors: unknown[] = [];
  #permanentErrors = 0;
  /** Called at each answer or failure, while someone is waiting for them. */
  #review: (() => void) | undefined;

  constructor(voters: readonly Voter[], call: (store: LockStore) => Promise<T>) {
    this.#majority = majorityOf(voters);
    this.calls = voters.map((voter) => this.#ask(voter, call));
  }

  /** A majority gave such an answer. */
  carried(matches: (answer: T) => boolean): boolean {
    return this.#tally(matches) >= this.#majority;
  }

  /** So many gave such an answer that the rest are no majority. */
  blocked(matches: (answer: T) => boolean): boolean {
    return this.#leavesNoMajority(this.#tally(matches));
  }

  /** With the stores that have not answered, a majority may give such an answer. */
  possible(matches: (answer: T) => boolean): boolean {
    return !this.#leavesNoMajority(this.answers.length - this.#tally(matches));
  }

  /**
   * Resolves when the vote is `decided` or over, and rejects if no majority can answer. Once one
   * has, a vote that is `goodEnough` waits only briefly for the rest.
   */
  count(
    decided: () => boolean,
    goodEnough: () => boolean,
    stragglerWait = STRAGGLER_WAIT,
  ): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    return new Promise((resolve, reject) => {
      const finish = (error?: Error): void => {
        this.#review = undefined;
        clearTimeout(timer);
        if (error) reject(error);
        else resolve();
      };
      this.#review = (): void => {
        if (this.#leavesNoMajority(this.#errors.length)) finish(this.failure());
        else if (this.#isOver || decided()) finish();
        else if (this.answers.length >= this.#majority && goodEnough()) {
          timer ??= setTimeout(finish, stragglerWait);
        }
      };
      if (this.answers.length > 0) this.#review();
    });
  }

  /** After a count, gives the stores that have not answered `ms` more. */
  awaitRest(ms: number): Promise<void> {
    return this.count(
      () => ms === 0,
      () => true,
      ms,
    );
  }

  /** After a count, calls `action` for an answer that matches, also if it is still to come. */
  onAnswer(matches: (answer: T) => boolean, action: () => void): void {
    if (this.answers.some(matches)) action();
    else if (!this.#isOver) this.#review = (): unknown => this.answers.some(matches) && action();
  }

  failure(): Error {
    const refusal = this.#errors.find((error) => error instanceof StoreRefusal);
    return (
      refusal ?? new NoQuorumError(this.#errors, this.#leavesNoMajority(this.#permanentErrors))
    );
  }

  #ask(voter: Voter, call: (store: LockStore) => Promise<T>): Promise<T> {
    const asked = voter.ask(call);
    asked.then(
      (answer) => {
        this.answers.push(answer);
        this.answeredBy.push(voter);
        this.#review?.();
      },
      (error) => {
        this.#errors.push(error);
        if (voter.store.isPermanent(error)) this.#permanentErrors++;
        this.#review?.();
      },
    );
    return asked;
  }

  get #isOver(): boolean {
    return this.answers.length + this.#errors.length === this.calls.length;
  }

  #tally(matches: (answer: T) => boolean): number {
    let votes = 0;
    for (const answer of this.answers) if (matches(answer)) votes++;
    return votes;
  }

  #leavesNoMajority(stores: number): boolean {
    return this.calls.length - stores < this.#majority;
  }
}
