import type { LockStore } from '@lockline/core';
import type { PgPool, Pool } from './connection/pool.js';
import { type PostgresStoreOptions, settingsOf } from './options.js';
import { PostgresStore } from './store.js';

export type { PgPool, PostgresStoreOptions };

export interface PostgresLockStore extends LockStore {
  /** Creates the table if it must, as the first lock would, and describes the server. */
  probe(): Promise<PostgresReport>;
  /** Ms left of the hold-off after a failover or a loss of data, or 0. It is the same for every name. */
  holdOff(): Promise<number>;
}

export interface PostgresReport {
  readonly version: string;
  readonly database: string;
  /** With its schema, quoted. */
  readonly table: string;
  /** False behind a pooler such as PgBouncer, where waiters poll. */
  readonly isDirect: boolean;
  /** Ms left of the hold-off after a failover or a loss of data. */
  readonly holdOff: number;
  readonly hasSynchronousStandby: boolean;
  readonly guardsOff: readonly { readonly guard: string; readonly reason: string }[];
}

/** Applications often make a store for each request. Those share their batches and connections. */
const stores = new WeakMap<PgPool, Map<string, PostgresStore>>();

export function postgresStore(pool: PgPool, options: PostgresStoreOptions = {}): PostgresLockStore {
  if (typeof pool?.connect !== 'function' || typeof pool.totalCount !== 'number') {
    throw new TypeError("postgresStore needs a Pool of the 'pg' package: new Pool(...)");
  }
  const settings = settingsOf(options);
  const key = JSON.stringify(settings);
  const ofPool = stores.get(pool) ?? new Map<string, PostgresStore>();
  const store = ofPool.get(key) ?? new PostgresStore(pool as Pool, settings);
  stores.set(pool, ofPool.set(key, store));
  return store;
}
