import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createLocker } from '@lockline/core';
import { describe, expect, test, vi } from 'vitest';
import { delay, holdOff, never, pass, recordEvents, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

test('each event is published with its name, fence and durations', async () => {
  const { locks, fake } = setUp();
  const seen = [];
  const record = (event, channel) => seen.push([channel, event]);
  const channels = ['waiting', 'acquired', 'timed-out', 'released', 'lost'].map(
    (type) => `lockline:${type}`,
  );
  for (const channel of channels) subscribe(channel, record);
  const first = await locks.acquire('a', { label: 'first' });
  const second = locks.acquire('a');
  locks.acquire('a', { wait: 100 }).catch(() => {});
  await pass(250);
  await first.release();
  const { fence } = await second;
  await pass(5);
  fake.lose('a');
  for (const channel of channels) unsubscribe(channel, record);
  expect(seen).toMatchObject([
    ['lockline:acquired', { name: 'a', label: 'first', fence: first.fence, waited: 0 }],
    ['lockline:waiting', { name: 'a', blocker: { label: 'first' } }],
    ['lockline:waiting', { name: 'a' }],
    ['lockline:timed-out', { name: 'a', waited: 100 }],
    ['lockline:acquired', { fence, waited: 250 }],
    ['lockline:released', { fence: first.fence, heldFor: 250 }],
    ['lockline:lost', { fence, heldFor: 5, error: { code: 'LOCK_LOST' } }],
  ]);
});

const typesOf = (seen) => seen.map(({ type }) => type);
const spyLogger = () => ({ info: vi.fn(), warn: vi.fn() });
const messages = (method) => method.mock.calls.map(([, message]) => message);

async function detachedLock(locks, names) {
  return (await locks.acquire(names)).detach();
}

/** Each way to ask for the name 'a', with the given options. */
const WAYS = {
  acquire: (locks, options) => locks.acquire('a', options),
  'acquire of several': (locks, options) => locks.acquire(['a', 'b', 'c'], options),
  tryAcquire: (locks, { signal }) => locks.tryAcquire('a', { signal }),
  'tryAcquire of several': (locks, { signal }) => locks.tryAcquire(['A', 'a', 'b'], { signal }),
  withLock: (locks, options) => locks.withLock('a', options, () => {}),
  're-entrant withLock': (locks, options) =>
    locks.withLock('a', { ...options, reentrant: true }, () => {}),
  runOnce: (locks, options) => locks.runOnce('a', { ...options, within: 50 }, () => {}),
};

describe.each(Object.entries(WAYS))('%s ends in one event', (way, ask) => {
  const waits = !/try|runOnce/.test(way);

  test('when the lock is taken', async () => {
    const { locks, others } = setUp();
    await others.acquire('a', { label: 'rival' });
    const seen = recordEvents();
    watch(ask(locks, { wait: 100 }));
    await pass(200);
    expect(typesOf(seen)).toEqual(waits ? ['waiting', 'timed-out'] : ['busy']);
    expect(seen[0].blocker).toMatchObject({ label: 'rival' });
  });

  test('when the store is down', async () => {
    const { locks, fake } = setUp();
    const seen = recordEvents();
    fake.fail();
    const call = watch(ask(locks, { wait: 100 }));
    await pass(200);
    expect(seen).toMatchObject([{ type: 'unavailable', error: call.error }]);
  });

  test('when its signal has already aborted', async () => {
    const seen = recordEvents();
    await ask(setUp().locks, { signal: AbortSignal.abort('enough') }).catch(() => {});
    expect(seen).toMatchObject([{ type: 'cancelled', error: 'enough' }]);
  });

  test('when the locker closes, and after it has', async () => {
    const { locks, store } = setUp();
    const seen = recordEvents();
    store.enter.mockImplementation(never);
    watch(ask(locks, {}));
    await locks.close();
    watch(ask(locks, {}));
    await pass();
    const cancelled = { type: 'cancelled', error: { code: 'LOCK_CLOSED' } };
    expect(seen).toMatchObject([cancelled, cancelled]);
  });
});

test('a call that the store can never serve is unavailable, and a bad argument is no attempt', async () => {
  const { store, others } = setUp();
  const detached = await detachedLock(others, 'a');
  const locks = createLocker({ ...store, features: [] });
  const seen = recordEvents();
  await Promise.allSettled([
    locks.acquire('a', { mode: 'shared' }),
    locks.runOnce('a', { within: 10 }, () => {}),
    locks.adopt(detached),
    locks.acquire('a', { lease: -1 }),
  ]);
  expect(seen).toMatchObject(
    Array(3).fill({ type: 'unavailable', name: 'a', error: { name: 'StoreRefusal' } }),
  );
});

test('several names are one attempt and one hold, whatever was taken and given back', async () => {
  const { locks, others } = setUp();
  void others.withLock('b', () => delay(100));
  await pass();
  const seen = recordEvents();
  watch(locks.withLock(['c', 'b', 'a'], { label: 'mine' }, () => delay(30)));
  await pass(200);
  const common = { name: 'a', names: ['a', 'b', 'c'], attempt: seen[0].attempt };
  expect(seen.filter(({ label }) => label === 'mine')).toMatchObject([
    { type: 'waiting', ...common },
    { type: 'acquired', waited: 100, ...common },
    { type: 'released', heldFor: 30, ...common },
  ]);
});

test('a lock that is handed over is two holds, and a second adopter is refused', async () => {
  const { locks } = setUp();
  const seen = recordEvents();
  const detached = await detachedLock(locks, ['a', 'b']);
  await (await locks.adopt(detached)).release();
  await locks.adopt(detached).catch(() => {});
  expect(typesOf(seen)).toEqual(['acquired', 'released', 'acquired', 'released', 'unavailable']);
  expect([seen[1].detached, seen[3].detached]).toEqual([true, undefined]);
});

test('a nested call has events of its own, and hears of the loss too', async () => {
  const { locks, fake } = setUp({ reentrant: true });
  const seen = recordEvents();
  const nested = async () => {
    await locks.withLock('a', { label: 'first' }, () => {});
    await locks.withLock('a', { label: 'second' }, () => fake.lose('a'));
  };
  await locks.withLock('a', { label: 'outer' }, nested).catch(() => {});
  expect(seen.map(({ type, label, reentered }) => [type, label, reentered])).toEqual([
    ['acquired', 'outer', undefined],
    ['acquired', 'first', true],
    ['released', 'first', undefined],
    ['acquired', 'second', true],
    ['lost', 'second', undefined],
    ['lost', 'outer', undefined],
  ]);
});

describe('the callers of singleFlight share their attempts', () => {
  const miss = { read: () => undefined, label: 'flight' };
  const mine = (seen) => typesOf(seen.filter(({ label }) => label === 'flight'));

  test('when one computes', async () => {
    const { locks } = setUp();
    const seen = recordEvents();
    for (let i = 0; i < 3; i++) watch(locks.singleFlight('a', miss, () => delay(10)));
    await pass(20);
    expect(mine(seen)).toEqual(['acquired', 'released']);
  });

  test.each([
    ['timed-out', () => {}],
    ['cancelled', ({ locks }) => locks.close()],
  ])('when the wait for another locker is %s', async (end, upset) => {
    const scene = setUp();
    await scene.others.acquire('a');
    const seen = recordEvents();
    watch(scene.locks.singleFlight('a', { ...miss, wait: 100 }, () => 1));
    await pass(50);
    upset(scene);
    await pass(100);
    expect(mine(seen)).toEqual(['busy', 'waiting', end]);
  });
});

test("each of a leader's elections is an attempt", async () => {
  const { locks, others, fake } = setUp();
  const stop = new AbortController();
  const seen = recordEvents();
  watch(locks.lead('a', { signal: stop.signal, label: 'leader' }, () => delay(10)));
  watch(others.acquire('a'));
  await pass(5);
  fake.lose('a');
  await pass(10);
  stop.abort();
  const mine = seen.filter(({ label }) => label === 'leader');
  expect(typesOf(mine)).toEqual(['acquired', 'lost', 'waiting', 'cancelled']);
});

test.each([
  ['fails', () => Promise.reject(new Error('reset')), /reset/],
  ['is never answered', never, /did not answer/],
  ['is refused for good', () => Promise.reject(new Error('NOPERM')), /NOPERM/],
])('a release that %s does not read as released', async (_, leave, problem) => {
  const { locks, store } = setUp();
  const lock = await locks.acquire(['a', 'b']);
  const seen = recordEvents();
  store.leave.mockImplementationOnce(leave);
  void lock.release();
  await pass(20_000);
  expect(seen).toMatchObject([
    { type: 'release-unconfirmed', heldFor: 0, error: { message: expect.stringMatching(problem) } },
  ]);
});

test('an outage is announced once, even if every caller waits it out', async () => {
  const logger = spyLogger();
  const { locks, fake } = setUp({ logger, wait: Infinity });
  const seen = recordEvents(['outage', 'outage-ended']);
  fake.fail(new Error('refused'));
  for (const name of 'abc') watch(locks.acquire(name));
  await pass(60_000);
  fake.recover();
  await pass(1_000);
  expect(seen).toMatchObject([{ error: { message: 'refused' } }, { type: 'outage-ended' }]);
  expect(messages(logger.warn)).toEqual([
    'The lock store is failing: refused',
    'The lock store answers again',
  ]);
});

test('a store that fails every other call is not announced each time', async () => {
  const { locks, store } = setUp();
  const seen = recordEvents(['outage']);
  for (let i = 0; i < 50; i++) {
    store.enter.mockRejectedValueOnce(new Error('one shard is down'));
    watch(locks.withLock('a', () => {}));
    await pass(100);
  }
  expect(seen).toHaveLength(1);
});

test('a hold-off is two warnings, however many callers and lockers meet it', async () => {
  const logger = spyLogger();
  const scene = setUp({ logger });
  const seen = recordEvents(['hold-off', 'hold-off-ended']);
  holdOff(scene, 3_000);
  for (let i = 0; i < 20; i++) {
    watch(scene.locks.tryAcquire('a'));
    watch(createLocker(scene.store, { logger }).acquire('a', { wait: 10 }));
    await pass(100);
  }
  await pass(5_000);
  expect(seen).toEqual([
    { type: 'hold-off', retryAfter: 3_000 },
    { type: 'hold-off-ended', lasted: 3_000 },
  ]);
  expect(logger.warn).toHaveBeenCalledTimes(2);
});

test('trying a busy lock in a loop warns of nothing', async () => {
  const logger = spyLogger();
  const { locks, others } = setUp({ logger });
  await others.acquire('a');
  await locks.tryAcquire('a');
  await locks.acquire('a', { wait: 0 }).catch(() => {});
  await locks.runOnce('a', { within: 10 }, () => {});
  expect([logger.info.mock.calls.length, logger.warn.mock.calls.length]).toEqual([3, 0]);
});
