import { type Notice, runWithoutContext } from '@lockline/core';
import { ignore, type Pool } from '../connection/pool.js';
import { absoluteNotice } from '../lines/absolute.js';
import { parseRow } from '../lines/draft.js';
import type { TableAccess } from '../table/access.js';
import type { Row, Table } from '../table/table.js';
import { Channel } from './channel.js';

const POLL_INTERVAL = 25;
/** A connection can go silent without closing, so the rows are still read now and then. */
const POLL_INTERVAL_WHILE_LISTENING = 1_000;
/** Ms after which a notification that a poll has overtaken counts as lost. */
const NOTIFICATION_TIMEOUT = 1_000;

/**
 * Finds the admissions of this store's waiters: by NOTIFY, and by reading their rows where LISTEN does
 * not work or has not begun. Core could poll instead, but each of its polls is a renewal, and so a write.
 */
export class WaiterWatcher {
  readonly #access: TableAccess;
  readonly #channel: Channel;
  readonly #onNotice: (notice: Notice) => void;
  /** The key of each ticket that was last known to wait, by its id. */
  readonly #keysById = new Map<string, string>();
  /** When a poll found an admission, if no notification has arrived since. */
  #missedAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isPolling = false;

  constructor(pool: Pool, access: TableAccess, onNotice: (notice: Notice) => void) {
    this.#access = access;
    this.#onNotice = onNotice;
    const onNotification = (notice: Notice): void => {
      this.#missedAt = undefined;
      onNotice(notice);
    };
    this.#channel = new Channel(pool, onNotification, () => this.#reschedule());
  }

  add(id: string, key: string): void {
    this.#keysById.set(id, key);
    this.#schedule();
  }

  delete(id: string): void {
    if (this.#keysById.size > 0) this.#keysById.delete(id);
  }

  /** The next poll opens a new connection, as this one may lead to a server that has been replaced. */
  reconnect(): void {
    this.#channel.close();
  }

  stop(): void {
    this.#keysById.clear();
    this.#channel.close();
  }

  get #isNotified(): boolean {
    return this.#channel.isOpen && this.#missedAt === undefined;
  }

  #schedule(isNotified = this.#isNotified): void {
    if (this.#timer || this.#isPolling || this.#keysById.size === 0) return;
    const interval = isNotified ? POLL_INTERVAL_WHILE_LISTENING : POLL_INTERVAL;
    this.#timer = runWithoutContext(() => setTimeout(() => void this.#poll(), interval).unref());
  }

  #reschedule(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#schedule();
  }

  async #poll(): Promise<void> {
    this.#timer = undefined;
    this.#isPolling = true;
    if (performance.now() - (this.#missedAt ?? Infinity) > NOTIFICATION_TIMEOUT) {
      // Polling stays frequent until the new connection has delivered a notification.
      this.#missedAt = Infinity;
      this.reconnect();
    }
    const wasOpen = this.#channel.isOpen;
    if (this.#keysById.size > 0) {
      await this.#access.use((table) => this.#pollRows(table, wasOpen)).catch(ignore);
    }
    this.#isPolling = false;
    // If LISTEN began during that poll, an admission in between was sent to nobody.
    this.#schedule(wasOpen && this.#isNotified);
  }

  async #pollRows(table: Table, isListening: boolean): Promise<void> {
    // Behind a pooler, LISTEN would stay on a connection that goes on to serve others.
    if (table.serverInfo.isDirect && this.#keysById.size > 0) this.#channel.open(table.channel);
    const entriesByKey = Map.groupBy(this.#keysById, ([, key]) => key);
    await Promise.all(
      [...entriesByKey].map(async ([key, entries]) => {
        const row = await table.read(key);
        const ids = entries.map(([id]) => id).filter((id) => this.#keysById.has(id));
        for (const notice of findNotices(row, ids)) {
          if (isListening && notice.type === 'admitted') {
            this.#missedAt = Math.min(this.#missedAt ?? Infinity, performance.now());
          }
          this.#onNotice(notice);
        }
      }),
    );
  }
}

function* findNotices(row: Row | undefined, ids: string[]): Generator<Notice> {
  const stored = row && parseRow(row);
  const tickets = new Map(stored?.line.tickets.map((ticket) => [ticket.id, ticket]));
  for (const id of ids) {
    const ticket = tickets.get(id);
    // It may be in the middle of a long line, which is not read here.
    if (!ticket && stored?.gap) continue;
    if (!row || !ticket) yield { type: 'recheck', id };
    else if (ticket.fence > 0) {
      const { serial, fence } = ticket;
      yield absoluteNotice({ type: 'admitted', id, serial, fence }, row.born);
    }
  }
}
