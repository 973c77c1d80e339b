import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@lockline/postgres';
import { postgresUrl, startPostgres, until } from '@lockline/servers';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect, QUEUE, TRY, ticket } from './helpers.js';

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

const names = async (table) =>
  (await server.query(`SELECT name FROM ${table} WHERE name <> '' ORDER BY 1`)).map((r) => r.name);

async function listed(locks, pattern) {
  const found = [];
  for await (const { name } of locks.list(pattern)) found.push(name);
  return found.sort();
}

test('processes that start together all get the table, and one gets the lock', async () => {
  for (const table of ['together1', 'together2', 'together3']) {
    const all = Array.from({ length: 8 }, () => connect(server.url, { table }));
    await Promise.all(all.map(({ pool }) => pool.query('SELECT')));
    const answers = await Promise.all(all.map(({ store }) => store.enter(ticket('a'), TRY)));
    expect(answers.filter(({ state }) => state === 'held')).toHaveLength(1);
  }
});

test('a role that may not create the table is given SQL that is enough', async () => {
  await server.query('CREATE ROLE "Modest" LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  const { locks } = connect(postgresUrl(server.port, 'Modest'), { table: 'granted' });
  const error = await locks.acquire('a', { wait: Infinity }).catch((error) => error);
  expect(error.code).toBe('LOCK_UNAVAILABLE');
  await server.query(error.message.slice(error.message.indexOf('CREATE TABLE')));
  expect(await locks.withLock('a', () => 'done')).toBe('done');
});

test('a table name is only a name', async () => {
  await server.query('CREATE SCHEMA "My Schema"');
  const table = `x"; DROP TABLE y; --'\\$1é`;
  await connect(server.url, { table: `My Schema.${table}` }).locks.acquire('a');
  const found = await server.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'My Schema'",
  );
  expect(found).toEqual([{ tablename: table }]);
});

test('bad arguments are refused at once', () => {
  const pool = new pg.Pool();
  for (const notPool of [undefined, server.url, new pg.Client()]) {
    expect(() => postgresStore(notPool)).toThrow(/needs a Pool/);
  }
  for (const table of ['', 'a.b.c', 'a.', 'a\0', 'é'.repeat(32), 7]) {
    expect(() => postgresStore(pool, { table })).toThrow(/table must be/);
  }
  expect(() => postgresStore(pool, { prefix: 'a' })).toThrow(/Unknown store option 'prefix'/);
  expect(() => postgresStore(pool, { holdOff: -1 })).toThrow(/holdOff must be/);
});

test("someone else's table is left as it is", async () => {
  await server.query("CREATE TABLE theirs AS SELECT 'x' AS name");
  const { locks } = connect(server.url, { table: 'theirs' });
  await expect(locks.acquire('a', { wait: Infinity })).rejects.toThrow(/"theirs" does not exist/);
  expect(await server.query('SELECT * FROM theirs')).toEqual([{ name: 'x' }]);
});

test('a dropped table is made again', async () => {
  const { locks } = connect(server.url, { table: 'dropped', holdOff: 200 });
  await locks.withLock('a', () => {});
  await server.query('DROP TABLE dropped');
  expect((await locks.acquire('a')).held).toBe(true);
});

test('a new table is closed to roles that default privileges would let in', async () => {
  await server.query(`CREATE SCHEMA exposed; CREATE ROLE "Anon"; CREATE ROLE app LOGIN;
    GRANT ALL ON SCHEMA exposed TO app;
    ALTER DEFAULT PRIVILEGES FOR ROLE app IN SCHEMA exposed GRANT ALL ON TABLES TO "Anon", PUBLIC`);
  const { locks } = connect(postgresUrl(server.port, 'app'), { table: 'exposed.locks' });
  expect(await locks.withLock('a', () => 'done')).toBe('done');
  const privileges = 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE';
  expect(
    await server.query(
      `SELECT has_table_privilege('Anon', 'exposed.locks', '${privileges}') AS any`,
    ),
  ).toEqual([{ any: false }]);
});

test('every valid name is a lock of its own, in any server encoding', async () => {
  await server.query("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  const { locks } = connect(postgresUrl(server.port, 'postgres', 'latin'));
  expect(await listed(locks)).toEqual([]);
  const long = Array.from({ length: 1023 }, (_, i) => String.fromCharCode(0x4e00 + i * 7)).join('');
  const all = [`${long}a`, `${long}b`, '\0', '%0000', 'a b', 'a\nb', 'a', 'A', "\\'", 'NULL', '🔒'];
  const label = "\0\ud800'\\\n库";
  expect(await Promise.all(all.map((name) => locks.tryAcquire(name, { label })))).not.toContain(
    null,
  );
  for (const name of all) expect((await locks.inspect(name)).holders).toMatchObject([{ label }]);
  expect(await listed(locks)).toEqual(all.sort());
  expect(await listed(locks, `${long}?`)).toEqual([`${long}a`, `${long}b`]);
});

test('list gives every lock of a table that takes several pages', async () => {
  const { locks } = connect(server.url, { table: 'paged' });
  const all = Array.from({ length: 1_200 }, (_, i) => `n${i}`).sort();
  await locks.acquire([...all, 'm', 'o']);
  expect(await listed(locks, 'n*')).toEqual(all);
  expect(await listed(locks, '*999')).toEqual(['n999']);
});

test('a row goes with its last ticket, and those of crashes and finished runs go later', async () => {
  const { locks, store } = connect(server.url, { table: 'tidy' });
  await Promise.all([1, 2, 3].map(() => locks.withLock('shared', () => sleep(5))));
  await locks.withLock('alone', () => {});
  expect(await names('tidy')).toEqual([]);
  await locks.acquire('held');
  await locks.runOnce('finished', { within: 50 }, () => {});
  const crashed = Array.from({ length: 1_100 }, (_, i) => ticket(`crashed${i}`, { lease: 50 }));
  await Promise.all(crashed.map((it) => store.enter(it, TRY)));
  await sleep(60);
  await connect(server.url, { table: 'tidy' }).locks.inspect('other');
  await until(async () => (await names('tidy')).join() === 'held');
});

test('a row of the first format is read, and one of a later format is refused', async () => {
  const { locks } = connect(server.url, { table: 'formats' });
  await locks.inspect('a');
  const holder = { id: 'x', weight: 1, limit: 1, owner: { host: 'h', pid: 1 }, since: 0 };
  const line = { version: 1, tickets: [{ ...holder, serial: 1, fence: 1, expiry: 9e12 }] };
  for (const format of [1, 2]) {
    const text = JSON.stringify({ format, lastFence: 1, line });
    await server.query(
      `INSERT INTO formats VALUES ('f${format}', 1, 500, 9e15, 0, 'x', '${text}')`,
    );
  }
  expect((await locks.inspect('f1')).holders).toMatchObject([{ host: 'h', fence: 501 }]);
  await expect(locks.acquire('f2', { wait: Infinity })).rejects.toThrow(/format/);
});

test('a fence is not lower for having been held up on its way into the table', async () => {
  const [slow, quick] = [0, 1].map(() => connect(server.url, { table: 'stalled' }));
  await slow.locks.inspect('a');
  await server.query(`
    CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN IF NEW.sole = 'slow' THEN PERFORM pg_sleep(1); END IF; RETURN NEW; END $$;
    CREATE TRIGGER stall BEFORE INSERT ON stalled FOR EACH ROW EXECUTE FUNCTION stall()`);
  const entering = slow.store.enter(ticket('a', { id: 'slow' }), TRY);
  const asleep = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
  await Promise.race([entering, until(async () => (await server.query(asleep)).length > 0)]);
  // If this one got in and out meanwhile, it would have the higher fence and the earlier turn.
  expect(await quick.locks.tryAcquire('a')).toBeNull();
  expect((await entering).state).toBe('held');
});

test('a grant is flushed to disk even where the application has turned that off', async () => {
  const options = '-c synchronous_commit=off';
  const { locks, pool } = connect(server.url, { table: 'durable' }, { options });
  await locks.inspect('a');
  await server.query(
    "ALTER TABLE durable ADD how text DEFAULT current_setting('synchronous_commit')",
  );
  await locks.acquire('a');
  expect(await server.query("SELECT how FROM durable WHERE name = 'a'")).toEqual([{ how: 'on' }]);
  expect((await pool.query('SHOW synchronous_commit')).rows[0].synchronous_commit).toBe('off');
});

test('only a release that is alone, admits nobody and ends a short lease skips the flush', async () => {
  const { store } = connect(server.url, { table: 'flushed' });
  await store.inspect('a');
  await server.query(`CREATE TABLE commits (n serial, how text);
    CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO commits (how) VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
    CREATE CONSTRAINT TRIGGER note AFTER INSERT OR UPDATE OR DELETE ON flushed
      INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()`);
  async function commitOf(name, overrides, leave) {
    const holder = ticket(name, overrides);
    await store.enter(holder, TRY);
    await leave(holder);
    return (await server.query('SELECT how FROM commits ORDER BY n DESC LIMIT 1'))[0].how;
  }
  const plainly = (it) => store.leave(it, {});
  const besideAGrant = (it) => Promise.all([plainly(it), store.enter(ticket('other'), TRY)]);
  const toAWaiter = (it) => store.enter(ticket(it.name), QUEUE).then(() => plainly(it));
  expect([
    await commitOf('a', {}, plainly),
    await commitOf('b', { lease: 60_000 }, plainly),
    await commitOf('c', {}, besideAGrant),
    await commitOf('d', {}, toAWaiter),
    await commitOf('e', {}, (it) => store.leave(it, { keepFor: 5_000 })),
    await commitOf('f', {}, (it) => store.leave(it, { notify: true })),
  ]).toEqual(['off', 'on', 'on', 'on', 'on', 'on']);
});

test('guards that cannot work are reported, and locks still do', async () => {
  const guards = [];
  const note = ({ guard }) => guards.push(guard);
  subscribe('lockline:guard-off', note);
  onTestFinished(() => void unsubscribe('lockline:guard-off', note));
  await server.query('CREATE DATABASE hosted');
  const admin = connect(postgresUrl(server.port, 'postgres', 'hosted'));
  await admin.locks.withLock('a', () => {});
  expect(guards).toEqual([]);
  await admin.pool.query(`CREATE ROLE tenant LOGIN; GRANT ALL ON lockline TO tenant;
    REVOKE EXECUTE ON FUNCTION pg_walfile_name FROM PUBLIC; ALTER TABLE lockline SET UNLOGGED`);
  await connect(postgresUrl(server.port, 'tenant', 'hosted')).locks.withLock('a', () => {});
  expect(guards).toEqual(['hold-off', 'durability']);
});
