/*
 * Real time. A test may fake the global timers and still talk to a real Redis, so this package
 * never uses those: it takes Node's own, once, as it loads.
 */
import { performance } from 'node:perf_hooks';
import timers from 'node:timers';

export const { setImmediate, setTimeout, clearTimeout, setInterval, clearInterval } = timers;

/** Ms on the monotonic clock. */
export const now: () => number = performance.now.bind(performance);

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export class TimeoutError extends Error {}

/** No client bounds the wait for a server that has gone silent. */
export function withDeadline<T>(promise: Promise<T>, ms: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new TimeoutError(`Redis was silent for ${ms} ms`)),
      ms,
    ).unref();
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
