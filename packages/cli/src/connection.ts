import type { Locker } from '@lockline/core';
import type { ClientOptions } from './client.js';
import type { Finding } from './findings.js';

export const CONNECT_TIMEOUT = 3_000;

export interface ConnectionOptions extends ClientOptions {
  prefix: string;
  format: 'native' | 'deadline';
  holdOff?: number;
  allowEviction?: boolean;
  table?: string;
}

/** What decides which locks are meant: the server, the database, the prefix or table, and so on. */
export type Scope = Readonly<Record<string, string | number>>;

/** What the commands need of a server. */
export interface Connection {
  readonly locks: Locker;
  readonly scope: Scope;
  /** Ms left of the longest hold-off on any shard, or 0. */
  holdOff(): Promise<number>;
  examine(): Promise<Finding[]>;
}
