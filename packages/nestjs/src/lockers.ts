/* How a decorated method finds the locker of its own application. */
import type { Locker } from '@lockline/core';
import { Inject } from '@nestjs/common';

export interface LockService extends Locker {}
/** The application's locker. It is a class only so that Nest can inject it by its type. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the provider is a whole Locker
export abstract class LockService {}

const LOCKER = Symbol('the locker for @WithLock and @RunOnce');

interface WithLocker {
  [LOCKER]?: Locker;
}

/** For what `useFactory` and `useValue` supply, into which Nest injects nothing. */
const fallbacks = new WeakMap<object, Locker>();

/** Has Nest give each instance of the class the locker, whatever the instance's scope. */
export function injectLocker(prototype: object): void {
  if (LOCKER in prototype) return;
  Object.defineProperty(prototype, LOCKER, { writable: true });
  Inject(LockService)(prototype, LOCKER);
}

export function setFallbackLocker(instance: object, locker: Locker): void {
  fallbacks.set(instance, locker);
}

/** Gives a locker to the decorated methods of an object that you built yourself, and returns it. */
export function useLocker<T extends object>(instance: T, locker: Locker): T {
  return Object.defineProperty(instance, LOCKER, { value: locker, writable: true });
}

export function getLocker(instance: object | undefined): Locker | undefined {
  return instance && ((instance as WithLocker)[LOCKER] ?? fallbacks.get(instance));
}
