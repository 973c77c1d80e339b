import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { setUp } from './helpers';

const require = createRequire(import.meta.url);

function freshCopy() {
  const folder = dirname(require.resolve('@lockline/core'));
  for (const path of Object.keys(require.cache)) {
    if (path.startsWith(folder)) delete require.cache[path];
  }
  return require('@lockline/core');
}

const [one, two] = [freshCopy(), freshCopy()];
const LOCK_ERRORS = [
  'LockTimeoutError',
  'LockUnavailableError',
  'LockLostError',
  'LockClosedError',
];
const ERRORS = [...LOCK_ERRORS, 'StoreRefusal'];

test.each(ERRORS)('a %s is recognised by another copy of core, and as nothing else', (name) => {
  const error = new one[name]('a', 1);
  expect(one[name]).not.toBe(two[name]);
  expect(ERRORS.filter((other) => error instanceof two[other])).toEqual([name]);
  expect(error instanceof two.LockError).toBe(LOCK_ERRORS.includes(name));
});

test("other values, and a user's subclass, are told apart as usual", () => {
  class Mine extends one.LockLostError {}
  for (const value of [null, undefined, 1, 'a', new Error('a'), { code: 'LOCK_LOST' }]) {
    expect(value instanceof one.LockError).toBe(false);
  }
  expect(new Mine('a', 'b') instanceof Mine).toBe(true);
  expect(new one.LockLostError('a', 'b') instanceof Mine).toBe(false);
});

test("a refusal from another copy's store is not tried again", async () => {
  const { store } = setUp();
  const refusal = new two.StoreRefusal('never');
  store.enter.mockRejectedValue(refusal);
  await expect(one.createLocker(store).acquire('a')).rejects.toBe(refusal);
});

test("re-entry works through another copy's locker", async () => {
  const [first, second] = [one, two].map((core) =>
    core.createLocker(setUp().fake, { reentrant: true, wait: 0 }),
  );
  const nested = () => second.withLock('b', () => first.withLock('a', () => 'inside'));
  expect(await first.withLock('a', nested)).toBe('inside');
});
