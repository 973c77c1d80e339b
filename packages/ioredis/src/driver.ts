import { type EventEmitter, errorMonitor } from 'node:events';
import {
  type ClientEvents,
  type Lifeline,
  listenTo,
  type RedisDriver,
  type SentinelAccess,
} from '@lockline/redis-store';
import type { Redis } from 'ioredis';
import { type Client, databaseOf, isClosed, isCluster, isDown } from './client.js';
import { connection, corkingConnection } from './connection.js';
import { inSelectedDatabase } from './database.js';
import { openDuplicate, openSentinel, openServer } from './duplicate.js';

const SENTINEL_PORT = 26_379;

export function ioredisDriver(client: Client): RedisDriver {
  const cluster = isCluster(client);
  return {
    ...(cluster ? corkingConnection(client) : inSelectedDatabase(client, connection(client))),
    client,
    cluster,
    keyPrefix:
      client.options.keyPrefix || (cluster && client.options.redisOptions?.keyPrefix) || '',
    sentinel: cluster ? undefined : sentinelAccess(client),
    isClosed: () => isClosed(client),
    isDown: () => isDown(client),
    watch: (events) => watch(client, events),
    openConnection: async (lifeline) => connection(await openDuplicate(client, lifeline)),
    async openSubscriber(channel: string, onMessage: (text: string) => void, lifeline: Lifeline) {
      const own = await openDuplicate(client, lifeline);
      (own as EventEmitter).on('message', (_channel, message: string) => onMessage(message));
      return own.subscribe(channel);
    },
  };
}

function sentinelAccess(client: Redis): SentinelAccess | undefined {
  const { sentinels, name = '', failoverDetector } = client.options;
  if (!sentinels) return undefined;
  return {
    name,
    addresses: sentinels.map(({ host = '127.0.0.1', port = SENTINEL_PORT }) => ({ host, port })),
    open: (address, lifeline) => openSentinel(client, address, lifeline),
    openServer: (address, lifeline) => openServer(client, address, lifeline),
    // Without the detector, a client writes on to the old primary for 10 s after a manual failover.
    lagsBehindFailover: () => !failoverDetector && databaseOf(client) !== undefined,
  };
}

function watch(client: EventEmitter, { interrupted, ready }: ClientEvents): () => void {
  const closed = (): void => interrupted();
  return listenTo(client, {
    ready,
    close: closed,
    end: closed,
    '-node': closed,
    'node error': interrupted,
    [errorMonitor]: interrupted,
  });
}
