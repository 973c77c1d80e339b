import type { EventEmitter } from 'node:events';
import { type BunRedisClient, bunStore } from '@lockline/bun';
import { ioredisStore, type RedisLockStore, type RedisStoreOptions } from '@lockline/ioredis';
import { type NodeRedisClient, nodeRedisStore } from '@lockline/node-redis';
import type { Address } from '@lockline/servers';
import type * as Glide from '@valkey/valkey-glide';
import type * as Ioredis from 'ioredis';
import type * as NodeRedis from 'redis';

export type ClientName =
  | 'ioredis'
  | 'ioredis5'
  | 'iovalkey'
  | 'node-redis'
  | 'node-redis5'
  | 'node-redis4'
  | '@redis/client';
/** GLIDE's client and Bun's emit no events. */
export type AnyClientName = ClientName | 'glide' | 'bun';

/** The latest major of the two commonest clients. */
export const CLIENTS: readonly ClientName[] = ['ioredis', 'node-redis'];
/** With the major before. `tests/clients` runs the others. */
export const ALL_CLIENTS: readonly ClientName[] = [...CLIENTS, 'ioredis5', 'node-redis5'];

export interface Connected<Client = EventEmitter> {
  /** The client itself. */
  readonly client: Client;
  store(options?: RedisStoreOptions): RedisLockStore;
  get(key: string): Promise<string | null>;
  set(key: string, value: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Options for the client's constructor; `pool` asks node-redis for a pool. */
export type ClientOptions = Record<string, unknown> & { pool?: boolean };

const host = '127.0.0.1';
const name = 'locks';

/** A client as a user would make it: default settings and an error listener. */
export function connect(
  client: ClientName,
  address: Address,
  options?: ClientOptions,
): Promise<Connected>;
export function connect(
  client: AnyClientName,
  address: Address,
  options?: ClientOptions,
): Promise<Connected<object>>;
export function connect(
  client: AnyClientName,
  address: Address,
  options: ClientOptions = {},
): Promise<Connected<object>> {
  // Loaded on demand: together they take seconds, in every worker process.
  if (client === 'glide') return connectGlide(require('@valkey/valkey-glide'), address, options);
  if (client === 'bun') return connectBun(require('bun'), address, options);
  return client.startsWith('io')
    ? connectIoredis(require(client), address, options)
    : connectNodeRedis(require(client.replace('node-', '')), address, options);
}

async function connectIoredis(
  { Redis, Cluster }: typeof Ioredis,
  { topology, ports }: Address,
  options: ClientOptions,
): Promise<Connected> {
  const nodes = ports.map((port) => ({ host, port }));
  const place = topology === 'sentinel' ? { sentinels: nodes, name } : nodes[0];
  const client =
    topology === 'cluster'
      ? new Cluster(nodes, { ...options, lazyConnect: true })
      : new Redis({ ...place, ...options, lazyConnect: true });
  (client as EventEmitter).on('error', () => {});
  // A Cluster's `connect` never settles if it finds the cluster down, though the client tries again.
  const ready = new Promise((resolve) => (client as EventEmitter).once('ready', resolve));
  await Promise.race([client.connect(), ready]);
  return {
    client,
    store: (storeOptions) => ioredisStore(client, storeOptions),
    get: (key) => client.get(key),
    set: (key, value) => client.set(key, value),
    close: async () => client.disconnect(),
  };
}

interface AnyNodeRedis extends NodeRedisClient, EventEmitter, Pick<Connected, 'get' | 'set'> {
  connect(): Promise<unknown>;
  /** node-redis 4 has only `disconnect`. */
  destroy?(): unknown;
  disconnect?(): unknown;
}

async function connectNodeRedis(
  redis: typeof NodeRedis,
  { topology, ports }: Address,
  { pool, ...options }: ClientOptions,
): Promise<Connected> {
  const nodes = ports.map((port) => ({ host, port }));
  const single = { socket: nodes[0], ...options };
  let client: AnyNodeRedis;
  if (topology === 'cluster') {
    client = redis.createCluster({ rootNodes: nodes.map((socket) => ({ socket })), ...options });
  } else if (topology === 'sentinel') {
    client = redis.createSentinel({ name, sentinelRootNodes: nodes, ...options });
  } else client = pool ? redis.createClientPool(single) : redis.createClient(single);
  client.on('error', () => {});
  await client.connect();
  return {
    client,
    store: (storeOptions) => nodeRedisStore(client, storeOptions),
    get: (key) => client.get(key),
    set: (key, value) => client.set(key, value),
    async close(): Promise<void> {
      if (client.isOpen) await (client.destroy ?? client.disconnect)?.call(client);
    },
  };
}

async function connectGlide(
  { GlideClient, GlideClusterClient, Logger }: typeof Glide,
  { topology, ports }: Address,
  options: ClientOptions,
): Promise<Connected<object>> {
  // It would print every error reply, such as the NOSCRIPT of a first script.
  Logger.setLoggerConfig('off');
  // Its default, 250 ms, would make a test depend on the machine's speed.
  const requestTimeout = 5_000;
  const config = { addresses: ports.map((port) => ({ host, port })), requestTimeout, ...options };
  const client = await (topology === 'cluster' ? GlideClusterClient : GlideClient).createClient(
    config,
  );
  const { glideStore }: typeof import('@lockline/valkey-glide') = require('@lockline/valkey-glide');
  return {
    client,
    store: (storeOptions) => glideStore(client, config, storeOptions),
    get: (key) => client.get(key) as Promise<string | null>,
    set: (key, value) => client.set(key, value),
    close: async () => client.close(),
  };
}

interface Bun {
  RedisClient: new (
    url: string,
    options: ClientOptions,
  ) => BunRedisClient & Pick<Connected, 'get' | 'set'>;
}

/** Only under Bun. */
async function connectBun(
  { RedisClient }: Bun,
  { ports }: Address,
  { database = '', username, password, ...options }: ClientOptions,
): Promise<Connected<object>> {
  const account = username ? `${username}:${password}@` : '';
  const client = new RedisClient(`redis://${account}${host}:${ports[0]}/${database}`, options);
  await client.connect();
  return {
    client,
    store: (storeOptions) => bunStore(client, storeOptions),
    get: (key) => client.get(key),
    set: (key, value) => client.set(key, value),
    close: async () => client.close(),
  };
}
