import { runWithoutContext, type TicketRef } from '@lockline/core';
import { ignore } from './connection/pool.js';
import { parseRow } from './lines/draft.js';
import type { Lines } from './lines/lines.js';
import type { TableAccess } from './table/access.js';
import { GRACE_PERIOD } from './table/metadata.js';
import { keyOf } from './table/text.js';

/** Leaves time in the grace period for a new connection, and for recording a hold-off. */
const CHECK_INTERVAL = GRACE_PERIOD / 4;
/** PostgreSQL flushes an asynchronous commit within three times `wal_writer_delay`. */
const FLUSH_DELAY_FACTOR = 3;

/**
 * The store's background work while it is in use. It checks the table between renewals, so that a
 * holder with a long lease notices a loss of data, and repeats releases that a crash has undone.
 */
export class Monitor {
  readonly #access: TableAccess;
  readonly #lines: Lines;
  readonly #hasListeners: () => boolean;
  #timer: NodeJS.Timeout | undefined;
  #isCheckingTable = false;
  #isCheckingReleases = false;

  constructor(access: TableAccess, lines: Lines, hasListeners: () => boolean) {
    this.#access = access;
    this.#lines = lines;
    this.#hasListeners = hasListeners;
  }

  /** It stops by itself when it has no work. */
  start(): void {
    this.#timer ??= runWithoutContext(() =>
      setInterval(() => this.#tick(), CHECK_INTERVAL).unref(),
    );
  }

  #tick(): void {
    const hasReleases = this.#isCheckingReleases || !this.#access.unflushedReleases.isEmpty;
    if (hasReleases) void this.#checkReleases();
    if (this.#hasListeners()) void this.#checkTable();
    else if (!hasReleases) {
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.#lines.forgetContention();
    }
  }

  async #checkTable(): Promise<void> {
    this.#access.sweepIfDue();
    const verifiedAt = this.#access.current()?.metadata.verifiedAt ?? -Infinity;
    if (this.#isCheckingTable || performance.now() - verifiedAt < CHECK_INTERVAL / 2) return;
    this.#isCheckingTable = true;
    await this.#access.use((table) => table.verify()).catch(ignore);
    this.#isCheckingTable = false;
  }

  async #checkReleases(): Promise<void> {
    if (this.#isCheckingReleases) return;
    this.#isCheckingReleases = true;
    const walWriterDelay = this.#access.current()?.serverInfo.walWriterDelay ?? Infinity;
    await this.#access.unflushedReleases.verify(FLUSH_DELAY_FACTOR * walWriterDelay, (ticket) =>
      this.#releaseIfPresent(ticket),
    );
    this.#isCheckingReleases = false;
  }

  async #releaseIfPresent(ticket: TicketRef): Promise<void> {
    const row = await this.#access.use((table) => table.read(keyOf(ticket.name)));
    if (!row || !parseRow(row).line.tickets.some(({ id }) => id === ticket.id)) return;
    await this.#lines.call(ticket.name, { kind: 'leave', ticket, options: {} });
  }
}
