import type { EventEmitter } from 'node:events';
import type { SentinelAddress } from '@lockline/redis-store';

interface EvalOptions {
  keys: string[];
  arguments: string[];
}

/**
 * What `createClient`, `createClientPool`, `createCluster` or `createSentinel` returns. It is
 * described by shape, so that any modules, protocol and type mapping fit.
 */
export interface NodeRedisClient {
  readonly isOpen: boolean;
  evalSha(sha: string, options: EvalOptions): Promise<unknown>;
}

/** The parts of a client that the driver uses. Those that are optional tell the kinds apart. */
export interface Client extends NodeRedisClient, EventEmitter {
  readonly _self?: { readonly _keyPrefix?: string | Buffer };
  readonly options?: {
    readonly database?: number;
    readonly socket?: object;
    readonly legacyMode?: boolean;
    readonly disableClientInfo?: boolean;
  };
  readonly isReady?: boolean;
  /** How many sockets it has had. */
  readonly socketEpoch?: number;
  eval(source: string, options: EvalOptions): Promise<unknown>;
  withTypeMapping?(mapping: object): Client;
  multi(): Pipeline;
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
  sendCommand(command: string[], options?: object): Promise<unknown>;
  select?(database: number): Promise<unknown>;
  connect(): Promise<unknown>;
  /** From node-redis 5 on. */
  destroy?(): unknown;
  disconnect(): unknown;
  unref?(): void;
  duplicate?(overrides?: object): Client;
  /** A pool. */
  execute?<T>(task: (client: Client) => T): Promise<T>;
  /** A Sentinel. */
  getMasterNode?(): SentinelAddress | undefined;
  _execute?<T>(isReadonly: boolean, task: (client: Client) => T): Promise<T>;
  /** A Cluster. */
  readonly nodeClient?: unknown;
  /** A command that came with node-redis 6.0, as nothing else tells it from 5. */
  readonly xNack?: unknown;
}

interface Pipeline {
  eval(source: string, options: EvalOptions): Pipeline;
  evalSha(sha: string, options: EvalOptions): Pipeline;
  info(): Pipeline;
  wait(replicas: number, ms: number): Pipeline;
  execAsPipeline(): Promise<unknown[]>;
}
