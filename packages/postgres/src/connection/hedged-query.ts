/*
 * One query, sent again on a new connection if it gets no answer. A silent connection looks like a
 * slow server, so the first attempt stays in flight, and the first answer wins. Every statement of
 * the store is safe to run twice.
 */
import { setImmediate } from 'node:timers';
import { getErrorCode, isBlocked, isFailedAssertion, isServerError } from '../errors.js';
import type { ConnectionSource } from './connection-source.js';
import { CLIENT_TIMEOUT, type Client, checkIn } from './pool.js';
import {
  assertNoTransaction,
  OpenTransactionError,
  type ResultSets,
  sendQuery,
} from './session.js';

/** The delay between attempts doubles up to this many ms. */
const MAX_HEDGE_DELAY = 1_000;
/** The pool's connection and an idle auxiliary one may both be stale. The third is new. */
const MAX_CONNECTIONS_PER_ATTEMPT = 3;

/** The session has ended, is read-only, or is on a standby. */
const UNUSABLE_SESSION = /^(08...|57P0.|25006|55000)$/;
/** The application may have left its own role on the connection. */
const INSUFFICIENT_PRIVILEGE = '42501';

export interface Reply {
  readonly resultSets: ResultSets;
  readonly client: Client;
  /** Ms from the sending of the winning attempt to its answer. */
  readonly roundTripTime: number;
}

export class QueryTimeoutError extends Error {
  override readonly name = 'QueryTimeoutError';
}

export class HedgedQuery {
  readonly #source: ConnectionSource;
  readonly #sql: string;
  readonly #onResend: () => void;
  readonly #outcome = Promise.withResolvers<Reply>();
  readonly #clientsInUse = new Set<Client>();
  readonly #deadline = performance.now() + CLIENT_TIMEOUT;
  #pendingAttemptCount = 0;
  #isSettled = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(source: ConnectionSource, sql: string, onResend: () => void) {
    this.#source = source;
    this.#sql = sql;
    this.#onResend = onResend;
  }

  run(hedgeDelay: number): Promise<Reply> {
    void this.#runAttempt();
    this.#scheduleHedge(hedgeDelay);
    return this.#outcome.promise;
  }

  #scheduleHedge(delay: number): void {
    const timeLeft = this.#deadline - performance.now();
    const hedge = (): void => {
      if (this.#isSettled) return;
      if (delay >= timeLeft) {
        this.#reject(new QueryTimeoutError(`PostgreSQL gave no answer in ${CLIENT_TIMEOUT} ms`));
        return;
      }
      this.#source.avoidOpenConnections();
      this.#onResend();
      void this.run(Math.max(delay, Math.min(2 * delay, MAX_HEDGE_DELAY)));
    };
    // After a blocked event loop, the answer is read between the timer and the immediate.
    this.#timer = setTimeout(() => setImmediate(hedge), Math.min(delay, timeLeft)).unref();
  }

  async #runAttempt(): Promise<void> {
    this.#pendingAttemptCount++;
    for (let connectionCount = 1; !this.#isSettled; connectionCount++) {
      let client: Client | undefined;
      try {
        client = await this.#source.checkOut(connectionCount > 1);
        await this.#send(client);
      } catch (error) {
        if (client && isConnectionFault(error) && connectionCount < MAX_CONNECTIONS_PER_ATTEMPT) {
          if (isUnusable(error)) this.#onResend();
          continue;
        }
        // A refused login says nothing of the other attempts, and one of them may be the blocker.
        const isConclusive = client !== undefined && isServerError(error) && !isBlocked(error);
        if (--this.#pendingAttemptCount === 0 || isConclusive) this.#reject(error);
        return;
      }
    }
  }

  async #send(client: Client): Promise<void> {
    if (this.#isSettled) return checkIn(client);
    this.#clientsInUse.add(client);
    try {
      await assertNoTransaction(client);
      const sentAt = performance.now();
      const resultSets = await sendQuery(client, this.#sql);
      this.#checkIn(client, false);
      this.#outcome.resolve({ resultSets, client, roundTripTime: performance.now() - sentAt });
      this.#settle();
    } catch (error) {
      // After a failed assertion, the connection may lead to a primary that has been replaced.
      this.#checkIn(client, isUnusable(error) || isFailedAssertion(error));
      throw error;
    }
  }

  #checkIn(client: Client, destroy: boolean): void {
    if (this.#clientsInUse.delete(client)) checkIn(client, destroy);
  }

  #reject(error: unknown): void {
    this.#outcome.reject(error);
    this.#settle();
  }

  #settle(): void {
    this.#isSettled = true;
    clearTimeout(this.#timer);
    for (const client of this.#clientsInUse) this.#checkIn(client, true);
  }
}

function isUnusable(error: unknown): boolean {
  if (error instanceof OpenTransactionError) return false;
  return !isServerError(error) || UNUSABLE_SESSION.test(getErrorCode(error));
}

/** Whether another connection may succeed where this one failed. */
function isConnectionFault(error: unknown): boolean {
  return (
    error instanceof OpenTransactionError ||
    getErrorCode(error) === INSUFFICIENT_PRIVILEGE ||
    isUnusable(error)
  );
}
