// Measures the heap of a call for many names that is retried and never granted.
const assert = require('node:assert/strict');
const { setTimeout: sleep } = require('node:timers/promises');
const { createLocker } = require('@lockline/core');
const { play } = require('./rig.cjs');

const NAME_COUNT = 1_000;
const MAX_GROWTH = 2 ** 20;

play({
  async retries(rig) {
    const store = rig.store();
    let callCount = 0;
    store.enter = () => {
      callCount++;
      // Retried like a grant that arrives after its lease, but without the backoff.
      return sleep(1, { state: 'busy', contested: true, retryIn: 0 });
    };
    const measureHeapAfter = async (roundCount) => {
      while (callCount < roundCount * NAME_COUNT) await sleep(5);
      gc();
      return process.memoryUsage().heapUsed;
    };
    const locks = createLocker(store, { wait: Infinity });
    const names = Array.from({ length: NAME_COUNT }, (_, i) => `name ${i}`);
    const closed = assert.rejects(locks.acquire(names), { code: 'LOCK_CLOSED' });
    const before = await measureHeapAfter(10);
    const growth = (await measureHeapAfter(60)) - before;
    assert.ok(growth < MAX_GROWTH, `The heap grew by ${growth} bytes`);
    await locks.close();
    await closed;
  },
});
