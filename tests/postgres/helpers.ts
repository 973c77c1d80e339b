import { randomUUID } from 'node:crypto';
import { createLocker } from '@lockline/core';
import { postgresStore } from '@lockline/postgres';
import pg from 'pg';
import { onTestFinished } from 'vitest';

export const TRY = { queue: false };
export const QUEUE = { queue: true };

/** A pool, store and locker of their own, as one process would have. They end with the test. */
export function connect(url, storeOptions = {}, poolOptions = {}) {
  const pool = new pg.Pool({ connectionString: url, ...poolOptions }).on('error', () => {});
  const store = postgresStore(pool, storeOptions);
  const locks = createLocker(store);
  onTestFinished(async () => {
    await locks.close();
    if (!pool.ending) await pool.end();
  });
  return { pool, store, locks };
}

export async function own(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

export function ticket(name, overrides = {}) {
  const owner = { host: 'test', pid: 1 };
  return { name, id: randomUUID(), lease: 10_000, weight: 1, limit: 1, owner, ...overrides };
}

/** Runs `sql` in a transaction that stays open until the returned function commits it. */
export async function beginTransaction(url, sql) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN; ${sql}`);
  return () => client.query('COMMIT');
}

/** Leaves `count` idle connections in the pool, after running `sql` on each. */
export async function fillPool(pool, count, sql = 'SELECT') {
  const clients = await Promise.all(Array.from({ length: count }, () => pool.connect()));
  await Promise.allSettled(clients.map((client) => client.query(sql)));
  for (const client of clients) client.release();
}

/** Pool options under which functions in `schema` replace the server's own. */
export const shadowFunctions = (schema) => ({ options: `-c search_path=${schema},pg_catalog` });

/** Spares a test the grace period of a new table or server. */
export const NO_HOLD_OFF = { holdOff: 0 };
