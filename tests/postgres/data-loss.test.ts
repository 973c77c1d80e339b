/* A table that forgets a live holder, and commits that are acknowledged too early. */
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresUrl, startPostgres, startProxy, until } from '@lockline/servers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  beginTransaction,
  connect,
  NO_HOLD_OFF,
  own,
  QUEUE,
  shadowFunctions,
  TRY,
  ticket,
} from './helpers.js';

const HOLD_OFF = { state: 'busy', blocker: 'hold-off' };
const LONG_LEASE = { lease: 60_000 };

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

describe.each([
  ['truncated', 'TRUNCATE $'],
  ['emptied', 'DELETE FROM $'],
  ['dropped', 'DROP TABLE $'],
  ['recreated', 'DROP TABLE $; CREATE TABLE $ (LIKE $_backup INCLUDING ALL)'],
])('a table that is %s', (kind, sql) => {
  async function createTable(suffix) {
    const table = kind + suffix;
    const connection = connect(server.url, { table });
    await connection.store.probe();
    await server.query(`CREATE TABLE ${table}_backup (LIKE ${table} INCLUDING ALL)`);
    return { ...connection, table, loseData: () => server.query(sql.replaceAll('$', table)) };
  }

  test('starts a hold-off in a store that knew it, which others obey', async () => {
    const { store, table, loseData } = await createTable('_known');
    await loseData();
    expect(await store.enter(ticket('a'), TRY)).toMatchObject(HOLD_OFF);
    const newStore = connect(server.url, { table }).store;
    expect(await newStore.enter(ticket('a'), TRY)).toMatchObject(HOLD_OFF);
  });

  test('admits no new process beside a running holder, who is told', async () => {
    const { locks, table, loseData } = await createTable('_held');
    const lock = await locks.acquire('a', LONG_LEASE);
    await loseData();
    const newStore = connect(server.url, { table }).store;
    expect(await newStore.enter(ticket('a'), TRY)).toMatchObject(HOLD_OFF);
    await until(() => !lock.held, 8_000);
    expect(lock.signal.reason).toMatchObject({ reason: 'restart' });
  });
});

test('a grant that waits for the DELETE of every row does not count', async () => {
  const [holder, rival] = [0, 1].map(() => connect(server.url, { table: 'racing' }).store);
  await holder.enter(ticket('a'), TRY);
  await rival.enter(ticket('b'), TRY);
  const commit = await beginTransaction(server.url, 'DELETE FROM racing');
  const entering = rival.enter(ticket('a'), TRY);
  await sleep(15);
  await commit();
  expect(await entering).toMatchObject(HOLD_OFF);
});

test.each([
  ['in_place', 'TRUNCATE $; INSERT INTO $ TABLE $_backup', (known) => known],
  ['as_copy', 'DROP TABLE $; ALTER TABLE $_backup RENAME TO $', (_, fresh) => fresh],
])('a backup that is restored %s starts a hold-off', async (table, sql, chooseStore) => {
  const { store } = connect(server.url, { table });
  await store.enter(ticket('early'), TRY);
  await server.query(`CREATE TABLE ${table}_backup (LIKE ${table} INCLUDING ALL);
    INSERT INTO ${table}_backup TABLE ${table}`);
  await sleep(300);
  await store.enter(ticket('a'), TRY);
  await server.query(sql.replaceAll('$', table));
  const caller = chooseStore(store, connect(server.url, { table }).store);
  expect(await caller.enter(ticket('a'), TRY)).toMatchObject(HOLD_OFF);
});

test('maintenance that loses nothing starts no hold-off', async () => {
  const { locks } = connect(server.url, { table: 'maintained' });
  const lock = await locks.acquire('a');
  for (const sql of ['VACUUM FULL', 'REINDEX TABLE', 'ANALYZE']) {
    await server.query(`${sql} maintained`);
    await locks.withLock('b', { wait: 0 }, () => {});
  }
  expect(await lock.release()).toBe(true);
});

test('a try with a short lease outlasts the grace period of a new table', async () => {
  const { locks } = connect(server.url, { table: 'first_use' });
  expect(await locks.tryAcquire('a', { lease: 900 })).not.toBeNull();
});

test('a failover and a failback each start a hold-off, and tell a holder with a long lease', async () => {
  const primary = await own(startPostgres());
  const endpoint = await own(startProxy(primary.port));
  const { locks } = connect(postgresUrl(endpoint.port), { holdOff: 1_500 });
  await locks.inspect('a');
  const standby = await own(primary.startStandby());
  await standby.promote();
  for (const [name, next] of Object.entries({ failover: standby, failback: primary })) {
    const lock = await locks.acquire(name, LONG_LEASE);
    endpoint.target = next.port;
    endpoint.cut();
    await until(() => !lock.held, 8_000);
    expect(await connect(next.url).store.enter(ticket(name), TRY)).toMatchObject(HOLD_OFF);
  }
});

test('a new process that asks first after a failback waits for the holder to report it', async () => {
  const primary = await own(startPostgres());
  await connect(primary.url).locks.withLock('a', () => {});
  const standby = await own(primary.startStandby());
  await standby.promote();
  await primary.restart();
  const endpoint = await own(startProxy(standby.port));
  await connect(postgresUrl(endpoint.port), { holdOff: 1_200 }).locks.acquire('a', LONG_LEASE);
  endpoint.refuse();
  const entering = connect(primary.url).store.enter(ticket('a'), TRY);
  await sleep(100);
  endpoint.target = primary.port;
  endpoint.restore();
  expect(await entering).toMatchObject(HOLD_OFF);
});

test('a promoted standby that never had the table starts a hold-off', async () => {
  const standby = await own(server.startStandby());
  await standby.promote();
  await connect(server.url, { table: 'unreplicated' }).locks.acquire('a');
  const { store } = connect(standby.url, { table: 'unreplicated' });
  expect(await store.enter(ticket('a'), TRY)).toMatchObject(HOLD_OFF);
});

test('a release that a crash undoes is made again, also to a waiter', async () => {
  const crashing = await own(startPostgres(['wal_writer_delay = 10s', 'autovacuum = off']));
  const endpoint = await own(startProxy(crashing.port));
  const lock = await connect(postgresUrl(endpoint.port), NO_HOLD_OFF).locks.acquire('a');
  await lock.release();
  endpoint.refuse();
  await crashing.crash();
  await crashing.start();
  const { store } = connect(crashing.url, NO_HOLD_OFF);
  const waiter = ticket('a');
  expect((await store.enter(waiter, QUEUE)).state).toBe('waiting');
  endpoint.restore();
  await until(async () => (await store.inspect('a')).holders[0].id === waiter.id, 4_000);
});

describe('with a synchronous standby that never answers', () => {
  const WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
  const LOCAL_COMMIT = { options: '-c synchronous_commit=local' };
  let primary;
  beforeAll(async () => {
    primary = await startPostgres(["synchronous_standby_names = 'absent'"]);
  });
  afterAll(() => primary?.stop());

  async function connectWithTable(table, poolOptions) {
    const local = connect(primary.url, { table, ...NO_HOLD_OFF }, LOCAL_COMMIT).store;
    await local.probe();
    return { local, ...connect(primary.url, { table, ...NO_HOLD_OFF }, poolOptions) };
  }

  test('a grant whose wait is cancelled does not count, even if warnings are hidden', async () => {
    const { locks } = await connectWithTable('cancelled', {
      options: '-c client_min_messages=error',
    });
    let outcome;
    locks.tryAcquire('a').then(
      (lock) => (outcome = lock),
      (error) => (outcome = error),
    );
    await until(() =>
      primary.query(`SELECT pg_cancel_backend(pid) ${WAITING}`).then(() => outcome),
    );
    expect(outcome.message).toMatch(/unavailable.*synchronous standby/);
    await until(() =>
      primary.query(`SELECT pg_cancel_backend(pid) ${WAITING}`).then((rows) => !rows.length),
    );
  });

  test("an admission by another process's commit must be confirmed by the waiter's own", async () => {
    const { local, store } = await connectWithTable('admitted');
    const [holder, waiter] = [ticket('a'), ticket('a')];
    const notices = [];
    const subscription = store.listen((notice) => notices.push(notice));
    await local.enter(holder, TRY);
    await local.enter(waiter, QUEUE);
    // A renewal for 0 ms changes nothing, so it needs no commit.
    await store.renew({ ...waiter, lease: 0 }, { waiting: true });
    await local.leave(holder, {});
    await until(() => notices.length > 0);
    subscription.close();
    expect(notices[0]).toEqual({ type: 'recheck', id: waiter.id });
  });

  test('a commit that times out is cancelled on the server', async () => {
    const { store } = await connectWithTable('abandoned', { application_name: 'abandoned' });
    await expect(store.enter(ticket('a'), TRY)).rejects.toThrow();
    const selectWaiting = `SELECT ${WAITING} AND application_name = 'abandoned'`;
    await until(async () => (await primary.query(selectWaiting)).length === 0, 8_000);
  });

  test('the standby counts as synchronous only if commits wait for it', async () => {
    const { local, store } = await connectWithTable('reported');
    expect((await store.probe()).hasSynchronousStandby).toBe(true);
    expect((await local.probe()).hasSynchronousStandby).toBe(false);
  });
});

describe("when the database's clock steps back while a name is free", () => {
  async function createClock(schema) {
    await server.query(`CREATE SCHEMA ${schema}`);
    const setOffset = (seconds) =>
      server.query(
        ['clock_timestamp', 'now']
          .map(
            (name) => `CREATE OR REPLACE FUNCTION ${schema}.${name}() RETURNS timestamptz
              LANGUAGE sql AS $$ SELECT pg_catalog.${name}() + interval '${seconds} s' $$`,
          )
          .join(';'),
      );
    await setOffset(0);
    const options = { table: `${schema}.locks`, ...NO_HOLD_OFF };
    const connectLocker = () => connect(server.url, options, shadowFunctions(schema)).locks;
    return { setOffset, connectLocker };
  }
  const getFence = (locks) => locks.withLock('a', { wait: 0 }, ({ fence }) => fence);

  test.each([0.1, 5, 3_600])('by %d s, fences rise in every process', async (seconds) => {
    const { setOffset, connectLocker } = await createClock(`clock${seconds * 10}`);
    const [first, second] = [connectLocker(), connectLocker()];
    const fences = [await getFence(second), await getFence(first)];
    for (const stepCount of [1, 2]) {
      await setOffset(-seconds * stepCount);
      const lockers = [second, first, connectLocker(), second];
      for (const locks of lockers) fences.push(await getFence(locks));
    }
    expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
  });

  test('a new process gets a higher fence, also after the empty rows are swept', async () => {
    const { setOffset, connectLocker } = await createClock('swept');
    const fences = [await getFence(connectLocker())];
    await setOffset(-3_600);
    fences.push(await getFence(connectLocker()));
    const selectRows = "SELECT FROM swept.locks WHERE name <> ''";
    await connectLocker().inspect('other');
    await until(async () => (await server.query(selectRows)).length === 0);
    fences.push(await getFence(connectLocker()));
    expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
  });

  test('a lease taken afterwards still expires on time', async () => {
    const { setOffset, connectLocker } = await createClock('expiring');
    await getFence(connectLocker());
    await setOffset(-3_600);
    await connectLocker().acquire('a', { lease: 500, renew: false });
    const { holders } = await connectLocker().inspect('a');
    for (const { expiresIn } of holders) expect(expiresIn).toBeLessThanOrEqual(500);
    expect((await connectLocker().acquire('a')).held).toBe(true);
  });
});
