import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';

export function useFakeTime() {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
}

export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
export const never = () => new Promise(() => {});
export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** `locks` reaches the fake through `store`, whose calls a test can bend; `others` reaches it directly. */
export function setUp(options = {}) {
  const fake = memoryStore();
  const store = {
    features: fake.features,
    enter: vi.fn((ticket, options) => fake.enter(ticket, options)),
    renew: vi.fn((ticket, options) => fake.renew(ticket, options)),
    leave: vi.fn((ticket, options) => fake.leave(ticket, options)),
    inspect: vi.fn((name) => fake.inspect(name)),
    isPermanent: (error) => error.message === 'NOPERM',
    explainLoss: () => 'removed',
    deaf: false,
    listen(listener) {
      store.notify = listener;
      return fake.listen((notice) => store.deaf || listener(notice));
    },
  };
  return { fake, store, locks: createLocker(store, options), others: createLocker(fake) };
}

/** Shows how a promise stands, without awaiting it. */
export function watch(promise) {
  const state = { pending: true };
  promise.then(
    (value) => Object.assign(state, { pending: false, value }),
    (error) => Object.assign(state, { pending: false, error }),
  );
  return state;
}

export const ATTEMPT_ENDS = ['acquired', 'busy', 'timed-out', 'cancelled', 'unavailable'];
export const HOLD_ENDS = ['released', 'release-unconfirmed', 'lost'];

/** Gathers the events of these types, each with its `type`, until the test ends. */
export function recordEvents(types = ['waiting', ...ATTEMPT_ENDS, ...HOLD_ENDS]) {
  const seen = [];
  for (const type of types) {
    const record = (event) => seen.push({ type, ...event });
    subscribe(`lockline:${type}`, record);
    onTestFinished(() => void unsubscribe(`lockline:${type}`, record));
  }
  return seen;
}

export const ticket = (id, overrides = {}) => ({
  name: 'a',
  id,
  lease: 10_000,
  weight: 1,
  limit: 1,
  owner: { host: 'h', pid: 1 },
  ...overrides,
});

/** The store as a process sees it that is `ms` away, each way. `ms` may depend on the name. */
export function seenFrom(ms, store) {
  const far =
    (method) =>
    async (...args) => {
      const way = typeof ms === 'function' ? ms(args[0].name ?? args[0]) : ms;
      await delay(way);
      const answer = await store[method](...args);
      await delay(way);
      return answer;
    };
  const calls = ['enter', 'renew', 'leave', 'inspect'].map((method) => [method, far(method)]);
  return { features: store.features, listen: (l) => store.listen(l), ...Object.fromEntries(calls) };
}

export const manyNames = (count) => Array.from({ length: count }, (_, i) => `n${100_000 + i}`);

/** Makes the store hold off until `ms` from now, and say so. */
export function holdOff({ store, fake }, ms) {
  const endsAt = Date.now() + ms;
  store.enter.mockImplementation(async (...args) =>
    Date.now() < endsAt
      ? { state: 'busy', blocker: 'hold-off', retryIn: endsAt - Date.now() }
      : fake.enter(...args),
  );
}
