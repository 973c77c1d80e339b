import assert from 'node:assert/strict';
import { type Feature, quorumStore } from '@lockline/core';
import { type Context, QUEUE } from './context.js';

/** What must happen when a caller needs a feature that the store does not declare. */
export const refusals: Record<Feature, (t: Context) => Promise<void>> = {
  async queue(t) {
    await t.holder();
    const { state } = await t.store.enter(t.ticket(), QUEUE);
    assert.equal(state, 'busy', "A store that keeps a line must list 'queue' in its features");
  },
  readers: (t) => refused(() => t.locker().acquire(t.name, { mode: 'shared' })),
  semaphores: (t) => refused(() => t.locker().acquire(t.name, { limit: 2 })),
  adopt: (t) => refused(async () => t.locker().adopt((await t.locker().acquire(t.name)).detach())),
  runOnce: (t) => refused(() => t.locker().runOnce(t.name, { within: 1 }, () => {})),
  minFence: (t) => refused(async () => quorumStore([t.store])),
};

function refused(call: () => Promise<unknown>): Promise<void> {
  return assert.rejects(call, { name: 'StoreRefusal' });
}
