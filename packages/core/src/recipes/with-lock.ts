import { LockLostError } from '../api/errors.js';
import type { LockCallback } from '../api/lock.js';
import { isFunction, mistyped } from '../api/options.js';
import { CallbackScope } from '../runtime/callback-scope.js';
import type { Hold } from '../ticket/hold.js';
import type { Group } from './group.js';

/** Runs the callback and releases. Its own error wins over the news that the lock was lost. */
export async function runHolding<T>(lock: Hold | Group, callback: LockCallback<T>): Promise<T> {
  let value: T;
  const scope = new CallbackScope(lock);
  lock.enterCallback();
  try {
    // The locker may have closed since the grant, and have let the next holder in.
    if (lock.loss) throw lock.loss;
    value = refuseGenerator(await scope.run(callback));
  } catch (error) {
    // It was a nested call that completed. This callback did not, and has no value.
    throw error instanceof LockLostError && error.completed ? LockLostError.forCall(error) : error;
  } finally {
    scope.end();
    await lock.release();
  }
  if (lock.loss) throw LockLostError.forCall(lock.loss, { value });
  return value;
}

export function checkCallback<T>(callback: LockCallback<T> | undefined): LockCallback<T> {
  if (!callback || !isFunction(callback)) throw mistyped('The callback', 'a function', callback);
  return refuseGenerator(callback);
}

const GENERATOR_TAGS: readonly unknown[] = [
  'Generator',
  'AsyncGenerator',
  'GeneratorFunction',
  'AsyncGeneratorFunction',
];

/** Checks a callback, and also what it returns: an ordinary function may wrap a generator. */
export function refuseGenerator<T>(value: T): T {
  const tag = (value as { [Symbol.toStringTag]?: unknown } | undefined)?.[Symbol.toStringTag];
  if (tag === undefined || !GENERATOR_TAGS.includes(tag)) return value;
  throw new TypeError(
    'The callback must not be or return a generator, whose body would run after the release. ' +
      'Iterate over it inside the callback, or call acquire inside the generator.',
  );
}
