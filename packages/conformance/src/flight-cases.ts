import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locker } from '@lockline/core';
import { type Case, type Context, eventually, SHORT } from './context.js';

/** A cache of one value, with callers in three processes. */
class Stampede {
  stored: string | undefined;
  computations = 0;
  readonly #name: string;
  readonly #lockers: Locker[];

  constructor(t: Context) {
    this.#name = t.name;
    this.#lockers = Array.from({ length: 3 }, () => t.locker({ retry: 10 }));
  }

  /** Ten calls in each process. */
  calls(compute: () => string | null): Promise<string | null>[] {
    const call = (locks: Locker): Promise<string | null> =>
      locks.singleFlight(this.#name, { read: () => this.stored }, async () => {
        this.computations++;
        await sleep(30);
        return compute();
      });
    return this.#lockers.flatMap((locks) => Array.from({ length: 10 }, () => call(locks)));
  }

  readonly store = (): string => {
    this.stored = 'value';
    return this.stored;
  };
}

/** `singleFlight`, which needs no feature. */
export const flightCases: Case[] = [
  {
    name: 'callers who miss together cost one computation, and leave the name free',
    async run(t) {
      const stampede = new Stampede(t);
      const values = await Promise.all(stampede.calls(stampede.store));
      assert.deepEqual([new Set(values), stampede.computations], [new Set(['value']), 1]);
      await eventually(async () => (await t.store.inspect(t.name)).holders.length === 0);
    },
  },
  {
    name: 'if the computing caller throws, it alone fails, and one other computes',
    async run(t) {
      const stampede = new Stampede(t);
      const calls = stampede.calls(() => {
        if (stampede.computations === 1) throw new Error('the first computation fails');
        return stampede.store();
      });
      const failed = (await Promise.allSettled(calls)).filter((end) => end.status === 'rejected');
      assert.deepEqual([failed.length, stampede.computations], [1, 2]);
    },
  },
  {
    name: 'if the computing caller dies, one other computes',
    async run(t) {
      await t.holder({ lease: SHORT });
      const stampede = new Stampede(t);
      const values = await Promise.all(stampede.calls(stampede.store));
      assert.deepEqual([new Set(values), stampede.computations], [new Set(['value']), 1]);
    },
  },
  {
    name: 'a value that is never stored is computed once in each process',
    async run(t) {
      const stampede = new Stampede(t);
      const values = await Promise.all(stampede.calls(() => null));
      assert.deepEqual([new Set(values), stampede.computations], [new Set([null]), 3]);
    },
  },
];
