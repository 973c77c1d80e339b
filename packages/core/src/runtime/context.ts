/*
 * One timer and one subscription serve all of a locker's callers. Without care, a log line or an
 * abort listener would run with the AsyncLocalStorage values of whichever request set them off.
 */
import { AsyncResource } from 'node:async_hooks';

/** The async context of a caller. It is captured only when something will run in it. */
export type CallerContext = AsyncResource;

export function captureContext(): CallerContext {
  return new AsyncResource('Lockline');
}

/**
 * Core may be imported inside a request, and Node has no public API for an empty context. So this
 * clears the property in which an AsyncResource stores the context that it captured.
 */
function createEmptyContext(): CallerContext {
  const context = captureContext();
  for (const key of Object.getOwnPropertySymbols(context)) {
    if (key.description === 'context_frame') Reflect.set(context, key, undefined);
  }
  return context;
}

const NO_CALLER = createEmptyContext();

/** Runs `action`, and the timers and I/O that it starts, with no AsyncLocalStorage values. */
export function runWithoutContext<T>(action: () => T): T {
  return NO_CALLER.runInAsyncScope(action);
}

/** Without a context, the action runs in one that belongs to no caller. */
export function runIn<T>(context: CallerContext | undefined, action: () => T): T {
  return (context ?? NO_CALLER).runInAsyncScope(action);
}
