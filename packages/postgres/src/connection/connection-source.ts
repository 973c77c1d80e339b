import {
  CLIENT_TIMEOUT,
  type Client,
  checkOut,
  createAuxiliaryPool,
  ignore,
  type Pool,
} from './pool.js';

/** An auxiliary pool younger than this, in ms, is kept after a stall: its connection is new. */
const MIN_AUXILIARY_AGE = 200;

/**
 * Chooses between the application's pool and an auxiliary connection. The latter stands in while
 * the pool is full, so that long work cannot starve its own lock of renewals, and after a fault.
 */
export class ConnectionSource {
  readonly #pool: Pool;
  #auxiliaryPool: Pool | undefined;
  #auxiliaryCreatedAt = 0;
  #avoidPoolUntil = 0;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  checkOut(preferAuxiliary: boolean): Promise<Client> {
    const pool = this.#pool;
    const isFull = pool.totalCount - pool.idleCount + pool.waitingCount >= pool.options.max;
    const avoidsPool = preferAuxiliary || isFull || performance.now() < this.#avoidPoolUntil;
    if (!avoidsPool || pool.ending) return checkOut(pool);
    if (!this.#auxiliaryPool) {
      this.#auxiliaryPool = createAuxiliaryPool(pool);
      this.#auxiliaryCreatedAt = performance.now();
    }
    // The server may refuse a new login while the pool's connections still work.
    return checkOut(this.#auxiliaryPool).catch(() => {
      // The next one reads the pool's options again, which may have a new password.
      this.#auxiliaryPool = undefined;
      return checkOut(pool);
    });
  }

  /** When one connection has gone silent, as after a NAT timeout, the other open ones may have too. */
  avoidOpenConnections(): void {
    const now = performance.now();
    this.#avoidPoolUntil = now + CLIENT_TIMEOUT;
    // A dropped pool serves its waiters, and then closes its connection on the idle timeout.
    if (now - this.#auxiliaryCreatedAt > MIN_AUXILIARY_AGE) this.#auxiliaryPool = undefined;
  }

  close(): void {
    // Ending a pool strands its waiters.
    if (this.#auxiliaryPool?.waitingCount === 0) this.#auxiliaryPool.end().catch(ignore);
    this.#auxiliaryPool = undefined;
  }
}
