import { AsyncLocalStorage } from 'node:async_hooks';
import type {
  Lock,
  LockCallback,
  Locker,
  LockOptions,
  Names,
  RunOnceOptions,
} from '@lockline/core';
import { isObservable } from 'rxjs';
import { CallTracker } from './call-tracker.js';
import { getLocker, injectLocker } from './lockers.js';

/** A value, or a function that makes it from the method's `this` and arguments. */
type PerCall<T, This, Args extends unknown[]> = T | NoInfer<(this: This, ...args: Args) => T>;

/** TypeScript infers `This` and `Args` from the method that is decorated. */
type Decorator<This, Args extends unknown[], Also = unknown> = (
  prototype: This,
  key: string | symbol,
  descriptor: { value?: (...args: Args) => PromiseLike<unknown> } & Also,
) => void;

/** Fits the descriptor of a method only if its type allows it to resolve to undefined. */
interface MayResolveToUndefined {
  set?: (skipped: () => Promise<undefined>) => void;
}

type Method = (this: object, ...args: unknown[]) => unknown;

const current = new AsyncLocalStorage<Lock>();

/** The lock of the innermost `@WithLock` or `@RunOnce` method that led to this call. */
export function currentLock(): Lock {
  const lock = current.getStore();
  if (!lock) throw new Error('currentLock() was called outside a @WithLock or @RunOnce method');
  return lock;
}

/** Runs the method inside `withLock`. */
export function WithLock<This, Args extends unknown[]>(
  names: PerCall<Names, This, Args>,
  options?: PerCall<LockOptions, This, Args>,
): Decorator<This, Args> {
  return createLockDecorator('@WithLock', (locker, resolve, body) =>
    locker.withLock(resolve(names), resolve(options), body),
  );
}

/** Runs the method inside `runOnce`. A call that is skipped resolves to undefined. */
export function RunOnce<This, Args extends unknown[]>(
  name: PerCall<string, This, Args>,
  options: PerCall<RunOnceOptions, This, Args>,
): Decorator<This, Args, MayResolveToUndefined> {
  return createLockDecorator('@RunOnce', async (locker, resolve, body) => {
    const result = await locker.runOnce(resolve(name), resolve(options), body);
    return result.ran ? result.value : undefined;
  });
}

type Resolve = <T>(setting: T | ((...args: never) => T)) => T;

function createLockDecorator(
  decorator: string,
  run: (locker: Locker, resolve: Resolve, body: LockCallback<unknown>) => Promise<unknown>,
): (prototype: unknown, key: string | symbol, descriptor: { value?: unknown }) => void {
  return (prototype, key, descriptor) => {
    if (typeof prototype !== 'object' || !prototype || typeof descriptor?.value !== 'function') {
      throw new TypeError(
        `${decorator} goes on an instance method, with experimentalDecorators on`,
      );
    }
    const method = descriptor.value as Method;
    const methodLabel = `${decorator} on ${prototype.constructor.name}.${String(key)}`;
    injectLocker(prototype);

    descriptor.value = copyMetadata(method, async function (...args) {
      const locker = getLocker(this);
      if (!locker) throw createMissingLockerError(methodLabel);
      const resolve: Resolve = (setting) =>
        typeof setting === 'function' ? Reflect.apply(setting, this, args) : setting;
      const calls = CallTracker.forLocker(locker);
      calls.recordStart();
      try {
        return await run(locker, resolve, async (lock) =>
          rejectObservable(methodLabel, await current.run(lock, () => method.apply(this, args))),
        );
      } finally {
        calls.recordEnd();
      }
    });
  };
}

/** Routes, guards and schedules are metadata on the function, and Nest looks some up by its name. */
function copyMetadata(method: Method, replacement: Method): Method {
  for (const key of Reflect.getOwnMetadataKeys(method)) {
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, method), replacement);
  }
  return Object.defineProperties(replacement, {
    name: { value: method.name },
    length: { value: method.length },
  });
}

function rejectObservable(methodLabel: string, result: unknown): unknown {
  if (!isObservable(result)) return result;
  throw new TypeError(
    `${methodLabel} returned an Observable, whose work would run after the release. ` +
      'Return lastValueFrom(observable) instead.',
  );
}

function createMissingLockerError(methodLabel: string): Error {
  return new Error(
    `${methodLabel} has no locker, so the method was not run. Call it on a provider or controller of an ` +
      'application that imports LocklineModule, from onModuleInit on. ' +
      'For an object that you build with new, call useLocker(object, locker).',
  );
}
