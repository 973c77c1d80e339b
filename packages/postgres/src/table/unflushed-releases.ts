/* Releases that were acknowledged before they reached the disk, and that a crash could undo. */
import type { TicketRef } from '@lockline/core';

/** In ms. A release skips the flush only if its ticket expires within this time. */
export const MAX_UNFLUSHED_LEASE = 10_000;

export interface UnflushedRelease {
  readonly ticket: TicketRef;
  /** The connection that it used, if that identifies a backend. */
  readonly connection: object | undefined;
  /** By `performance.now()`. */
  readonly releasedAt: number;
}

export class UnflushedReleases {
  #releases: UnflushedRelease[] = [];

  get isEmpty(): boolean {
    return this.#releases.length === 0;
  }

  add(ticket: TicketRef, connection: object | undefined): void {
    this.#releases.push({ ticket, connection, releasedAt: performance.now() });
  }

  /** A durable commit flushes all earlier ones, and its connection shows that no crash came between. */
  noteDurableCommit(connection: object): void {
    while (this.#releases.at(-1)?.connection === connection) this.#releases.pop();
  }

  /**
   * Calls `releaseAgain` for each release. One is forgotten once that has succeeded at least
   * `flushDelay` ms after it, or when its ticket has expired.
   */
  async verify(
    flushDelay: number,
    releaseAgain: (ticket: TicketRef) => Promise<void>,
  ): Promise<void> {
    const now = performance.now();
    const releases = this.#releases;
    this.#releases = [];
    const results = await Promise.allSettled(releases.map(({ ticket }) => releaseAgain(ticket)));
    const unconfirmed = releases.filter(({ releasedAt }, index) => {
      const delay = results[index]?.status === 'fulfilled' ? flushDelay : Infinity;
      return now - releasedAt < Math.min(delay, MAX_UNFLUSHED_LEASE);
    });
    this.#releases = [...unconfirmed, ...this.#releases];
  }
}
