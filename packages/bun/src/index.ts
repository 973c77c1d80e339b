import {
  expectClient,
  type RedisLockStore,
  type RedisStoreOptions,
  redisStore,
} from '@lockline/redis-store';
import { type BunRedisClient, bunDriver } from './driver.js';

export type { RedisLockStore, RedisStoreOptions, ServerReport } from '@lockline/redis-store';
export type { BunRedisClient } from './driver.js';

export function bunStore(client: BunRedisClient, options?: RedisStoreOptions): RedisLockStore {
  expectClient(client, 'bun');
  return redisStore(bunDriver(client), options);
}
