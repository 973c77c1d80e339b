import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createConnection, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { postgresStore } from '@lockline/postgres';
import { postgresUrl, startPgBouncer, startPostgres, startProxy, until } from '@lockline/servers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { connect, own, QUEUE, TRY, ticket } from './helpers.js';

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

const backends = (where) => server.query(`SELECT pid FROM pg_stat_activity WHERE ${where}`);
const LISTENING = "query LIKE 'LISTEN%' AND state = 'idle'";
const untilListening = () => until(async () => (await backends(LISTENING)).length > 0);

function noticesOf(store) {
  const notices = [];
  const subscription = store.listen((notice) => notices.push(notice));
  onTestFinished(() => subscription.close());
  return notices;
}

test('a hand-over comes by NOTIFY, also after the listening connection was killed', async () => {
  const [holder, waiter] = [connect(server.url), connect(server.url)];
  const notices = noticesOf(waiter.store);
  await holder.locks.acquire('notified');
  await waiter.store.enter(ticket('notified', { lease: 60_000 }), QUEUE);
  await untilListening();
  const [{ pid }] = await backends(LISTENING);
  await server.query(`SELECT pg_terminate_backend(${pid})`);
  await until(async () => (await backends(`${LISTENING} AND pid <> ${pid}`)).length > 0);
  const [{ channel }] = await server.query(
    `SELECT substr(query, 8) AS channel FROM pg_stat_activity WHERE ${LISTENING}`,
  );
  for (const junk of ['', 'null', '[null]', '[{"id":7}]']) {
    await server.query(`NOTIFY ${channel}, '${junk}'`);
  }
  // The waiter's store has never heard of this ticket, so no poll of its own can find it.
  const [first, second] = [ticket('other'), ticket('other')];
  await holder.store.enter(first, TRY);
  await holder.store.enter(second, QUEUE);
  await holder.store.leave(first, {});
  await until(() => notices.some(({ id }) => id === second.id));
  const { serial, fence } = await holder.store.renew(second, {});
  expect(notices).toContainEqual({ type: 'admitted', id: second.id, serial, fence });
});

test('more readers than one notice can name are all admitted', async () => {
  const [writer, readers] = [connect(server.url), connect(server.url)];
  const lock = await writer.locks.acquire('many');
  const reading = Array.from({ length: 300 }, () =>
    readers.locks.acquire('many', { mode: 'shared', wait: 40_000 }),
  );
  await until(async () => (await writer.locks.inspect('many')).waiters.length === 300);
  expect(await lock.release()).toBe(true);
  expect(await Promise.all(reading)).toHaveLength(300);
});

test('behind PgBouncer a waiter is told without LISTEN, and without a write', async () => {
  const { url } = await own(startPgBouncer(server));
  const [holder, waiter] = [connect(url), connect(url)];
  const notices = noticesOf(waiter.store);
  const lock = await holder.locks.acquire('pooled', { lease: 60_000 });
  const waiting = ticket('pooled');
  await waiter.store.enter(waiting, QUEUE);
  const version = () => server.query("SELECT version FROM lockline WHERE name = 'pooled'");
  const before = await version();
  await sleep(200);
  expect(await version()).toEqual(before);
  await lock.release();
  await until(() => notices.length > 0);
  expect(notices).toMatchObject([{ type: 'admitted', id: waiting.id }]);
  expect((await waiter.pool.query('SELECT pg_listening_channels()')).rows).toEqual([]);
  expect((await waiter.store.probe()).isDirect).toBe(false);
});

test("locks are renewed and taken while the application has the pool's only connection", async () => {
  const { locks, pool } = connect(server.url, {}, { max: 1 });
  await locks.withLock('outer', async (lock) => {
    const client = await pool.connect();
    await client.query('BEGIN');
    await lock.extend(60_000);
    await locks.withLock('inner', () => {});
    await client.query('ROLLBACK');
    client.release();
    expect((await locks.inspect('outer')).holders[0].expiresIn).toBeGreaterThan(10_000);
  });
});

test('a role that may have only one connection can wait for a lock', async () => {
  await server.query(`CREATE ROLE single LOGIN CONNECTION LIMIT 1;
    CREATE SCHEMA AUTHORIZATION single`);
  const options = { table: 'single.locks' };
  const holder = connect(server.url, options);
  const { locks } = connect(postgresUrl(server.port, 'single'), options, { max: 1 });
  await locks.withLock('first', () => {});
  const lock = await holder.locks.acquire('a');
  const turns = ['a', 'b', 'a', 'c'].map((name) => locks.withLock(name, () => name));
  await until(async () => (await holder.locks.inspect('a')).waiters.length === 2);
  await sleep(100);
  await lock.release();
  expect(await Promise.all(turns)).toEqual(['a', 'b', 'a', 'c']);
});

test.each(['idle', 'closed'])('a locker that is %s leaves nothing behind', async (state) => {
  const { locks, pool } = connect(server.url, {}, { max: 1, application_name: state });
  const mine = `application_name = '${state}'`;
  const lock = await locks.acquire(state);
  const waiting = locks.withLock(state, () => {});
  await until(async () => (await backends(`${LISTENING} AND ${mine}`)).length > 0);
  await lock.release();
  await waiting;
  if (state === 'closed') await locks.close();
  await until(async () => (await backends(mine)).length === 1);
  expect([pool.totalCount, pool.idleCount, pool.eventNames()]).toEqual([1, 1, ['error']]);
  const { rows } = await pool.query(`SELECT pg_listening_channels()
    UNION SELECT name FROM pg_prepared_statements
    UNION SELECT mode FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`);
  expect(rows).toEqual([]);
});

test('a program ends when its pool does, though it never closed its locker', async () => {
  const program = `
    const pool = new (require('pg').Pool)({ connectionString: process.argv[1], max: 1 });
    const locks = require('@lockline/core').createLocker(require('@lockline/postgres').postgresStore(pool));
    const turn = () => locks.withLock('program', () => require('timers/promises').setTimeout(150));
    Promise.all([turn(), turn()]).then(() => pool.end()).then(() => console.log('ended'));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program, server.url]);
  expect(stdout).toBe('ended\n');
});

test('an ended pool or an unknown role fails a wait at once', async () => {
  const { locks, pool } = connect(server.url);
  await pool.end();
  await expect(locks.acquire('a', { wait: Infinity })).rejects.toThrow(/after calling end/);
  const stranger = connect(postgresUrl(server.port, 'stranger'));
  await expect(stranger.locks.acquire('a', { wait: Infinity })).rejects.toThrow(/"stranger"/);
});

test('stores made for each request are one store', () => {
  const { pool, store } = connect(server.url);
  expect(postgresStore(pool)).toBe(store);
  expect(postgresStore(pool, { table: 'other' })).not.toBe(store);
});

test('a lock is taken though the reply to its first call was lost', async () => {
  const proxy = await own(startProxy(server.port));
  const { locks } = connect(postgresUrl(proxy.port));
  await locks.inspect('lost');
  proxy.loseReplyTo(/INSERT/);
  await locks.acquire('lost');
  expect(proxy.isWaitingToLoseReply).toBe(false);
  expect(await locks.inspect('lost')).toMatchObject({ holders: [{}], waiters: [] });
});

test('a connection that is killed as it opens costs a retry, and not the process', async () => {
  const text = 'SFATAL\0C57P01\0Mterminating connection due to administrator command\0\0';
  const fatal = Buffer.from(`E\0\0\0${String.fromCharCode(text.length + 4)}${text}`);
  let isFirst = true;
  // The error comes in one packet with the end of the login, as it can from a busy server.
  const relay = createServer((client) => {
    const upstream = createConnection(server.port, '127.0.0.1').on('error', () => {});
    client.on('error', () => {}).pipe(upstream);
    upstream.on('data', (data) => {
      if (!isFirst || !data.includes('Z\0\0\0\x05I')) return void client.write(data);
      isFirst = false;
      client.end(Buffer.concat([data, fatal]));
    });
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  const { locks } = connect(postgresUrl(relay.address().port));
  expect(await locks.withLock('opening', () => isFirst)).toBe(false);
});

test('a distant process gets into a line that a near one keeps changing', async () => {
  const proxy = await own(startProxy(server.port));
  proxy.delay = 40;
  const near = connect(server.url).store;
  const holder = ticket('busy');
  await near.enter(holder, TRY);
  let isOver = false;
  // Each renewal changes the row, many times within one of the distant process's round trips.
  const renewing = (async () => {
    for (let lease = 60_000; !isOver; lease++) await near.renew({ ...holder, lease }, {});
  })();
  const entering = connect(postgresUrl(proxy.port)).store.enter(ticket('busy'), QUEUE);
  const outcome = await Promise.race([entering, sleep(20_000, 'starved', { ref: false })]);
  isOver = true;
  await renewing;
  expect(outcome).toMatchObject({ state: 'waiting' });
});

test('batches that take the same names in opposite orders all succeed', async () => {
  const names = Array.from({ length: 60 }, (_, i) => `crossed${i}`);
  const readers = [names, names.toReversed(), names].map(async (order) => {
    const { store } = connect(server.url);
    for (let round = 0; round < 10; round++) {
      const tickets = order.map((name) => ticket(name, { limit: Infinity, lease: 60_000 }));
      await Promise.all(tickets.map((it) => store.enter(it, TRY)));
      const left = await Promise.all(tickets.map((it) => store.leave(it, {})));
      expect(new Set(left)).toEqual(new Set(['left']));
    }
  });
  await Promise.all(readers);
});
