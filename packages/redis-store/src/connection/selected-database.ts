import type { RedisDriver } from '../driver.js';
import { now } from '../time.js';
import { isDenied } from './errors.js';

const ASKING_INTERVAL = 1_000;

/**
 * The database of a client that does not show it. Redis is asked while the client works, because
 * an extra connection is needed most when it does not.
 */
export class SelectedDatabase {
  /** Undefined if Redis has not said. */
  index: number | undefined;
  readonly #driver: RedisDriver;
  readonly #onChange: () => void;
  #nextAskAt = 0;

  constructor(driver: RedisDriver, onChange: () => void) {
    this.#driver = driver;
    this.#onChange = onChange;
  }

  /** Whether a new connection is sure to get the client's database. */
  get isKnown(): boolean {
    return !this.#driver.clientInfo || this.#driver.cluster === true || this.index !== undefined;
  }

  /** Call before a script. The answer then comes before that of the script. */
  refresh(): void {
    if (!this.#driver.clientInfo || now() < this.#nextAskAt) return;
    this.#nextAskAt = Infinity;
    this.#driver.clientInfo().then(
      (info) => {
        const before = this.index;
        const digits = / db=(\d+)/.exec(String(info))?.[1];
        if (digits !== undefined) this.index = Number(digits);
        this.#nextAskAt = now() + ASKING_INTERVAL;
        if (before !== undefined && before !== this.index) this.#onChange();
      },
      (error) => {
        if (!isDenied(error)) this.#nextAskAt = 0;
      },
    );
  }
}
