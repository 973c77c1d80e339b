import { expect, onTestFinished, test, vi } from 'vitest';
import { pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

test.each([
  ['recheckIn', { state: 'waiting', serial: 1, recheckIn: Number.NaN }],
  ['serial', { state: 'held', fence: 1 }],
  ['heldBack', { state: 'held', serial: 1, fence: 1, heldBack: '5' }],
  ['retryIn', { state: 'busy', retryIn: Number.NaN }],
  ['blocker', { state: 'busy', blocker: null }],
  ['answer', null],
])('an invalid %s rejects its call, and other locks are still renewed', async (field, reply) => {
  const { locks, store } = setUp();
  const lock = await locks.acquire('other');
  store.enter.mockResolvedValueOnce(reply);
  const call = watch(locks.acquire('a'));
  await pass(30_000);
  expect(call.error).toMatchObject({ code: 'LOCK_UNAVAILABLE' });
  expect([call.error.message, lock.held]).toEqual([expect.stringContaining(field), true]);
});

test('an invalid reply to a renewal is retried', async () => {
  const { locks, store } = setUp();
  const lock = await locks.acquire('a');
  store.renew.mockResolvedValueOnce(undefined);
  await pass(30_000);
  expect(lock.held).toBe(true);
});

test.each([undefined, { holders: [] }, { holders: [null], waiters: [] }])(
  'a line of %j rejects inspect, forceRelease and observe',
  async (line) => {
    const { locks, store } = setUp();
    store.inspect.mockResolvedValue(line);
    const calls = [locks.inspect('a'), locks.forceRelease('a'), locks.observe('a').next()];
    const states = calls.map(watch);
    await pass();
    expect(states.map(({ error }) => error?.code)).toEqual(Array(3).fill('LOCK_UNAVAILABLE'));
  },
);

test.each([null, { type: 'admitted' }, { type: 'hold-off', left: Number.NaN }])(
  'a notice of %j causes a warning and a recheck',
  async (notice) => {
    const emitWarning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
    onTestFinished(() => emitWarning.mockRestore());
    const { locks, store } = setUp();
    await locks.acquire('a');
    store.notify(notice);
    expect([emitWarning.mock.calls.length, store.renew.mock.calls.length]).toEqual([1, 1]);
  },
);
