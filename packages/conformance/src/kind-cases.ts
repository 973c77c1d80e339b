import assert from 'node:assert/strict';
import { once } from 'node:events';
import { type Case, eventually, Gauge, LONG, SHORT } from './context.js';

const SHARED = { mode: 'shared' } as const;

/** The other kinds of lock, through the public API. */
export const kindCases: Case[] = [
  {
    name: 'readers hold together, each on its own lease, and exclude a writer',
    needs: ['readers'],
    async run(t) {
      const locks = t.locker();
      const reader = await locks.acquire(t.name, SHARED);
      await t.holder({ limit: Infinity, lease: SHORT });
      await eventually(async () => (await locks.inspect(t.name)).holders.length === 1);
      assert.equal(await locks.tryAcquire(t.name), null);
      await reader.release();
      await locks.acquire(t.name);
      assert.equal(await locks.tryAcquire(t.name, SHARED), null);
    },
  },
  {
    name: 'a waiting writer goes before later readers, who then enter together',
    needs: ['readers', 'queue'],
    async run(t) {
      const locks = t.locker();
      const first = await locks.acquire(t.name, SHARED);
      const writer = t.locker().acquire(t.name);
      await t.untilWaiters(1);
      const readers = Array.from({ length: 5 }, () => locks.acquire(t.name, SHARED));
      await t.untilWaiters(6);
      await first.release();
      await (await writer).release();
      assert.ok((await Promise.all(readers)).every((lock) => lock.held));
    },
  },
  {
    name: 'of 20 calls at once with a limit of 5, exactly 5 enter',
    needs: ['semaphores'],
    async run(t) {
      const locks = t.locker();
      const tries = Array.from({ length: 20 }, () => locks.tryAcquire(t.name, { limit: 5 }));
      assert.equal((await Promise.all(tries)).filter(Boolean).length, 5);
    },
  },
  {
    name: 'weights never add up to more than the limit',
    needs: ['semaphores'],
    async run(t) {
      const locks = t.locker();
      const gauge = new Gauge();
      const weights = [3, 1, 2, 5, 1, 1, 4, 2];
      await Promise.all(
        weights.map((weight) =>
          locks.withLock(t.name, { limit: 5, weight }, () => gauge.occupy(5, weight)),
        ),
      );
      assert.equal(gauge.peak, 5);
    },
  },
  {
    name: 'several names in any order never deadlock',
    async run(t) {
      const [a, b, c] = [`${t.name}:a`, `${t.name}:b`, `${t.name}:c`];
      const lockers = [t.locker({ retry: 5 }), t.locker({ retry: 5 })];
      const gauge = new Gauge();
      const sets = [
        [a, b],
        [b, a, a],
        [c, b],
        [c, a],
        [b, c, a],
        [a, c],
      ];
      const turns = sets.map((names, i) =>
        lockers[i % 2]?.withLock(names, (lock) => {
          assert.deepEqual(Object.keys(lock.fences), [...new Set(names)].sort());
          return gauge.occupy(2);
        }),
      );
      await Promise.all(turns);
      assert.equal(gauge.peak, 1);
    },
  },
  {
    name: 'several names keep nothing after a try or a timeout',
    async run(t) {
      const locks = t.locker({ lease: LONG });
      const [a, b, c] = [`${t.name}:a`, `${t.name}:b`, `${t.name}:c`];
      await t.holder({ name: b });
      assert.equal(await locks.tryAcquire([a, b, c]), null);
      await assert.rejects(locks.acquire([a, b, c], { wait: 900 }), { code: 'LOCK_TIMEOUT' });
      await t.locker().acquire([a, c]);
    },
  },
  {
    name: 'a re-entrant call shares the outer hold',
    async run(t) {
      const locks = t.locker({ reentrant: true });
      await locks.withLock(t.name, async (outer) => {
        assert.equal(await locks.withLock(t.name, (inner) => inner.fence), outer.fence);
        assert.equal(await locks.tryAcquire(t.name), null);
      });
    },
  },
  {
    name: 'runOnce runs once in its window, even past close, and again after a throw',
    needs: ['runOnce'],
    async run(t) {
      const locks = t.locker();
      const options = { within: LONG };
      await assert.rejects(
        locks.runOnce(t.name, options, () => assert.fail('oops')),
        /oops/,
      );
      assert.deepEqual(await locks.runOnce(t.name, options, () => 7), { ran: true, value: 7 });
      await locks.close();
      assert.deepEqual(await t.locker().runOnce(t.name, options, () => 8), { ran: false });
    },
  },
  {
    name: 'runOnce runs again once its window is over',
    needs: ['runOnce'],
    async run(t) {
      const locks = t.locker({ lease: LONG });
      const tick = async (): Promise<boolean> =>
        (await locks.runOnce(t.name, { within: SHORT }, () => {})).ran;
      assert.equal(await tick(), true);
      await eventually(tick);
    },
  },
  {
    name: 'a deposed leader is told and stands again',
    async run(t) {
      const stop = new AbortController();
      const terms: number[] = [];
      const leading = t.locker({ lease: 3_000 }).lead(t.name, { signal: stop.signal }, (lock) => {
        terms.push(lock.fence);
        return once(lock.signal, 'abort');
      });
      await eventually(() => terms.length === 1);
      await t.locker().forceRelease(t.name);
      await eventually(() => terms.length === 2);
      stop.abort();
      await leading;
      assert.ok((terms[1] as number) > (terms[0] as number));
      await t.locker().acquire(t.name, { wait: 2_000 });
    },
  },
  {
    name: 'of two workers handed one detached lock, one holds it',
    needs: ['adopt'],
    async run(t) {
      const names = [`${t.name}:a`, `${t.name}:b`];
      const origin = t.locker();
      const lock = await origin.acquire(names);
      const detached = lock.detach();
      await origin.close();
      const ends = await Promise.allSettled([
        t.locker().adopt(detached),
        t.locker().adopt(detached),
      ]);
      const adopted = ends.flatMap((end) => (end.status === 'fulfilled' ? [end.value] : []));
      assert.equal(adopted.length, 1);
      assert.ok(
        names.every((name) => Number(adopted[0]?.fences[name]) > Number(lock.fences[name])),
      );
      assert.equal(await adopted[0]?.release(), true);
      await assert.rejects(t.locker().adopt(detached), { code: 'LOCK_LOST' });
    },
  },
];
