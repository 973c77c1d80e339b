// Each story takes a lock at every limit of docs/api.md, all on one locker.
const assert = require('node:assert/strict');
const { createLocker } = require('@lockline/core');
const { until } = require('@lockline/servers');
const { aborted, play } = require('./rig.cjs');

const MOST = 2 ** 31 - 1;
const GREATEST_WITHIN = 366 * 24 * 3_600_000;
const TIMEOUT = 40_000;

const createNames = (length, getName) => Array.from({ length }, (_, i) => getName(i));
const ORDINARY = [
  { names: createNames(10_000, (i) => `many ${i}`) },
  { names: ['x'] },
  // Three bytes for each unit in UTF-8, and six for each unit in JSON.
  { names: ['€'.repeat(1_024)], label: '\u0001'.repeat(1_024) },
  { names: ['🔒'.repeat(512)], label: '🔒'.repeat(512) },
  { names: ['greatest lease'], lease: MOST },
  { names: ['greatest durations'], wait: MOST, timeout: MOST, retry: MOST, maxHold: MOST },
  { names: ['greatest limit'], limit: MOST },
  { names: ['greatest weight'], limit: MOST, weight: MOST },
  { names: ['least within'], within: 1 },
  { names: ['greatest within'], within: GREATEST_WITHIN },
];
/** Told apart from the rest, which would keep the process busy for longer than this lease. */
const LEAST = { names: ['least lease'], lease: 10 };
const LARGEST = {
  names: createNames(10_000, (i) => `${i}`.padEnd(1_024, 'n')),
  label: 'l'.repeat(1_024),
  // One renewal moves 20 MB for each server. This story checks sizes, not speed.
  lease: 60_000,
};

/** Runs the callback under the lock, by `runOnce` where the limit is one of its own. */
async function hold(locks, { names, ...options }, callback) {
  if (!options.within) return locks.withLock(names, options, callback);
  const { ran, value } = await locks.runOnce(names[0], options, callback);
  assert.ok(ran);
  return value;
}

/** A busy machine can stall a process for all of the least lease, so that needs several goes. */
async function persist(limit, action) {
  if (limit.lease !== LEAST.lease) return action(limit);
  let result;
  await until(async () => {
    result = await action({ ...limit, wait: 0 });
    return true;
  }, TIMEOUT);
  return result;
}

/** Holds until told to stop, and expects to hear that the lock was lost. */
async function lose(locks, limit, onceHeld = () => {}) {
  let lock;
  const work = async (granted) => {
    lock = granted;
    await onceHeld();
    await aborted(lock.signal);
  };
  const error = await persist(limit, (terms) =>
    hold(locks, terms, work).catch((error) => {
      if (!lock) throw error;
      return error;
    }),
  );
  assert.equal(error?.code, 'LOCK_LOST');
  assert.equal(lock.held, false);
}

/** Another locker gets every name, long before the greatest lease could have run out. */
async function assertFreed(rig, limits) {
  const next = createLocker(rig.store(), { wait: TIMEOUT, timeout: TIMEOUT });
  await Promise.all(limits.map(({ names }) => next.withLock(names, { lease: 60_000 }, () => {})));
  await next.close();
}

/** Each limit's `onceHeld` resolves when all of the locks are held. */
function meeting(count, onceAllHeld) {
  let open;
  const allHeld = new Promise((resolve) => {
    open = resolve;
  }).then(onceAllHeld);
  return () => {
    if (--count === 0) open();
    return allHeld;
  };
}

function story(together, tell) {
  return async (rig) => {
    // Nothing else keeps the process alive while locks on the fake are only held.
    const keepAlive = setInterval(() => {}, 1_000);
    const hasSemaphores = rig.store().features.includes('semaphores');
    const supported = together.filter(({ limit }) => hasSemaphores || !limit);
    for (const limits of [supported, [LEAST]]) {
      const locks = createLocker(rig.store(), { wait: 3 * TIMEOUT, timeout: TIMEOUT });
      await locks.withLock('connected', () => {});
      await tell({ rig, locks, limits, each: (action) => Promise.all(limits.map(action)) });
      await assertFreed(rig, limits);
      await locks.close({ grace: MOST });
    }
    clearInterval(keepAlive);
  };
}

async function succeed(locks, limit) {
  const { names, label, within, weight = 1, lease = 10_000 } = limit;
  await hold(locks, limit, async (lock) => {
    assert.equal(Object.values(lock.fences).filter(Number.isSafeInteger).length, names.length);
    if (lease === LEAST.lease) return;
    await lock.extend();
    const [holder] = (await locks.inspect(names.at(-1))).holders;
    assert.deepEqual(
      [holder.label, holder.weight, holder.limit],
      [label, weight, limit.limit ?? 1],
    );
    assert.ok(holder.expiresIn <= lease && holder.expiresIn > lease - TIMEOUT);
    assert.equal(await locks.tryAcquire(names[0]), null);
  });
  if (within !== GREATEST_WITHIN) return;
  assert.deepEqual(await locks.runOnce(names[0], { within }, assert.fail), { ran: false });
  const [kept] = (await locks.inspect(names[0])).holders;
  assert.ok(kept.expiresIn <= within && kept.expiresIn > within - TIMEOUT);
  assert.equal(await locks.forceRelease(names[0]), 1);
}

/**
 * A busy machine must be able to grant 10,000 names within this lease. A grant that comes too late
 * is asked for again soon.
 */
const shortLease = (limit) => ({ lease: 5_000, ...limit, retry: 50 });

play({
  success: story([...ORDINARY, LARGEST], async ({ locks, limits }) => {
    for (const limit of limits) await persist(limit, (terms) => succeed(locks, terms));
  }),

  force: story(ORDINARY, ({ locks, each }) =>
    each((limit) => lose(locks, limit, () => locks.forceRelease(limit.names.at(-1)))),
  ),

  // Long enough for each callback to start, though 10,000 names are being granted beside it.
  maxHold: story(ORDINARY, ({ locks, each }) =>
    each((limit) => lose(locks, { ...limit, maxHold: 3_000 })),
  ),

  'the end of a fixed lease': story(
    ORDINARY.filter(({ lease }) => lease !== MOST).map(shortLease),
    ({ locks, each }) => each((limit) => lose(locks, { ...limit, renew: false })),
  ),

  'an outage': story(ORDINARY.map(shortLease), async ({ rig, locks, limits, each }) => {
    const onceHeld = meeting(limits.length, () => rig.fail());
    const outlast = async (lock) => {
      await onceHeld();
      await assert.rejects(lock.extend(), { code: 'LOCK_UNAVAILABLE' });
      lock.assertHeld();
    };
    await each((limit) =>
      limit.lease === MOST
        ? hold(locks, { ...limit, timeout: 300 }, outlast)
        : lose(locks, limit, onceHeld),
    );
    await each((limit) =>
      assert.rejects(hold(locks, { ...limit, wait: 200 }, assert.fail), {
        code: 'LOCK_UNAVAILABLE',
      }),
    );
    rig.recover();
  }),

  'close()': story(ORDINARY, async ({ locks, limits, each }) => {
    const waits = [];
    const onceHeld = meeting(limits.length, () => {
      for (const { names } of limits) {
        waits.push(assert.rejects(locks.acquire(names), { code: 'LOCK_CLOSED' }));
      }
      waits.push(locks.close());
    });
    await each((limit) => lose(locks, limit, onceHeld));
    await Promise.all(waits);
  }),
});
