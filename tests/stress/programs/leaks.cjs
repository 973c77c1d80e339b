// Makes many calls of every kind and outcome, and then looks for what is left of them.
const assert = require('node:assert/strict');
const { getEventListeners } = require('node:events');
const { json } = require('node:stream/consumers');
const { setTimeout: sleep } = require('node:timers/promises');
const { getHeapSnapshot } = require('node:v8');
const { createLocker } = require('@lockline/core');
const { until } = require('@lockline/servers');
const { aborted, play } = require('./rig.cjs');

const TIMEOUT = 30_000;
/** Calls of each kind, for each outcome, in one round. */
const CALLS = 20;
const CANCELLED = Object.assign(new Error('cancelled'), { code: 'cancelled' });

let lastName = 0;
/** Joined, as the heap would hold a concatenation in pieces. */
const newName = () => ['used', ++lastName].join('#');

async function useAndRelease(lock, work) {
  if (!lock) return 'busy';
  await work(lock);
  if (!(await lock.release())) lock.assertHeld();
}

const KINDS = {
  acquire: async (locks, name, options, work) =>
    useAndRelease(await locks.acquire(name, options), work),
  tryAcquire: async (locks, name, options, work) =>
    useAndRelease(await locks.tryAcquire(name, { ...options, wait: 0 }), work),
  withLock: (locks, name, options, work) => locks.withLock(name, options, work),
  'several names': (locks, name, options, work) => locks.withLock([name, newName()], options, work),
  're-entry'(locks, name, options, work) {
    const nesting = { ...options, reentrant: true };
    return locks.withLock(name, nesting, () => locks.withLock(name, nesting, work));
  },
  async runOnce(locks, name, options, work) {
    const { ran } = await locks.runOnce(name, { ...options, within: 60_000 }, work);
    if (!ran) return 'busy';
    await locks.forceRelease(name);
  },
  singleFlight: async (locks, name, options, work) =>
    void (await locks.singleFlight(name, { ...options, read: () => null }, work)),
  async lead(locks, name, options, work) {
    const resign = new AbortController();
    const signal = AbortSignal.any([options.signal, resign.signal]);
    await locks.lead(name, { ...options, signal }, async (lock) => {
      await work(lock);
      if (lock.signal.aborted) resign.abort();
    });
  },
  async 'detach and adopt'(locks, name, options, work) {
    const detached = (await locks.acquire(name, { ...options, maxHold: Infinity })).detach();
    await useAndRelease(await locks.adopt(detached, options), work);
  },
  extend: (locks, name, options, work) =>
    locks.withLock(name, options, (lock) => lock.extend().then(() => work(lock))),
  inspect: async (locks, name) => void (await locks.inspect(name)),
  forceRelease: async (locks) => void (await locks.forceRelease(newName())),
};

/** What was made for calls that have finished. None of it may stay reachable. */
class Traces {
  #refs = [];

  add(what, object) {
    this.#refs.push({ what, ref: new WeakRef(object) });
    return object;
  }

  async assertGone() {
    await until(async () => {
      // A WeakRef keeps its target until the end of the turn in which it was read.
      await sleep(50);
      gc();
      this.#refs = this.#refs.filter(({ ref }) => ref.deref());
      assert.deepEqual([...new Set(this.#refs.map(({ what }) => what))], [], 'These were kept');
      return true;
    }, TIMEOUT);
  }
}

/** One call of each kind for each of `CALLS` names. */
class Round {
  endings = new Set();
  #traces;

  constructor(traces) {
    this.#traces = traces;
  }

  /** `before` gets all of the names. `during` runs once the calls have begun. */
  async play(locks, { options, work, before, during }) {
    const calls = Object.keys(KINDS).flatMap((kind) =>
      Array.from({ length: CALLS }, () => ({ kind, name: newName() })),
    );
    const cancel = new AbortController();
    await before?.(calls.map(({ name }) => name));
    const ended = calls.map(async ({ kind, name }, i) => {
      const trace = (what, object) => this.#traces.add(`${what} of ${kind}`, object);
      // Node keeps a combined signal for as long as it has a listener.
      const signal = i % 2 ? cancel.signal : trace('the signal', AbortSignal.any([cancel.signal]));
      const callback = trace('the callback', async (lock) => {
        trace('the lock', lock);
        lock.signal.addEventListener(
          'abort',
          trace('a listener to the lock', () => {}),
        );
        await work?.(lock, name);
      });
      const call = KINDS[kind](locks, name, { label: name, signal, ...options }, callback);
      this.endings.add(await call.then((ending = 'success') => ending, codeOf));
    });
    await during?.(cancel);
    await Promise.all(ended);
    assert.equal(getEventListeners(cancel.signal, 'abort').length, 0, 'A signal kept a listener');
  }
}

function codeOf(error) {
  if (!error.code?.startsWith('LOCK_') && error !== CANCELLED) throw error;
  return error.code;
}

/** Returns how the calls ended. */
async function everyOutcome(rig, { store, locks, rival }, traces) {
  const round = new Round(traces);
  let taken;
  const takeAll = async (names) => {
    await taken?.release();
    taken = await rival.acquire(names);
  };
  const untilLost = (lock) => aborted(lock.signal);

  await round.play(locks, {});
  await round.play(locks, { before: takeAll, options: { wait: 0 } });
  await round.play(locks, { before: takeAll, options: { wait: 100 } });
  await round.play(locks, { before: takeAll, during: () => sleep(50).then(() => taken.release()) });
  await round.play(locks, {
    before: takeAll,
    during: (cancel) => sleep(50).then(() => cancel.abort(CANCELLED)),
  });
  await round.play(locks, { options: { maxHold: 20 }, work: untilLost });
  await round.play(locks, {
    work: (lock, name) => rival.forceRelease(name).then(() => untilLost(lock)),
  });

  const closing = traces.add('a closed locker', createLocker(store));
  await round.play(closing, {
    before: (names) => takeAll(names.filter((_, i) => i % 4 < 2)),
    work: untilLost,
    during: () => sleep(100).then(() => closing.close()),
  });
  await taken.release();

  await round.play(locks, {
    before: () => rig.fail(),
    options: { wait: 50, timeout: 50, lease: 200 },
    during: () => sleep(200).then(() => rig.recover()),
  });
  await locks.withLock('reconnected', () => {});
  return round.endings;
}

/** Counts things and not bytes, which compiled code would blur. */
async function takeCensus() {
  const { snapshot, nodes, strings } = await json(getHeapSnapshot());
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let objects = 0;
  for (let i = 0; i < nodes.length; i += fields.length) {
    if (types[nodes[i]] === 'object' || types[nodes[i]] === 'closure') objects++;
  }
  return { objects, names: strings.filter((text) => /^(lockline:)?used#\d/.test(text)).length };
}

/** Nothing is closed: whatever the story took from the clients has to be given back unasked. */
function leavingClientsAsTheyWere(story) {
  return async (rig) => {
    const keepAlive = setInterval(() => {}, 1_000);
    const before = await rig.getFootprints();
    await story(rig);
    await until(async () => {
      assert.deepEqual(await rig.getFootprints(), before);
      return true;
    }, TIMEOUT);
    clearInterval(keepAlive);
  };
}

play({
  'finished calls': leavingClientsAsTheyWere(async (rig) => {
    const store = rig.store();
    const lockers = { store, locks: createLocker(store), rival: createLocker(rig.store()) };
    const traces = new Traces();
    const playRound = async () => {
      await lockers.locks.withLock('connected', () => {});
      const endings = await everyOutcome(rig, lockers, traces);
      const codes = ['LOCK_CLOSED', 'LOCK_LOST', 'LOCK_TIMEOUT', 'LOCK_UNAVAILABLE'];
      assert.deepEqual([...endings].sort(), [...codes, 'busy', 'cancelled', 'success']);
      await traces.assertGone();
    };
    await playRound();
    const first = await takeCensus();
    await playRound();
    // Tickets may still be on their way out.
    await until(async () => {
      const { names, objects } = await takeCensus();
      // A few stay in places such as the engine's last match of a regular expression.
      assert.ok(names < CALLS / 2, `${names} lock names were kept`);
      assert.ok(
        objects - first.objects < 5 * CALLS,
        `${objects - first.objects} objects were kept`,
      );
      return true;
    }, TIMEOUT);
    // The lockers were in use all along, so it was not their collection that freed the rest.
    await lockers.locks.withLock('connected', () => {});
  }),

  'a locker for each request': leavingClientsAsTheyWere(async (rig) => {
    const traces = new Traces();
    const request = async () => {
      const store = rig.store();
      if (rig.createsStores) traces.add('a store', store);
      const logger = traces.add('the logger of a locker', { info() {}, warn() {} });
      await createLocker(store, { logger }).withLock('shared by all', () => sleep(1));
    };
    for (let i = 0; i < 10; i++) await Promise.all(Array.from({ length: 10 }, request));
    await traces.assertGone();
  }),
});
