import type { LockStore } from '@lockline/core';
import { postgresStore } from '@lockline/postgres';
import { postgresUrl } from '@lockline/servers';
import { Pool } from 'pg';
import type { WorkerConfig } from '../protocol.js';

export function openPostgres({ addresses, store }: WorkerConfig): LockStore {
  const pool = new Pool({ connectionString: postgresUrl(Number(addresses[0]?.ports[0])) });
  // As pg asks of every application: a pool reports idle connections that break.
  pool.on('error', () => {});
  return postgresStore(pool, { holdOff: store?.holdOff });
}
