/* What the driver reads off an ioredis client, some of which its types do not show. */
import type { Cluster, Redis } from 'ioredis';

export type Client = Redis | Cluster;

interface Condition {
  readonly select: number;
}

export function isCluster(client: Client): client is Cluster {
  return client.isCluster;
}

export function isClosed(client: Client): boolean {
  // ioredis 5 stays 'reconnecting' for ever if it is disconnected between two attempts.
  const abandoned = client.status === 'reconnecting' && Reflect.get(client, 'manuallyClosing');
  return client.status === 'end' || abandoned === true;
}

/** It has lost a connection or failed to make one. A first attempt that is only slow does not count. */
export function isDown(client: Client): boolean {
  return client.status !== 'ready' && Reflect.get(client, 'retryAttempts') > 0;
}

/**
 * The database that the client's next command will use, which `select()` may have changed.
 * Undefined before its first connection, when a SELECT may be waiting in its queue.
 */
export function databaseOf(client: Redis): number | undefined {
  const condition: Condition | null | undefined =
    client.status === 'ready' ? client.condition : Reflect.get(client, 'prevCondition');
  return condition?.select;
}
