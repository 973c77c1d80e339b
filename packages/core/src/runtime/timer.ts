import { runWithoutContext } from './context.js';

/**
 * One timeout that can be set again and again. It notices when a test runner has swapped the
 * global timers: a timeout set on fake timers that are gone will never fire.
 */
export class Timer {
  readonly #callback: () => void;
  #handle: NodeJS.Timeout | undefined;
  #setWith = setTimeout;
  #clearWith = clearTimeout;
  #keepsAlive = false;

  constructor(callback: () => void) {
    this.#callback = callback;
  }

  get willFire(): boolean {
    return this.#handle !== undefined && this.#setWith === setTimeout;
  }

  set(ms: number): void {
    this.clear();
    this.#setWith = setTimeout;
    this.#clearWith = clearTimeout;
    // A timeout would retain the async context of whoever set it, but it works for every caller.
    this.#handle = runWithoutContext(() => setTimeout(this.#fire, ms));
    if (!this.#keepsAlive) this.#handle.unref();
  }

  clear(): void {
    const clear = this.#clearWith;
    if (this.#handle) clear(this.#handle);
    this.#handle = undefined;
  }

  /** Whether the timeout keeps the process alive. At first it does not. */
  keepAlive(wanted: boolean): void {
    this.#keepsAlive = wanted;
    if (wanted) this.#handle?.ref();
    else this.#handle?.unref();
  }

  readonly #fire = (): void => {
    this.#handle = undefined;
    // Fake timers call back in the context of the code that advances them.
    runWithoutContext(this.#callback);
  };
}
