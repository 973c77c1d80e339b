/* The contenders on PostgreSQL. Each has a pool of 10, which is the default of pg and of knex. */
import { createLocker } from '@lockline/core';
import { postgresStore } from '@lockline/postgres';
import { Pool } from 'pg';
import { LEASE, type Operation, RETRY } from './contender.js';

export const ON_POSTGRES: Record<string, (url: string) => Promise<Operation>> = {
  async lockline(connectionString) {
    const locks = createLocker(postgresStore(new Pool({ connectionString })));
    return (name) => locks.acquire(name, { wait: Infinity });
  },

  async verrou(connection) {
    const { LockFactory } = await import('@verrou/core');
    const { knexStore } = await import('@verrou/core/drivers/knex');
    const { knex } = (await import('knex')).default;
    const store = knexStore({ connection: knex({ client: 'pg', connection }) as never });
    const factory = new LockFactory(store.factory(), { retry: { delay: RETRY } });
    return async (name) => {
      const lock = factory.createLock(name, LEASE);
      await lock.acquire();
      return lock;
    };
  },

  /** A session advisory lock keeps its connection for as long as it is held or awaited. */
  async advisory(connectionString) {
    const pool = new Pool({ connectionString });
    return async (name) => {
      const client = await pool.connect();
      await client.query('SELECT pg_advisory_lock(hashtextextended($1, 0))', [name]);
      return {
        async release(): Promise<void> {
          await client.query('SELECT pg_advisory_unlock(hashtextextended($1, 0))', [name]);
          client.release();
        },
      };
    };
  },
};
