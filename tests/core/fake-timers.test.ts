import { afterEach, expect, test, vi } from 'vitest';
import { delay, pass, setUp, watch } from './helpers';

afterEach(() => void vi.useRealTimers());

test('a locker left holding a lock under fake timers obeys wait on real ones', async () => {
  const { locks } = setUp();
  vi.useFakeTimers();
  await locks.acquire('left over', { lease: 30 });
  vi.useRealTimers();
  await locks.acquire('a');
  await expect(locks.acquire('a', { wait: 50 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  await locks.close();
});

test('a lease taken under fake timers does not grow when they are removed', async () => {
  vi.useFakeTimers();
  const { locks } = setUp();
  await pass(3_600_000);
  const lock = await locks.acquire('a', { lease: 20, renew: false });
  vi.useRealTimers();
  void lock.held;
  await delay(30);
  expect(lock.held).toBe(false);
});

test('a locker that was used on real timers obeys fake ones', async () => {
  const { locks } = setUp();
  await locks.acquire('a');
  vi.useFakeTimers();
  const attempt = watch(locks.acquire('a', { wait: 3_000 }));
  await pass(3_001);
  expect(attempt.error.code).toBe('LOCK_TIMEOUT');
});
