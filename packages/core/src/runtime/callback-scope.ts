/* Tracks which locks the calling code holds through the callbacks that enclose it. */
import { AsyncLocalStorage } from 'node:async_hooks';
import type { LockCallback } from '../api/lock.js';
import type { Group } from '../recipes/group.js';
import type { Hold } from '../ticket/hold.js';

const storage = new AsyncLocalStorage<CallbackScope>();

/** One running callback, linked to the callback in which its lock was requested. */
export class CallbackScope {
  /** Cleared when the callback returns, so that a task that outlives it retains no lock. */
  #lock: Hold | Group | undefined;
  #outer: CallbackScope | undefined = storage.getStore();

  constructor(lock: Hold | Group) {
    this.#lock = lock;
    // Unlinks finished scopes, or callbacks that each start the next would form an unbounded list.
    for (let scope: CallbackScope | undefined = this; scope; scope = scope.#outer) {
      while (scope.#outer && !scope.#outer.#lock) scope.#outer = scope.#outer.#outer;
    }
  }

  run<T>(callback: LockCallback<T>): ReturnType<LockCallback<T>> {
    return storage.run(this, callback, this.#lock as Hold | Group);
  }

  end(): void {
    this.#lock = undefined;
  }

  /** The holds of this callback and of the enclosing ones, omitting those that have returned. */
  getHolds(): Hold[] {
    const lock = this.#lock;
    const outerHolds = this.#outer?.getHolds() ?? [];
    return lock ? outerHolds.concat('holds' in lock ? lock.holds : lock) : outerHolds;
  }

  holdsName(name: string): boolean {
    return this.getHolds().some((hold) => hold.name === name);
  }
}

export function getCallbackScope(): CallbackScope | undefined {
  return storage.getStore();
}
