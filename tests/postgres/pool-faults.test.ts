/* Pools as applications leave them, and networks that lose connections without closing them. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@lockline/core';
import { postgresStore } from '@lockline/postgres';
import { postgresUrl, startPgBouncer, startPostgres, startProxy, until } from '@lockline/servers';
import pg from 'pg';
import oldestPg from 'pg8.7';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { connect, fillPool, NO_HOLD_OFF, own, QUEUE, ticket } from './helpers.js';

let server;
let bouncer;
beforeAll(async () => {
  server = await startPostgres();
  bouncer = await startPgBouncer(server);
  await server.query('CREATE TABLE orders (id text); CREATE ROLE tenant');
});
afterAll(async () => {
  await bouncer?.stop();
  await server?.stop();
});

function createLockerOn(pool) {
  const locks = createLocker(postgresStore(pool.on('error', () => {})));
  onTestFinished(() => locks.close().then(() => pool.end()));
  return locks;
}

const tryFromOtherProcess = (name) => connect(server.url).locks.tryAcquire(name);

describe.each([
  ['pg', () => new pg.Pool({ connectionString: server.url, max: 1 })],
  ['the oldest pg', () => new oldestPg.Pool({ connectionString: server.url, max: 1 })],
  ['PgBouncer', () => new pg.Pool({ connectionString: bouncer.url, max: 1 })],
])('with %s', (setup, createPool) => {
  test.each([
    ['an open transaction', 'BEGIN'],
    ['an aborted transaction', 'BEGIN; SELECT 1 / 0'],
    ['a read-only snapshot', 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT'],
  ])('a grant survives the rollback of %s that was left in the pool', async (kind, sql) => {
    const pool = createPool();
    const locks = createLockerOn(pool);
    await locks.withLock('warm-up', () => {});
    await fillPool(pool, 1, sql);
    const lock = await locks.tryAcquire(setup + kind);
    await pool.query('ROLLBACK');
    expect(await tryFromOtherProcess(setup + kind)).toBeNull();
    expect(await lock.release()).toBe(true);
  });

  test("the application's transaction is left as it was, though its BEGIN was not awaited", async () => {
    const pool = createPool();
    const locks = createLockerOn(pool);
    await locks.withLock('warm-up', () => {});
    const client = await pool.connect();
    void client.query(`BEGIN; SELECT pg_sleep(0.05); INSERT INTO orders VALUES ('${setup}')`);
    client.release();
    await locks.acquire(setup);
    expect(await tryFromOtherProcess(setup)).toBeNull();
    const selectOrder = `SELECT FROM orders WHERE id = '${setup}'`;
    expect(await server.query(selectOrder)).toHaveLength(0);
    await pool.query('COMMIT');
    expect(await server.query(selectOrder)).toHaveLength(1);
  });
});

test.each([
  'SET ROLE tenant',
  'SET default_transaction_read_only = on',
  'SET search_path = nowhere',
  'CREATE TEMP TABLE lockline (LIKE public.lockline INCLUDING ALL)',
])('a try works on a connection that was left with %s', async (sql) => {
  const { locks, pool } = connect(server.url, {}, { max: 1 });
  await locks.withLock('warm-up', () => {});
  await fillPool(pool, 1, sql);
  expect(await locks.tryAcquire(sql)).not.toBeNull();
  expect(await tryFromOtherProcess(sql)).toBeNull();
});

test('pools with a search path for each tenant never get a table each', async () => {
  await server.query('CREATE SCHEMA a; CREATE SCHEMA b');
  const connectTenant = (schema, table) =>
    connect(server.url, { table, ...NO_HOLD_OFF }, { options: `-c search_path=${schema}` }).locks;
  for (const table of ['tenants1', 'tenants2', 'tenants3']) {
    const tries = ['a', 'b'].map((schema) => connectTenant(schema, table).tryAcquire('name'));
    const results = await Promise.allSettled(tries);
    const tables = await server.query(
      `SELECT schemaname FROM pg_tables WHERE tablename = '${table}'`,
    );
    expect(tables).toHaveLength(1);
    expect(results.filter(({ value }) => value)).toHaveLength(1);
    const { message } = results.find(({ reason }) => reason).reason;
    expect(message).toContain(`${tables[0].schemaname}.${table} exists`);
    expect(message).toContain("table: 'schema.name'");
  }
  for (const schema of ['a', 'b']) {
    expect(await connectTenant('a', `${schema}.explicit`).tryAcquire('name')).not.toBeNull();
  }
});

describe('when every open connection goes silent and new ones work', () => {
  async function connectThroughProxy(poolOptions = {}) {
    const proxy = await own(startProxy(server.port));
    const connection = connect(postgresUrl(proxy.port), {}, poolOptions);
    onTestFinished(() => proxy.cut());
    await connection.locks.withLock('warm-up', () => {});
    await fillPool(connection.pool, connection.pool.options.max);
    return { proxy, ...connection };
  }

  test('a holder keeps its lock, twice over', async () => {
    const { proxy, locks } = await connectThroughProxy();
    const lock = await locks.acquire('renewed', { lease: 2_000 });
    for (let i = 0; i < 2; i++) {
      proxy.blackholeOpenConnections();
      await sleep(2_100);
      expect(lock.held).toBe(true);
    }
    expect(await lock.release()).toBe(true);
  });

  test('a try and a release succeed within their timeout', async () => {
    const { proxy, locks } = await connectThroughProxy();
    proxy.blackholeOpenConnections();
    const lock = await locks.tryAcquire('tried', { timeout: 3_000 });
    proxy.blackholeOpenConnections();
    await lock.release();
    expect(await tryFromOtherProcess('tried')).not.toBeNull();
  });

  test('a waiter is admitted, and listens on a new connection', async () => {
    const { proxy, locks } = await connectThroughProxy({ application_name: 'silenced' });
    const getListenerCount = async () =>
      (
        await server.query(`SELECT FROM pg_stat_activity
          WHERE application_name = 'silenced' AND query LIKE 'LISTEN%' AND state = 'idle'`)
      ).length;
    const lock = await connect(server.url).locks.acquire('awaited');
    const waiting = locks.acquire('awaited');
    await until(async () => (await getListenerCount()) === 1);
    proxy.blackholeOpenConnections();
    await lock.release();
    await waiting;
    const [{ pid }] = await server.query(`SELECT max(pid) AS pid FROM pg_stat_activity
      WHERE application_name = 'silenced' AND query LIKE 'LISTEN%'`);
    locks.acquire('awaited', { wait: Infinity }).catch(() => {});
    const selectNewListener = `SELECT FROM pg_stat_activity
      WHERE application_name = 'silenced' AND query LIKE 'LISTEN%' AND pid <> ${pid}`;
    await until(async () => (await server.query(selectNewListener)).length > 0, 15_000);
  });
});

test('a release whose reply is lost is not reported as a loss', async () => {
  const proxy = await own(startProxy(server.port));
  const lock = await connect(postgresUrl(proxy.port)).locks.acquire('released twice');
  proxy.loseReplyTo(/DELETE/);
  expect(await lock.release()).toBe(true);
  expect(proxy.isWaitingToLoseReply).toBe(false);
});

test('connections to a standby are discarded once the address leads to the primary', async () => {
  const standby = await own(server.startStandby());
  const endpoint = await own(startProxy(standby.port));
  const { locks, pool } = connect(postgresUrl(endpoint.port));
  await fillPool(pool, 4);
  endpoint.target = server.port;
  for (const name of ['a', 'b', 'c', 'd']) expect(await locks.tryAcquire(name)).not.toBeNull();
  expect((await pool.query('SELECT pg_is_in_recovery() AS standby')).rows[0].standby).toBe(false);
});

test('a holder and a waiter outlast logins that are refused for a moment', async () => {
  await server.query('CREATE ROLE rotated LOGIN SUPERUSER');
  const { locks } = connect(postgresUrl(server.port, 'rotated'));
  const lock = await locks.acquire('rotated', { lease: 4_000 });
  const waiting = locks.acquire('rotated', { lease: 4_000, wait: 30_000 });
  await until(async () => (await locks.inspect('rotated')).waiters.length === 1);
  await server.query('ALTER ROLE rotated NOLOGIN');
  await server.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'rotated'",
  );
  await sleep(1_600);
  await server.query('ALTER ROLE rotated LOGIN');
  await sleep(2_600);
  expect(await lock.release()).toBe(true);
  expect((await waiting).held).toBe(true);
});

test('a subclass of Pool is neither constructed again nor needs a callback in connect', async () => {
  let constructorCallCount = 0;
  class ApplicationPool extends pg.Pool {
    constructor(port) {
      super({ connectionString: postgresUrl(port), max: 1 });
      constructorCallCount++;
    }

    async connect() {
      return super.connect();
    }
  }
  const pool = new ApplicationPool(server.port);
  const locks = createLockerOn(pool);
  await locks.withLock('subclass', async (lock) => {
    const client = await pool.connect();
    await lock.extend().finally(() => client.release());
  });
  expect(constructorCallCount).toBe(1);
});

test('pg.native is refused by name', async () => {
  // Its clients speak through libpq, and have no `connection`.
  class NativeClient extends EventEmitter {
    connect = (callback) => setImmediate(callback);
    end = (callback) => callback?.();
  }
  const locks = createLockerOn(new pg.Pool({ Client: NativeClient }));
  await expect(locks.acquire('a', { wait: Infinity })).rejects.toThrow(/pg\.native/);
});

test("no query runs in a caller's async context", async () => {
  const storage = new AsyncLocalStorage();
  const contexts = [];
  class TracedClient extends pg.Client {
    query(...args) {
      contexts.push(storage.getStore());
      return super.query(...args);
    }
  }
  const { store } = connect(server.url, {}, { Client: TracedClient });
  await connect(server.url).locks.acquire('traced');
  await storage.run('request', async () => {
    onTestFinished(store.listen(() => contexts.push(storage.getStore())).close);
    await store.enter(ticket('traced'), QUEUE);
  });
  const queryCount = contexts.length;
  await until(() => contexts.length > queryCount + 5);
  expect(new Set(contexts)).toEqual(new Set([undefined]));
});
