import type { Socket } from 'node:net';
import { aroundScripts, type Lifeline, type RedisDriver } from '@lockline/redis-store';
import {
  DEFAULT_INFLIGHT_REQUESTS_LIMIT,
  GlideClusterClientConfiguration,
  ProtocolVersion,
} from '@valkey/valkey-glide';
import { type Client, type Config, connection, send } from './connection.js';
import { limitTo } from './limit.js';

const { Exact } = GlideClusterClientConfiguration.PubSubChannelModes;

/** There is no `watch` and no `isDown`: GLIDE says nothing about its connections. */
export function glideDriver(client: Client, config: Config): RedisDriver {
  // GLIDE fails every request beyond its limit, the user's too, and a Cluster gets one for each name.
  const inTurn = limitTo((config.inflightRequestsLimit ?? DEFAULT_INFLIGHT_REQUESTS_LIMIT) / 2);
  return {
    ...aroundScripts(connection(client), inTurn),
    client,
    cluster: 'pubsubShardChannels' in client,
    isClosed: () => Reflect.get(client, 'isClosed') === true,
    clientInfo: () => send(client, ['CLIENT', 'INFO']),
    openConnection: async (lifeline, databaseId = config.databaseId) =>
      connection(await openAnother(client, { ...config, databaseId }, lifeline)),
    openSubscriber: (channel, onMessage, lifeline) =>
      openAnother(client, { ...config, protocol: ProtocolVersion.RESP3 }, lifeline, {
        channelsAndPatterns: { [Exact]: new Set([channel]) },
        callback: ({ message }) => onMessage(String(message)),
      }),
  };
}

async function openAnother(
  client: Client,
  config: Config,
  { signal }: Lifeline,
  pubsubSubscriptions?: Config['pubsubSubscriptions'],
): Promise<Client> {
  const kind = client.constructor as unknown as { createClient(config: Config): Promise<Client> };
  const own = await kind.createClient({
    ...config,
    pubsubSubscriptions,
    lazyConnect: false,
    clientSideCache: undefined,
    inflightRequestsLimit: undefined,
  });
  if (signal.aborted) own.close();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => own.close());
  // It talks to GLIDE's core through this socket, which would keep the process alive.
  (Reflect.get(own, 'socket') as Socket | undefined)?.unref();
  return own;
}
