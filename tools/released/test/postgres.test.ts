import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@lockline/core';
import { postgresStore } from '@lockline/postgres';
import { startPostgres } from '@lockline/servers';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { loadReleased } from '../src/index';
import { untilWaiters } from './fleet';

const VERSIONS = { '52ebea0': loadReleased('52ebea0'), current: { createLocker, postgresStore } };

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

describe.each([
  ['52ebea0', 'current'],
  ['current', '52ebea0'],
])('on a table that %s created and %s shares', (...versions) => {
  async function openLockers() {
    const table = `table_${versions[0]}`;
    const lockers = [];
    for (const version of versions) {
      const { createLocker, postgresStore } = VERSIONS[version];
      const pool = new pg.Pool({ connectionString: server.url });
      const locks = createLocker(postgresStore(pool, { table }), { label: version });
      onTestFinished(() => locks.close().then(() => pool.end()));
      expect((await locks.inspect('any')).holdOff ?? 0).toBe(0);
      lockers.push(locks);
    }
    return [...lockers, randomUUID()];
  }

  test('a renewed holder keeps out the other version, and hands over to it', async () => {
    const [holder, rival, name] = await openLockers();
    await holder.withLock('warm-up', () => {});
    const lock = await holder.acquire(name, { lease: 1_000 });
    await lock.extend(60_000);
    await sleep(1_100);
    const [{ expiresIn, fence }] = (await rival.inspect(name)).holders;
    expect(fence).toBe(lock.fence);
    expect(expiresIn).toBeGreaterThan(30_000);
    expect(await rival.tryAcquire(name)).toBeNull();
    const waiting = rival.acquire(name);
    await untilWaiters(holder, name, 1);
    expect(await lock.release()).toBe(true);
    expect((await waiting).fence).toBeGreaterThan(lock.fence);
  });

  test('competing versions lose no update, and their fences rise together', async () => {
    const [first, second, name] = await openLockers();
    const fences = [];
    const append = async ({ fence }) => {
      const index = fences.length;
      await sleep(1);
      fences[index] = fence;
    };
    await Promise.all(
      [first, second].map(async (locks) => {
        for (let i = 0; i < 40; i++) await locks.withLock(name, append);
      }),
    );
    expect(fences).toHaveLength(80);
    expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
  });

  test('a detached lock and a finished job are honoured', async () => {
    const [first, second, name] = await openLockers();
    const adopted = await second.adopt((await first.acquire(name)).detach());
    expect(await adopted.release()).toBe(true);
    const once = { within: 60_000 };
    expect((await first.runOnce(name, once, () => {})).ran).toBe(true);
    expect((await second.runOnce(name, once, () => {})).ran).toBe(false);
  });
});
