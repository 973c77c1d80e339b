import type {
  Entered,
  EnterOptions,
  LeaveOptions,
  Left,
  LineState,
  LossCause,
  NamedLine,
  NamePattern,
  Notice,
  Renewed,
  RenewOptions,
  Subscription,
  Ticket,
  TicketRef,
} from '@lockline/core';
import { Database } from './connection/database.js';
import type { Pool } from './connection/pool.js';
import { isLoginRefused, isPermanent } from './errors.js';
import type { PostgresLockStore, PostgresReport } from './index.js';
import { Lines } from './lines/lines.js';
import { listLines } from './lines/listing.js';
import { Monitor } from './monitor.js';
import { Notices } from './notices/notices.js';
import type { Settings } from './options.js';
import { TableAccess } from './table/access.js';

export class PostgresStore implements PostgresLockStore {
  readonly features = ['queue', 'readers', 'semaphores', 'adopt', 'runOnce', 'minFence'] as const;
  readonly #pool: Pool;
  readonly #holdOff: number | undefined;
  readonly #database: Database;
  readonly #access: TableAccess;
  readonly #notices: Notices;
  readonly #lines: Lines;
  readonly #monitor: Monitor;

  constructor(pool: Pool, { table, holdOff }: Settings) {
    this.#pool = pool;
    this.#holdOff = holdOff;
    this.#database = new Database(pool);
    this.#access = new TableAccess(this.#database, table, (it) => this.#notices.noteOpened(it));
    this.#notices = new Notices(pool, this.#access, holdOff);
    this.#lines = new Lines(this.#database, this.#access, this.#notices, holdOff);
    this.#monitor = new Monitor(this.#access, this.#lines, () => this.#notices.hasListeners);
  }

  enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    return this.#lines.call(ticket.name, { kind: 'enter', ticket, options }) as Promise<Entered>;
  }

  renew(ticket: Ticket, options: RenewOptions): Promise<Renewed> {
    return this.#lines.call(ticket.name, { kind: 'renew', ticket, options }) as Promise<Renewed>;
  }

  leave(ticket: TicketRef, options: LeaveOptions): Promise<Left> {
    this.#notices.unwatch(ticket.id);
    this.#monitor.start();
    return this.#lines.call(ticket.name, { kind: 'leave', ticket, options }) as Promise<Left>;
  }

  inspect(name: string): Promise<LineState> {
    return this.#lines.call(name, { kind: 'inspect' }) as Promise<LineState>;
  }

  list(pattern: NamePattern): AsyncIterable<NamedLine[]> {
    return listLines(this.#access, pattern);
  }

  listen(listener: (notice: Notice) => void): Subscription {
    this.#monitor.start();
    return this.#notices.listen(listener);
  }

  isPermanent(error: unknown): boolean {
    // Credentials that have worked are most likely being rotated.
    if (isLoginRefused(error)) return !this.#database.hasLoggedIn;
    return this.#pool.ending || isPermanent(error);
  }

  explainLoss(ms: number): LossCause | undefined {
    return this.#notices.explainLoss(ms);
  }

  close(): void {
    if (!this.#notices.hasListeners) this.#database.close();
  }

  probe(): Promise<PostgresReport> {
    return this.#access.use(async ({ serverInfo, metadata }) => {
      const { version, database, table, isDirect, hasSynchronousStandby, guardsOff } = serverInfo;
      const holdOff = metadata.getHoldOffLeft(0, this.#holdOff);
      return { version, database, table, isDirect, hasSynchronousStandby, guardsOff, holdOff };
    });
  }

  holdOff(): Promise<number> {
    return this.#access.use(async (table) => {
      await table.verify();
      return table.metadata.getHoldOffLeft(0, this.#holdOff);
    });
  }
}
