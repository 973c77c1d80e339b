/* The store's own connections, each with the settings of the user's client. */
import type { EventEmitter } from 'node:events';
import {
  type Lifeline,
  listenTo,
  type SentinelAddress,
  type SentinelConnection,
} from '@lockline/redis-store';
import type { Redis, RedisOptions } from 'ioredis';
import { type Client, databaseOf, isCluster } from './client.js';

/** The store opens another when one breaks, so none of them reconnects. */
const OWN = { lazyConnect: true, enableOfflineQueue: true, enableAutoPipelining: false };
const SENTINEL_TIMEOUT = 1_000;

export function openDuplicate(client: Client, lifeline: Lifeline): Promise<Client> {
  if (isCluster(client)) {
    return connect(client.duplicate([], { ...OWN, clusterRetryStrategy: () => null }), lifeline);
  }
  const own = client.duplicate({
    ...OWN,
    retryStrategy: null,
    db: databaseOf(client) ?? client.options.db,
    failoverDetector: true,
    sentinelRetryStrategy: () => null,
    // Or one frozen Sentinel would keep it from asking the next.
    sentinelCommandTimeout: client.options.sentinelCommandTimeout ?? SENTINEL_TIMEOUT,
  });
  // After a SELECT the user's client means other keys than this connection does.
  const stopListening = listenTo(client, { select: () => lifeline.lost() });
  lifeline.signal.addEventListener('abort', stopListening);
  return connect(own, lifeline);
}

export function openSentinel(
  client: Redis,
  address: SentinelAddress,
  lifeline: Lifeline,
): Promise<SentinelConnection> {
  const { sentinelUsername: username, sentinelPassword: password } = client.options;
  const { sentinelTLS: tls } = client.options;
  return openAddress(client, address, { username, password, tls }, lifeline);
}

export function openServer(
  client: Redis,
  address: SentinelAddress,
  lifeline: Lifeline,
): Promise<SentinelConnection> {
  // Under Sentinel, ioredis ignores `tls` unless this option is set.
  const { enableTLSForSentinelMode, tls } = client.options;
  return openAddress(
    client,
    address,
    { tls: enableTLSForSentinelMode ? tls : undefined },
    lifeline,
  );
}

async function openAddress(
  client: Redis,
  address: SentinelAddress,
  overrides: Pick<RedisOptions, 'username' | 'password' | 'tls'>,
  lifeline: Lifeline,
): Promise<SentinelConnection> {
  const { natMap } = client.options;
  const key = `${address.host}:${address.port}`;
  const mapped = typeof natMap === 'function' ? natMap(key) : natMap?.[key];
  const own = client.duplicate({
    ...OWN,
    ...(mapped ?? address),
    sentinels: undefined,
    db: 0,
    readOnly: false,
    ...overrides,
    protocol: 2,
    retryStrategy: null,
    enableReadyCheck: false,
    disableClientInfo: true,
  });
  await connect(own, lifeline);
  return ([name = '', ...args]) => own.call(name, ...args);
}

async function connect(own: Client, { signal, lost }: Lifeline): Promise<Client> {
  const emitter: EventEmitter = own;
  emitter.on('error', lost).on('close', lost).on('end', lost);
  if (!isCluster(own)) own.on('connect', () => own.stream.unref());
  signal.addEventListener('abort', () => own.disconnect());
  await own.connect();
  return own;
}
