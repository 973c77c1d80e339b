import type { ClientName, ClientOptions } from '@lockline/clients';
import type { LockOptions } from '@lockline/core';
import type { RedisStoreOptions } from '@lockline/ioredis';
import type { Address } from '@lockline/servers';

/** Ms on the machine's monotonic clock, which all processes share and libfaketime is told to leave. */
export const clock = (): number => Number(process.hrtime.bigint()) / 1e6;

export type Client = ClientName | 'pg';

/** The store options that a control overrides. */
export interface Build {
  readonly store?: RedisStoreOptions;
}

export interface Login {
  readonly username: string;
  readonly password: string;
}

/** The name that a worker gives its client's connection when it logs in again. */
export const USER_CONNECTION = 'users-own';

export interface WorkerConfig extends Build {
  readonly client: Client;
  /** More than one makes a quorum. */
  readonly addresses: readonly Address[];
  readonly resourcePort: number;
  readonly locker?: LockOptions;
  /** It connects only when it gets its first order. */
  readonly newcomer?: boolean;
  /** The loopback address that it connects from. */
  readonly source?: string;
  /** Ms between its client's attempts to reconnect, in place of the client's own back-off. */
  readonly reconnectAfter?: number;
  readonly login?: Login;
  readonly clientOptions?: ClientOptions;
  /** A Cluster client of node-redis 6.0. */
  readonly oldestNodeRedis?: boolean;
}

export interface Load {
  /** Each turn is on one of these, at random. */
  readonly names: readonly string[];
  readonly tasks: number;
  /** Ms, cut short by a loss or by the end of the run. */
  readonly hold: number;
  readonly once?: boolean;
  /** Each turn is a `runOnce` with this period. */
  readonly within?: number;
  readonly options?: LockOptions;
}

export type Order = Load | { inspect: string } | { runOnce: string } | { login: Login } | 'finish';

export interface HoldRecord {
  readonly id: string;
  readonly name: string;
  readonly fence: number;
  readonly limit: number;
  /** The first and the last time that the holder saw `lock.held === true`. */
  readonly from: number;
  to: number;
  /** Ms from the call to the grant. */
  readonly waited: number;
  lost?: boolean;
}

export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly waited: number;
}

export interface Report {
  /** A hold that is still going on is sent again with each report. */
  readonly holds: HoldRecord[];
  readonly failures: Failure[];
  readonly guardsOff: { guard: string; reason: string }[];
  /** A call of `inspect` has been answered. */
  readonly inspected?: boolean;
}
