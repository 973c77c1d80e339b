import { errorMonitor } from 'node:events';
import {
  type ClientEvents,
  type Lifeline,
  listenTo,
  type RedisDriver,
} from '@lockline/redis-store';
import type { Client } from './client.js';
import { connection } from './connection.js';
import { openDuplicate } from './duplicate.js';
import { guardHandshakes } from './handshake.js';
import { sentinelSupport } from './sentinel.js';

export function nodeRedisDriver(client: Client): RedisDriver {
  const keyPrefix = String(client._self?._keyPrefix ?? '');
  const cluster = client.nodeClient !== undefined;
  const sentinel = client.getMasterNode && sentinelSupport(client);
  const open = (lifeline: Lifeline, database?: number): Promise<Client> =>
    sentinel
      ? sentinel.openPrimary(lifeline)
      : openDuplicate(client, keyPrefix, lifeline, database);
  const asksForDatabase = !client.xNack && !client.execute;
  let wasReady = client.isReady === true;
  const plain = connection(client);
  const { noteError, ...guarded } = guardHandshakes(client, plain);
  return {
    // A Cluster has one database, and a Sentinel client sends nothing before it is ready.
    ...(cluster || sentinel ? plain : guarded),
    client,
    cluster,
    keyPrefix,
    sentinel,
    isClosed: () => !client.isOpen,
    isDown(): boolean {
      wasReady ||= client.isReady === true || Number(client.socketEpoch) > 0;
      // A pool does not say. A first attempt that is only slow does not count.
      return client.isReady === false && (wasReady || sentinel !== undefined);
    },
    clientInfo: asksForDatabase ? () => sendClientInfo(client) : undefined,
    watch(events: ClientEvents): () => void {
      sentinel?.notePrimary();
      return watch(client, {
        interrupted(error?: unknown): void {
          noteError(error);
          events.interrupted(error);
        },
        ready(): void {
          sentinel?.notePrimary();
          events.ready();
        },
      });
    },
    openConnection: async (lifeline, database) => connection(await open(lifeline, database)),
    openSubscriber: async (channel, onMessage, lifeline) =>
      (await open(lifeline)).subscribe(channel, onMessage),
  };
}

async function sendClientInfo(client: Client): Promise<unknown> {
  // A user who has turned CLIENT commands off may be behind a proxy that hangs up on them.
  if (client.options?.disableClientInfo) {
    throw new Error('CLIENT INFO is not supported with disableClientInfo');
  }
  return client.sendCommand(['CLIENT', 'INFO']);
}

function watch(client: Client, { interrupted, ready }: ClientEvents): () => void {
  const broken = (): void => interrupted();
  return listenTo(client, {
    ready,
    reconnecting: broken,
    end: broken,
    disconnect: broken,
    'node-error': interrupted,
    'client-error': (event) => interrupted((event as { error: unknown }).error),
    'topology-change': (event) => {
      if ((event as { type: string }).type !== 'MASTER_CHANGE') return;
      interrupted();
      ready();
    },
    [errorMonitor]: interrupted,
  });
}
