/* What the store uses of `pg`, described by shape so that any copy of it fits. */
import type { EventEmitter } from 'node:events';

export interface PgPool {
  readonly totalCount: number;
  readonly idleCount: number;
  readonly waitingCount: number;
  connect(): Promise<unknown>;
}

export interface Pool extends PgPool, EventEmitter {
  readonly options: { readonly max: number; readonly password?: unknown };
  readonly Client: unknown;
  readonly ending: boolean;
  connect(): Promise<Client>;
  connect(callback: (error: Error | undefined, client: Client) => void): unknown;
  end(): Promise<void>;
}

export interface Client extends EventEmitter {
  /** The process id that the other end gave at login. A pooler makes one up. */
  readonly processID?: number;
  /** Absent in `pg.native`. */
  readonly connection?: EventEmitter;
  /** False while a query is in flight. */
  readonly readyForQuery: boolean;
  query(config: object): Promise<Result | Result[]>;
  release(destroy?: boolean): void;
  unref(): void;
}

interface Result {
  readonly rows: string[][];
}

/** Ms after which a login or a query is abandoned, and its connection closed. */
export const CLIENT_TIMEOUT = 5_000;

export const ignore = (): void => {};

/**
 * An error event without a listener ends the process, and one can come in the same packet as the
 * end of the login. A promise would give us the client too late, so this uses the callback.
 */
export function checkOut(pool: Pool): Promise<Client> {
  return new Promise((resolve, reject) => {
    const accept = (client: Client): void => resolve(client.on('error', ignore));
    const returned = pool.connect((error, client) => (error ? reject(error) : accept(client)));
    // A subclass may override `connect` with an async method that ignores the callback.
    if (returned instanceof Promise) returned.then((client) => client && accept(client), reject);
  });
}

export function checkIn(client: Client, destroy = false): void {
  client.release(destroy);
  client.off('error', ignore);
}

/** A pool of one connection that logs in as the application's does, and never keeps Node running. */
export function createAuxiliaryPool(pool: Pool): Pool {
  // The constructor of a subclass may ignore these options, so this finds the class of `pg-pool`.
  let prototype = Object.getPrototypeOf(pool);
  while ('connect' in Object.getPrototypeOf(prototype))
    prototype = Object.getPrototypeOf(prototype);
  const auxiliaryPool: Pool = new prototype.constructor({
    ...pool.options,
    // pg hides it from a spread.
    password: pool.options.password,
    Client: pool.Client,
    min: 0,
    max: 1,
    idleTimeoutMillis: 1_000,
    connectionTimeoutMillis: CLIENT_TIMEOUT,
    allowExitOnIdle: true,
  });
  // Applications set their role and search path there.
  auxiliaryPool.on('connect', (client) => pool.emit('connect', client));
  return auxiliaryPool.on('error', ignore);
}
