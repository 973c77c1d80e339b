import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { runWithoutContext } from '@lockline/core';
import { isBlocked } from '../errors.js';
import { ConnectionSource } from './connection-source.js';
import { HedgedQuery, QueryTimeoutError, type Reply } from './hedged-query.js';
import { CLIENT_TIMEOUT, ignore, type Pool } from './pool.js';

/** Below CLIENT_TIMEOUT, so that the server ends a statement before its client abandons it. */
export const SERVER_TIMEOUT = CLIENT_TIMEOUT - 1_000;
/** Below MIN_HEDGE_DELAY, so that a blocked statement is not taken for a silent connection. */
export const LOCK_TIMEOUT = 50;
/** Ms between two runs of a blocked statement. */
export const BLOCKED_RETRY_DELAY = 20;
const MIN_HEDGE_DELAY = 200;
const ROUND_TRIP_DECAY = 0.9;

/** Runs the store's transactions, each in one round trip and with its own settings. */
export class Database {
  /** Queries that were sent again though an earlier copy may have run. */
  resendCount = 0;
  /** Whether any query has succeeded, which shows that the credentials were right. */
  hasLoggedIn = false;
  readonly #source: ConnectionSource;
  /** Starts each query, so that the store can find its own in `pg_stat_activity`. */
  readonly #tag = `/* lockline ${randomUUID()} */`;
  readonly #noteResend = (): void => void this.resendCount++;
  /** A decaying maximum, in ms. */
  #roundTripTime = 0;

  constructor(pool: Pool) {
    this.#source = new ConnectionSource(pool);
  }

  /** Rejects with a blocked error if it waits for another transaction for `lockTimeout` ms. */
  async runOnce(statements: readonly string[], lockTimeout = LOCK_TIMEOUT): Promise<Reply> {
    const settings = [
      // At a stricter level a statement would not see what was committed while it waited for a lock.
      'SET TRANSACTION ISOLATION LEVEL READ COMMITTED',
      `SET LOCAL lock_timeout = ${lockTimeout}`,
      `SET LOCAL statement_timeout = ${SERVER_TIMEOUT}`,
      // The warning of a commit that was not replicated must reach the store.
      'SET LOCAL client_min_messages = warning',
    ];
    try {
      const reply = await this.#send(this.#tag + [...settings, ...statements].join(';'));
      this.hasLoggedIn = true;
      this.#roundTripTime = Math.max(reply.roundTripTime, this.#roundTripTime * ROUND_TRIP_DECAY);
      reply.resultSets.splice(0, settings.length);
      return reply;
    } catch (error) {
      if (error instanceof QueryTimeoutError) this.#cancelAbandonedCommits().catch(ignore);
      throw error;
    }
  }

  /** Repeats the transaction while it is blocked, for up to SERVER_TIMEOUT. */
  async run(statements: readonly string[]): Promise<Reply> {
    const deadline = performance.now() + SERVER_TIMEOUT;
    for (;;) {
      try {
        return await this.runOnce(statements);
      } catch (error) {
        if (!isBlocked(error) || performance.now() >= deadline) throw error;
        await sleep(BLOCKED_RETRY_DELAY, undefined, { ref: false });
      }
    }
  }

  close(): void {
    this.#source.close();
  }

  /** A query serves many callers, and its connection outlives them all. */
  #send(sql: string): Promise<Reply> {
    const hedgeDelay = MIN_HEDGE_DELAY + 2 * this.#roundTripTime;
    return runWithoutContext(() =>
      new HedgedQuery(this.#source, sql, this.#noteResend).run(hedgeDelay),
    );
  }

  /** Neither a timeout nor a closed socket ends a commit that waits for a synchronous standby. */
  #cancelAbandonedCommits(): Promise<Reply> {
    return this.#send(`SELECT pg_cancel_backend(pid) FROM pg_stat_activity
      WHERE wait_event = 'SyncRep' AND starts_with(query, '${this.#tag}')
        AND query_start < now() - interval '${SERVER_TIMEOUT} ms'`);
  }
}
