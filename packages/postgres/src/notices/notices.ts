import { type LossCause, type Notice, runWithoutContext, type Subscription } from '@lockline/core';
import type { Pool } from '../connection/pool.js';
import type { TableAccess } from '../table/access.js';
import { GRACE_PERIOD } from '../table/metadata.js';
import type { Table } from '../table/table.js';
import { WaiterWatcher } from './waiter-watcher.js';

type Listener = (notice: Notice) => void;

/** The store's listeners, and what they must be told of the server. */
export class Notices {
  readonly #watcher: WaiterWatcher;
  readonly #holdOff: number | undefined;
  readonly #listeners = new Set<Listener>();
  #table: Table | undefined;
  /** By `performance.now()`. */
  #dataLossAt = -Infinity;
  #isInGrace = false;

  constructor(pool: Pool, access: TableAccess, holdOff: number | undefined) {
    this.#watcher = new WaiterWatcher(pool, access, (notice) => this.#forward(notice));
    this.#holdOff = holdOff;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  listen(listener: Listener): Subscription {
    this.#listeners.add(listener);
    for (const notice of this.#getStandingNotices()) listener(notice);
    return {
      close: (): void => {
        this.#listeners.delete(listener);
        if (!this.hasListeners) this.#watcher.stop();
      },
    };
  }

  emit(notice: Notice): void {
    if ('id' in notice) this.#watcher.delete(notice.id);
    runWithoutContext(() => {
      for (const listener of this.#listeners) listener(notice);
    });
  }

  watch(id: string, key: string): void {
    if (this.hasListeners) this.#watcher.add(id, key);
  }

  unwatch(id: string): void {
    this.#watcher.delete(id);
  }

  noteOpened(table: Table): void {
    const isReopened = this.#table !== undefined;
    this.#table = table;
    if (table.metadata.followsDataLoss) this.#dataLossAt = performance.now();
    this.#watcher.reconnect();
    for (const notice of this.#getStandingNotices()) this.emit(notice);
    // A holder with a long lease would not renew before the hold-off ends.
    if (isReopened) this.emit({ type: 'recheck-all' });
  }

  /** Gives the grace period as the cause of the store's silence, until `graceEnd` settles. */
  async reportGrace(graceEnd: Promise<void>): Promise<void> {
    if (this.#isInGrace) return graceEnd;
    const message = `a new table or a restarted server admits nobody for ${GRACE_PERIOD} ms`;
    this.#isInGrace = true;
    this.emit({ type: 'connection', error: new Error(message) });
    await graceEnd;
    this.#isInGrace = false;
    this.emit({ type: 'connection', error: undefined });
  }

  /** With every guard on, the store notices each loss of data. */
  explainLoss(ms: number): LossCause | undefined {
    if (performance.now() - this.#dataLossAt <= ms) return 'restart';
    return this.#table?.serverInfo.guardsOff.length ? undefined : 'removed';
  }

  /** Another process's commit is visible even if its wait for the standby was cancelled. */
  #forward(notice: Notice): void {
    const needsOwnCommit =
      notice.type === 'admitted' && this.#table?.serverInfo.hasSynchronousStandby;
    this.emit(needsOwnCommit ? { type: 'recheck', id: notice.id } : notice);
  }

  #getStandingNotices(): Notice[] {
    if (!this.#table) return [];
    const { serverInfo, metadata } = this.#table;
    const notices = serverInfo.guardsOff.map((guard): Notice => ({ type: 'guard-off', ...guard }));
    const left = metadata.getHoldOffLeft(0, this.#holdOff);
    return left > 0 ? [...notices, { type: 'hold-off', left }] : notices;
  }
}
