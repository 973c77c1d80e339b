import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Scheduler } from '../src/runtime/scheduler';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('every alarm wakes exactly when it was last set for, unless it was cleared', () => {
  const step = fc.tuple(
    fc.constantFrom('set', 'set', 'set', 'clear', 'pass'),
    fc.nat(19),
    fc.integer({ min: 1, max: 3_000 }),
  );
  const property = fc.property(fc.array(step, { minLength: 100, maxLength: 200 }), (steps) => {
    const scheduler = new Scheduler();
    const expected = new Map();
    const alarms = Array.from({ length: 20 }, (_, i) => ({
      slot: -1,
      wake(now) {
        expect(now).toBe(expected.get(i));
        expected.delete(i);
      },
    }));
    for (const [action, i, ms] of steps) {
      if (action === 'pass') vi.advanceTimersByTime(ms >> 2);
      else if (action === 'set')
        scheduler.set(alarms[i], expected.set(i, performance.now() + ms).get(i));
      else if (expected.delete(i)) scheduler.clear(alarms[i]);
    }
    vi.advanceTimersByTime(3_000);
    expect([expected.size, vi.getTimerCount()]).toEqual([0, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('an alarm that throws does not stop the others', () => {
  const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const scheduler = new Scheduler();
  const wake = vi.fn(() => JSON.parse(''));
  for (const dueAt of [10, 10, 20]) scheduler.set({ slot: -1, wake }, performance.now() + dueAt);
  vi.advanceTimersByTime(20);
  expect([wake.mock.calls.length, warning.mock.calls.length]).toEqual([3, 3]);
});

test('answers that are due together share a reading of the clock, and the next turn has its own', async () => {
  const { clock } = new Scheduler();
  const start = clock.recent();
  vi.advanceTimersByTime(5);
  expect(clock.recent()).toBe(start);
  expect([clock.now(), clock.recent()]).toEqual([start + 5, start + 5]);
  await null;
  vi.advanceTimersByTime(5);
  expect(clock.recent()).toBe(start + 10);
});
