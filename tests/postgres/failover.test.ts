import { postgresUrl, startPostgres, startProxy, until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { connect, own, QUEUE, TRY, ticket } from './helpers.js';

test('a crash costs no lock, and causes no hold-off', async () => {
  const server = await own(startPostgres());
  const lock = await connect(server.url).locks.acquire('a', { lease: 120_000 });
  await server.crash();
  await server.start();
  const { locks } = connect(server.url);
  expect(await locks.tryAcquire('a')).toBeNull();
  expect(await lock.release()).toBe(true);
  expect((await locks.tryAcquire('a')).fence).toBeGreaterThan(lock.fence);
});

test('fences rise though a crash undoes a release', async () => {
  // The log's writer would soon have written the release by itself.
  const server = await own(startPostgres(['wal_writer_delay = 10s', 'autovacuum = off']));
  const lock = await connect(server.url).locks.acquire('a', { lease: 3_000 });
  await lock.release();
  await server.crash();
  await server.start();
  const next = await connect(server.url).locks.acquire('a');
  expect(next.fence).toBeGreaterThan(lock.fence);
});

test('a standby serves no locks, and admits nobody for a while after its promotion', async () => {
  const primary = await own(startPostgres());
  const endpoint = await own(startProxy(primary.port));
  const { store } = connect(postgresUrl(endpoint.port));
  const [kept, waiter] = [ticket('kept', { lease: 120_000 }), ticket('kept')];
  await store.enter(kept, TRY);
  const standby = await own(primary.startStandby());
  await expect(connect(standby.url).locks.inspect('kept')).rejects.toThrow(/standby/);
  await store.enter(waiter, QUEUE);
  await until(async () => (await standby.query("SELECT FROM lockline WHERE sole = '%'")).length);
  await standby.promote();
  const forgotten = await store.enter(ticket('forgotten'), TRY);
  endpoint.target = standby.port;
  endpoint.cut();
  await until(() => connect(standby.url).pool.query('SELECT'));

  // This store knew the old primary, and the other did not.
  for (const asker of [store, connect(standby.url).store]) {
    const answer = await asker.enter(ticket('forgotten'), TRY);
    expect(answer).toMatchObject({ state: 'busy', blocker: 'hold-off' });
  }
  expect((await store.probe()).holdOff).toBeGreaterThan(0);
  expect((await connect(standby.url).locks.inspect('any')).holdOff).toBeGreaterThan(0);
  const long = await store.enter(ticket('forgotten', { lease: 25_000 }), QUEUE);
  expect(long.retryIn).toBeGreaterThan(11_000);
  expect(long.retryIn).toBeLessThanOrEqual(26_000);
  expect((await store.renew(kept, {})).state).toBe('held');
  expect((await store.renew(ticket('kept'), { from: kept.id })).state).toBe('busy');
  await store.leave(kept, {});
  expect((await store.renew(waiter, {})).state).toBe('gone');

  const next = await connect(standby.url, { holdOff: 500 }).locks.acquire('forgotten');
  expect(next.fence).toBeGreaterThan(forgotten.fence);
});
