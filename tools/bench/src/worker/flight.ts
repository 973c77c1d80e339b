/* Filling a cache that is in the same Redis. An operation's size is the ms that computing takes. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connected } from '@lockline/clients';
import type { Locker } from '@lockline/core';
import type { Operation } from './contender.js';

type Cache = Pick<Connected, 'get' | 'set'>;

export const computations = { count: 0 };

const read = (cache: Cache, name: string): Promise<unknown> => cache.get(`cache:${name}`);

async function compute(cache: Cache, name: string, ms: number): Promise<string> {
  computations.count++;
  await sleep(ms);
  await cache.set(`cache:${name}`, 'value');
  return 'value';
}

export function singleFlight(cache: Cache, locks: Locker): Operation {
  return async (name, ms) => {
    await locks.singleFlight(name, { read: () => read(cache, name) }, () =>
      compute(cache, name, ms),
    );
  };
}

export function checkLockCheck(cache: Cache, mutex: Operation): Operation {
  return async (name, ms) => {
    if (await read(cache, name)) return;
    const lock = await mutex(name, 1);
    if (!(await read(cache, name))) await compute(cache, name, ms);
    await lock?.release();
  };
}
