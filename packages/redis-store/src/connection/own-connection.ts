import { runWithoutContext } from '@lockline/core';
import type { Lifeline } from '../driver.js';
import { clearTimeout, setTimeout, withDeadline } from '../time.js';

const OPENING_DEADLINE = 3_000;
const IDLE_LIMIT = 30_000;

/** One does not open if, say, its password has expired. Only the store itself gives one up. */
type Ending = 'did not open' | 'was broken off' | 'was given up';

export class ConnectionLost extends Error {
  readonly how: Ending;

  constructor(how: Ending, cause: unknown) {
    const reason = cause instanceof Error ? `: ${cause.message}` : '';
    super(`a connection to Redis ${how}${reason}`, { cause });
    this.how = how;
  }
}

/** One socket's life. */
interface Life<T> {
  readonly ending: AbortController;
  readonly idleTimer: NodeJS.Timeout;
  /** Rejects each task that is under way. */
  readonly tasks: Set<(error: unknown) => void>;
  connection?: Promise<T>;
  hasOpened: boolean;
  closesWhenDone?: true;
}

/**
 * A connection of the store's own. It opens on demand, and closes when it is idle or breaks. It
 * never reconnects or sends a command twice: the tasks under way fail, and the next opens another.
 */
export class OwnConnection<T> {
  readonly #open: (lifeline: Lifeline) => Promise<T>;
  readonly #onClosed: (() => void) | undefined;
  #life: Life<T> | undefined;

  constructor(open: (lifeline: Lifeline) => Promise<T>, onClosed?: () => void) {
    this.#open = open;
    this.#onClosed = onClosed;
  }

  use<R>(task: (connection: T) => Promise<R>): Promise<R> {
    const life = this.#life ?? runWithoutContext(() => this.#begin());
    this.keepOpen();
    return new Promise((resolve, reject) => {
      life.tasks.add(reject);
      life.connection ??= runWithoutContext(() => this.#connect(life));
      life.connection
        .then(task)
        .then(resolve, reject)
        .finally(() => {
          life.tasks.delete(reject);
          if (life.closesWhenDone && this.#life === life) this.closeWhenDone();
        });
    });
  }

  get isOpen(): boolean {
    return this.#life?.hasOpened ?? false;
  }

  keepOpen(): void {
    this.#life?.idleTimer.refresh();
  }

  close(): void {
    this.#end('was given up');
  }

  /** Closes as soon as no task is under way. */
  closeWhenDone(): void {
    if (this.#life?.tasks.size) this.#life.closesWhenDone = true;
    else this.close();
  }

  #end(how: Ending, cause?: unknown): void {
    const life = this.#life;
    if (!life) return;
    this.#life = undefined;
    clearTimeout(life.idleTimer);
    for (const reject of life.tasks) reject(new ConnectionLost(how, cause));
    life.ending.abort();
    this.#onClosed?.();
  }

  #begin(): Life<T> {
    const idleTimer = setTimeout(() => this.close(), IDLE_LIMIT).unref();
    this.#life = { ending: new AbortController(), idleTimer, tasks: new Set(), hasOpened: false };
    return this.#life;
  }

  async #connect(life: Life<T>): Promise<T> {
    const lost = (error?: unknown): void => {
      if (this.#life === life) this.#end(life.hasOpened ? 'was broken off' : 'did not open', error);
    };
    try {
      const opening = this.#open({ signal: life.ending.signal, lost });
      const connection = await withDeadline(opening, OPENING_DEADLINE);
      life.ending.signal.throwIfAborted();
      life.hasOpened = true;
      return connection;
    } catch (error) {
      lost(error);
      throw error;
    }
  }
}
