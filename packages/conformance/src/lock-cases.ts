import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Case, eventually, Gauge, LONG, QUEUE, SHORT } from './context.js';

/** The mutex, through the public API. */
export const lockCases: Case[] = [
  {
    name: 'one caller holds at a time, and fences rise',
    async run(t) {
      const lockers = [t.locker({ retry: 5 }), t.locker({ retry: 5 })];
      const gauge = new Gauge();
      const fences: number[] = [];
      const turns = Array.from({ length: 12 }, (_, i) =>
        lockers[i % 2]?.withLock(t.name, ({ fence }) => {
          fences.push(fence);
          return gauge.occupy(2);
        }),
      );
      await Promise.all(turns);
      assert.equal(gauge.peak, 1);
      assert.deepEqual(
        fences,
        [...new Set(fences)].sort((a, b) => a - b),
      );
      assert.ok(fences.every(Number.isSafeInteger));
    },
  },
  {
    name: 'renewal keeps a lock beyond its lease',
    async run(t) {
      await t.locker({ lease: 2_000 }).withLock(t.name, async (lock) => {
        await sleep(2_200);
        assert.equal(await t.locker().tryAcquire(t.name), null);
        lock.assertHeld();
      });
    },
  },
  {
    name: 'a fixed lease is lost before the next caller is admitted',
    async run(t) {
      const first = await t.locker().acquire(t.name, { lease: 1_000, renew: false });
      await t.locker().withLock(t.name, () => assert.equal(first.held, false));
      assert.equal(await first.release(), false);
    },
  },
  {
    name: 'a timeout names the holder and leaves nothing behind',
    async run(t) {
      const lock = await t.locker().acquire(t.name, { label: 'import' });
      const expected = { code: 'LOCK_TIMEOUT', message: /held by pid \d+ .*"import"/ };
      await assert.rejects(t.locker().acquire(t.name, { wait: 0 }), expected);
      await assert.rejects(t.locker().acquire(t.name, { wait: 900 }), expected);
      await t.untilWaiters(0);
      assert.equal(await lock.release(), true);
      await t.locker().acquire(t.name, { wait: 5_000 });
    },
  },
  {
    name: 'a cancelled wait rejects with the reason, and a late grant is given back',
    async run(t) {
      const locks = t.locker({ lease: LONG });
      const controller = new AbortController();
      const waiting = locks.acquire(t.name, { signal: controller.signal });
      controller.abort(new Error('no longer needed'));
      await assert.rejects(waiting, /no longer needed/);
      await locks.acquire(t.name);
    },
  },
  {
    name: 'forceRelease frees the lock and its holder finds out',
    async run(t) {
      const holding = t.locker().withLock(t.name, async () => {
        assert.equal(await t.locker().forceRelease(t.name), 1);
        await t.locker().acquire(t.name);
      });
      await assert.rejects(holding, { code: 'LOCK_LOST' });
      assert.equal((await t.store.inspect(t.name)).holders.length, 1);
    },
  },
  {
    name: 'close takes the locks that are still held',
    async run(t) {
      const locks = t.locker({ lease: LONG });
      const lock = await locks.acquire(t.name);
      await locks.close();
      assert.equal(lock.signal.aborted, true);
      await eventually(async () => (await t.store.inspect(t.name)).holders.length === 0);
    },
  },
  {
    name: 'waiters are served in the order in which they came',
    needs: ['queue'],
    async run(t) {
      const lockers = [t.locker(), t.locker(), t.locker()];
      const first = await t.locker().acquire(t.name);
      const served: number[] = [];
      const turns: unknown[] = [];
      for (let i = 0; i < 6; i++) {
        turns.push(lockers[i % 3]?.withLock(t.name, () => served.push(i)));
        await t.untilWaiters(i + 1);
      }
      await first.release();
      await Promise.all(turns);
      assert.deepEqual(served, [0, 1, 2, 3, 4, 5]);
    },
  },
  {
    name: 'dead waiters expire together, however many there are',
    needs: ['queue'],
    async run(t) {
      await t.holder({ lease: SHORT });
      const dead = Array.from({ length: 500 }, () => t.ticket({ lease: SHORT }));
      await Promise.all(dead.map((ticket) => t.store.enter(ticket, QUEUE)));
      const lock = await t.locker().acquire(t.name);
      assert.equal(lock.held, true);
    },
  },
  {
    name: 'a long lease is whole after a wait',
    needs: ['queue'],
    async run(t) {
      const first = await t.holder();
      const waiting = t.locker().acquire(t.name, { lease: LONG, renew: false });
      await t.untilWaiters(1);
      await t.store.leave(first, {});
      await waiting;
      const [holder] = (await t.store.inspect(t.name)).holders;
      assert.ok(holder && holder.expiresIn > LONG / 2);
    },
  },
];
