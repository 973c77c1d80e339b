import {
  expectClient,
  type RedisLockStore,
  type RedisStoreOptions,
  redisStore,
} from '@lockline/redis-store';
import type { Client } from './client.js';
import { ioredisDriver } from './driver.js';

export type { RedisLockStore, RedisStoreOptions, ServerReport } from '@lockline/redis-store';

/** A `Redis` or a `Cluster`, described by shape so that any copy of ioredis or iovalkey fits. */
export interface IoredisClient {
  readonly status: string;
  readonly isCluster: boolean;
  evalsha(sha: string, keyCount: number): Promise<unknown>;
}

export function ioredisStore(redis: IoredisClient, options?: RedisStoreOptions): RedisLockStore {
  expectClient(redis, 'ioredis');
  return redisStore(ioredisDriver(redis as Client), options);
}
