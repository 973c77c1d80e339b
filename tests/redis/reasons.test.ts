import { CLIENTS } from '@lockline/clients';
import { createLocker, quorumStore } from '@lockline/core';
import { until } from '@lockline/servers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newServer, open, untilAborted } from './helpers';

const [client] = CLIENTS;
const caught = (promise) => promise.then(expect.unreachable, (error) => error);

describe.each(['native', 'deadline'])('in the %s format', (format) => {
  test('a holder that never waited learns that it was force', async () => {
    const server = await newServer();
    const settings = { store: { format } };
    const [holder, admin] = [
      await open(client, server, settings),
      await open(client, server, settings),
    ];
    const error = await caught(holder.withLock('a', () => admin.forceRelease('a')));
    expect([error.reason, error.completed, error.value]).toEqual(['force', true, 1]);
  });

  test('a restart is named in the loss, warned of, and timed for those who try or wait', async () => {
    const server = await newServer();
    const logger = { info() {}, warn: vi.fn() };
    const locks = await open(client, server, { store: { format }, logger });
    const lock = await locks.acquire('a', { lease: 30_000 });
    await server.restart();
    await untilAborted(lock);
    expect(lock.signal.reason.reason).toBe('restart');
    const holdOffs = () => logger.warn.mock.calls.filter(([{ retryAfter }]) => retryAfter);
    expect(holdOffs()).toHaveLength(1);
    // A waiter with a short lease is told to ask again long before the hold-off ends.
    for (const wait of [0, 200]) {
      const { retryAfter } = await caught(locks.acquire('b', { wait, lease: 1_000 }));
      const { holdOff } = await locks.inspect('b');
      expect(Math.abs(retryAfter - holdOff)).toBeLessThan(2_000);
      expect(retryAfter).toBeGreaterThan(2_000);
    }
    expect(holdOffs()).toHaveLength(1);
  });
});

test('a short wait on a server that has just started is told why it was too short', async () => {
  const store = (await open(client, await newServer())).redis.store();
  const locks = createLocker(store);
  onTestFinished(() => locks.close());
  const causes = [];
  const inGrace = new Promise((resolve) => {
    store.listen(
      ({ type, error }) => type === 'connection' && causes.push(error) && error && resolve(),
    );
  });
  const patient = locks.acquire('a');
  await inGrace;
  await expect(locks.acquire('b', { wait: 1 })).rejects.toThrow(/unavailable: .*has just started/);
  await patient;
  expect(causes.at(-1)).toBe(undefined);
});

test('where Redis may evict a lock, its loss is not put down to force', async () => {
  const server = await newServer({ config: ['maxmemory 100mb', 'maxmemory-policy allkeys-lru'] });
  const locks = await open(client, server, { store: { allowEviction: true } });
  const error = await caught(locks.withLock('a', () => server.call('DEL', 'lockline:a')));
  expect(error.reason).toBe('unknown');
});

test('a quorum tells force from a restart, and says when to ask again', async () => {
  const servers = await Promise.all([0, 1, 2].map(() => newServer()));
  const clients = await Promise.all(servers.map((server) => open(client, server)));
  const locks = createLocker(quorumStore(clients.map(({ redis }) => redis.store())));
  onTestFinished(() => locks.close());
  const onAll = (name) =>
    until(async () => {
      const lines = await Promise.all(clients.map((one) => one.inspect(name)));
      return lines.every(({ holders }) => holders.length > 0);
    });
  const force = () => onAll('a').then(() => locks.forceRelease('a'));
  expect((await caught(locks.withLock('a', force))).reason).toBe('force');
  const lock = await locks.acquire('b', { lease: 30_000 });
  await onAll('b');
  await Promise.all(servers.map((server) => server.restart()));
  await untilAborted(lock);
  expect(lock.signal.reason.reason).toBe('restart');
  expect((await caught(locks.tryAcquire('c'))).retryAfter).toBeGreaterThan(0);
});
