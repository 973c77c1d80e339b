/* A fault of one row, or of the table, must not spread to other locks or to the server. */
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, until } from '@lockline/servers';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  beginTransaction,
  connect,
  NO_HOLD_OFF,
  QUEUE,
  shadowFunctions,
  TRY,
  ticket,
} from './helpers.js';

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

function connectRecording(table) {
  const statements = [];
  class RecordingClient extends pg.Client {
    query(config) {
      statements.push(...config.text.split(';'));
      return super.query(config);
    }
  }
  return {
    statements,
    ...connect(server.url, { table, ...NO_HOLD_OFF }, { Client: RecordingClient }),
  };
}

const createNames = (count) => Array.from({ length: count }, (_, i) => `name${i}`);

test.each([
  ['rows', "name IN ('name3', 'name17')"],
  ['metadata', "name IN ('', 'name3', 'name17')"],
])(
  'only the names whose %s another transaction has locked lose their locks',
  async (table, where) => {
    const { locks } = connect(server.url, { table, ...NO_HOLD_OFF });
    const held = await Promise.all(
      createNames(21).map((it) => locks.acquire(it, { lease: 2_000 })),
    );
    await beginTransaction(server.url, `SELECT FROM ${table} WHERE ${where} FOR UPDATE`);
    await sleep(2_500);
    expect(held.filter((lock) => !lock.held).map(({ name }) => name)).toEqual(['name3', 'name17']);
    expect(await locks.tryAcquire('other')).not.toBeNull();
  },
);

test('a call on a blocked name succeeds when the blocker commits, and its batch before then', async () => {
  const { store } = connect(server.url, { table: 'waits', ...NO_HOLD_OFF });
  await store.inspect('a');
  const commit = await beginTransaction(
    server.url,
    `INSERT INTO waits VALUES ('name0', 1, 1, 1, 0, '%',
         '{"format":1,"lastFence":0,"line":{"version":1,"tickets":[]}}')`,
  );
  const [blocked, ...others] = createNames(20).map((name) => store.enter(ticket(name), TRY));
  for (const answer of await Promise.all(others)) expect(answer.state).toBe('held');
  await commit();
  expect((await blocked).state).toBe('held');
});

test('a row that the server rejects fails only its own call', async () => {
  const { store } = connect(server.url, { table: 'checked', ...NO_HOLD_OFF });
  await store.inspect('a');
  await server.query("ALTER TABLE checked ADD CHECK (name <> 'name5')");
  const results = await Promise.allSettled(
    createNames(9).map((it) => store.enter(ticket(it), TRY)),
  );
  expect(results.map(({ value, reason }) => value?.state ?? reason.code)).toEqual(
    Array(9).fill('held').with(5, '23514'),
  );
});

test('calls that time out on a locked table leave no backend waiting, and locks work afterwards', async () => {
  const { locks } = connect(
    server.url,
    { table: 'locked', ...NO_HOLD_OFF },
    { max: 3, application_name: 'locked' },
  );
  const lock = await locks.acquire('kept', { lease: 60_000 });
  const commit = await beginTransaction(server.url, 'LOCK TABLE locked');
  const calls = createNames(10).flatMap((name) => [locks.tryAcquire(name), locks.inspect(name)]);
  for (const { reason } of await Promise.allSettled(calls)) {
    expect(reason.code).toBe('LOCK_UNAVAILABLE');
  }
  const abandoned = await server.query(`SELECT FROM pg_stat_activity
    WHERE application_name = 'locked' AND state = 'active' AND query_start < now() - interval '3 s'`);
  expect(abandoned).toHaveLength(0);
  await commit();
  expect(await locks.tryAcquire('after')).not.toBeNull();
  expect(await lock.release()).toBe(true);
});

test('locks change hands while the NOTIFY queue is full', async () => {
  // The real queue holds 8 GB.
  await server.query(`CREATE SCHEMA full_queue;
    CREATE FUNCTION full_queue.pg_notify(text, text) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
      RAISE 'too many notifications in the NOTIFY queue' USING ERRCODE = '54000'; END $$`);
  const [holder, waiter] = [0, 1].map(() =>
    connect(server.url, NO_HOLD_OFF, shadowFunctions('full_queue')),
  );
  const [first, second] = [ticket('a'), ticket('a')];
  const notices = [];
  onTestFinished(waiter.store.listen((notice) => notices.push(notice)).close);
  await holder.store.enter(first, TRY);
  await waiter.store.enter(second, QUEUE);
  expect(await holder.store.leave(first, {})).toBe('left');
  await until(() => notices.some(({ type, id }) => type === 'admitted' && id === second.id));
});

test('renewals of uncontended locks are batched without a read, and extend the stored expiry', async () => {
  const { store, statements } = connectRecording('renewed');
  const owner = { host: 'h', pid: 1, label: '"expiry":1,"fence":2,"serial":3,' };
  const tickets = createNames(1_000).map((name) => ticket(name, { owner }));
  const grants = await Promise.all(tickets.map((it) => store.enter(it, TRY)));
  statements.length = 0;
  const renew = (lease) => Promise.all(tickets.map((it) => store.renew({ ...it, lease }, {})));
  const toGrant = ({ state, serial, fence }) => ({ state, serial, fence });
  expect(await renew(60_000)).toEqual(grants.map(toGrant));
  expect(statements.filter((text) => text.includes('SELECT name, version, born'))).toEqual([]);
  await renew(1_000);
  const [holder] = (await store.inspect('name7')).holders;
  expect(holder).toMatchObject({ ...owner, fence: grants[7].fence });
  expect(holder.expiresIn).toBeGreaterThan(30_000);
  expect(holder.expiresIn).toBeLessThanOrEqual(60_000);
});

test('a batch of renewals reads only its own rows, though the statistics say that the table is empty', async () => {
  const { store, statements } = connectRecording('planned');
  const tickets = createNames(3_000).map((name) => ticket(name.padEnd(500, 'n')));
  await Promise.all(tickets.map((it) => store.enter(it, TRY)));
  await Promise.all(tickets.map((it) => store.leave(it, {})));
  await server.query('ALTER TABLE planned SET (autovacuum_enabled = false)');
  await server.query('VACUUM ANALYZE planned');
  await Promise.all(tickets.map((it) => store.enter(it, TRY)));
  statements.length = 0;
  await Promise.all(tickets.slice(0, 500).map((it) => store.renew(it, {})));
  const update = statements.find((statement) => statement.startsWith('UPDATE'));
  expect(JSON.stringify(await server.query(`EXPLAIN ${update}`))).toMatch(/Index Cond: \(name = /);
});

test('an expired ticket is not renewed', async () => {
  const { store } = connect(server.url, { table: 'expired', ...NO_HOLD_OFF });
  const expired = ticket('a', { lease: 20 });
  await store.enter(expired, TRY);
  await sleep(30);
  expect(await store.renew({ ...expired, lease: 10_000 }, {})).toEqual({ state: 'gone' });
});

test('waiters that have left are not polled for', async () => {
  const { store } = connect(server.url, { table: 'left', ...NO_HOLD_OFF });
  const notices = [];
  onTestFinished(store.listen((notice) => notices.push(notice)).close);
  await store.enter(ticket('a', { lease: 60_000 }), TRY);
  // A poll cannot tell that a ticket is missing from a long line, so it would watch it for ever.
  await Promise.all(Array.from({ length: 50 }, () => store.enter(ticket('a'), QUEUE)));
  const cancelled = ticket('a');
  await store.enter(cancelled, QUEUE);
  await store.leave(cancelled, {});
  await server.query(`DELETE FROM "left" WHERE name = 'a'`);
  await until(() => notices.length >= 50);
  expect(notices.map(({ id }) => id)).not.toContain(cancelled.id);
});
