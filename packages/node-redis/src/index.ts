import {
  expectClient,
  type RedisLockStore,
  type RedisStoreOptions,
  redisStore,
} from '@lockline/redis-store';
import type { Client, NodeRedisClient } from './client.js';
import { nodeRedisDriver } from './driver.js';

export type { RedisLockStore, RedisStoreOptions, ServerReport } from '@lockline/redis-store';
export type { NodeRedisClient } from './client.js';

export function nodeRedisStore(
  redis: NodeRedisClient,
  options?: RedisStoreOptions,
): RedisLockStore {
  const client = redis as Client;
  checkClient(client);
  return redisStore(nodeRedisDriver(client), options);
}

function checkClient(client: Client): void {
  if (Object(client)._mgr?.activeDatabase) {
    throw new TypeError(
      'nodeRedisStore does not accept a client from createMultiDbClient or its variants: it ' +
        'switches between independent servers, each of which would grant the same lock. Pass a ' +
        'client for one server, or use quorumStore with one store for each',
    );
  }
  expectClient(client, 'nodeRedis');
  if (client.options?.legacyMode) {
    throw new TypeError('nodeRedisStore needs a client that is not in legacyMode');
  }
  if (client.nodeClient && !client.xNack) {
    throw new TypeError(
      'A Cluster needs node-redis 6 or ioredis: earlier versions do not follow a failover',
    );
  }
  if (client.getMasterNode && !client.duplicate) {
    throw new TypeError(
      'Sentinel needs node-redis 6 or ioredis: node-redis 5 does not show the settings that ' +
        'Lockline needs to ask the Sentinels',
    );
  }
}
