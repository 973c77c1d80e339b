import { conformanceTests } from '@lockline/conformance';
import { postgresStore } from '@lockline/postgres';
import { startPgBouncer, startPostgres } from '@lockline/servers';
import pg from 'pg';
import oldestPg from 'pg8.7';
import { afterAll, beforeAll, describe, test } from 'vitest';

let server;
let bouncer;

beforeAll(async () => {
  server = await startPostgres(['max_connections = 200']);
  bouncer = await startPgBouncer(server);
});

afterAll(async () => {
  await bouncer?.stop();
  await server?.stop();
});

const SETTINGS = {
  'on default pools': () => new pg.Pool({ connectionString: server.url }),
  'behind PgBouncer in transaction mode': () => new pg.Pool({ connectionString: bouncer.url }),
  "on the oldest pg, with one connection, serializable, and the application's own parsers": () =>
    new oldestPg.Pool({
      connectionString: server.url,
      max: 1,
      options: '-c default_transaction_isolation=serializable -c standard_conforming_strings=off',
      types: { getTypeParser: () => () => 'parsed by the application' },
    }),
};

describe.each(Object.entries(SETTINGS))('%s', (setting, createPool) => {
  const pools = [];
  let stores = 0;
  beforeAll(() => void pools.push(createPool(), createPool(), createPool(), createPool()));
  afterAll(() => Promise.all(pools.map((pool) => pool.end())));

  // Stores on one pool are one store, so they take turns at the pools, as processes would.
  const createStore = () =>
    postgresStore(pools[stores++ % pools.length], { table: setting.slice(0, 12) });
  for (const { name, run } of conformanceTests(createStore, { without: [] })) {
    test.concurrent(name, run);
  }
});
