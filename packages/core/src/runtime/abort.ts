import { captureContext, runIn } from './context.js';

const relays = new WeakMap<AbortSignal, Relay>();

/** The callbacks that wait on one signal, behind one listener. */
class Relay {
  readonly callbacks = new Set<() => void>();

  readonly listener = (): void => {
    const { callbacks } = this;
    // Last first: as waiters leave a line from the back, none is admitted on its way out.
    for (const callback of [...callbacks].reverse()) if (callbacks.has(callback)) callback();
  };
}

/**
 * Calls back when the signal aborts, until the returned function is called. Callbacks share one
 * listener: an EventTarget warns above ten, and slows down with every one added.
 */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const relay = relays.get(signal) ?? new Relay();
  if (relay.callbacks.size === 0) {
    relays.set(signal, relay);
    signal.addEventListener('abort', relay.listener);
  }
  relay.callbacks.add(callback);
  return () => {
    relay.callbacks.delete(callback);
    // Node never collects a signal made by AbortSignal.any or .timeout while it has a listener.
    if (relay.callbacks.size === 0) signal.removeEventListener('abort', relay.listener);
  };
}

/** An AbortController whose listeners run in the async context in which it was made. */
export class CallerAbortController {
  readonly #controller = new AbortController();
  readonly #context = captureContext();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  abort(reason: unknown): void {
    runIn(this.#context, () => this.#controller.abort(reason));
  }
}

/** Settles as the promise does, unless `ms` pass or one of the signals aborts first. */
export function bounded<T>(
  promise: Promise<T>,
  ms: number,
  timeoutError: () => unknown,
  signals: readonly (AbortSignal | undefined)[] = [],
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const unlisten: (() => void)[] = [];
  return new Promise<T>((resolve, reject) => {
    promise.then(resolve, reject);
    if (ms !== Infinity) timer = setTimeout(() => reject(timeoutError()), Math.max(ms, 0));
    for (const signal of signals) {
      if (signal?.aborted) reject(signal.reason);
      else if (signal) unlisten.push(onAbort(signal, () => reject(signal.reason)));
    }
  }).finally(() => {
    clearTimeout(timer);
    for (const stop of unlisten) stop();
  });
}

export function sleep(ms: number): Promise<void> {
  // Not node:timers/promises, which fake timers do not govern.
  return new Promise((resolve) => setTimeout(resolve, ms));
}
