import type { ConnectionOptions } from 'node:tls';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import {
  type Address,
  type Endpoint,
  type Overrides,
  parseAddress,
  type Settings,
} from './address.js';
import { Exit, Failure } from './exit.js';
import { createTlsOptions } from './tls.js';

export interface ClientOptions extends Overrides {
  url: string;
  cacert?: string;
  cluster?: string;
  sentinel?: string;
  sentinelName: string;
  sentinelPassword?: string;
}

type Common = Omit<RedisOptions, 'replyMapping' | 'tls'> & { tls?: ConnectionOptions };

export interface Target {
  readonly client: Redis | Cluster;
  /** The addresses that the user gave. */
  readonly locations: Address['location'][];
  /** For a Cluster or sentinels: how to connect to each of those addresses on its own. */
  readonly seedOptions?: Common;
}

const COMMON = {
  commandTimeout: 5_000,
  disconnectTimeout: 0,
  // Proxies such as twemproxy hang up on HELLO, INFO and CLIENT.
  protocol: 2,
  enableReadyCheck: false,
  disableClientInfo: true,
} satisfies RedisOptions;

export function createClient(options: ClientOptions): Target {
  const url = parseAddress(options.url, 6379, options);
  if (options.cluster !== undefined) return createClusterTarget(options.cluster, url, options);
  if (options.sentinel !== undefined) return createSentinelTarget(options.sentinel, url, options);
  const { location } = url;
  const common = createRedisOptions(url.settings, [url], options);
  const servername =
    'host' in location && /^[^:]*[a-z][^:]*$/i.test(location.host) ? location.host : '';
  const tls = common.tls && { ...common.tls, servername };
  return { client: new Redis({ ...common, ...location, tls }), locations: [location] };
}

function createClusterTarget(list: string, url: Address, options: ClientOptions): Target {
  const { seeds, locations, settings } = parseSeeds(list, 6379, options);
  const seedOptions = createRedisOptions({ ...url.settings, ...settings }, seeds, options);
  if (seedOptions.db || (options.db === undefined && [url, ...seeds].some(hasDatabase)))
    throw new Failure(Exit.usage, 'with --cluster the database must be 0, even on Valkey');
  const client = new Cluster(locations, {
    redisOptions: seedOptions,
    // ioredis would connect by IP address, which the certificate may not name.
    dnsLookup: (host, done) => done(null, host),
  });
  return { client, locations, seedOptions };
}

function createSentinelTarget(list: string, url: Address, options: ClientOptions): Target {
  const { seeds, locations, settings } = parseSeeds(list, 26_379, options);
  if (seeds.some(hasDatabase))
    throw new Failure(Exit.usage, 'a sentinel has no database; put it in the URL, or pass --db');
  const primary = createRedisOptions(url.settings, [url, ...seeds], options);
  const tls = settings.tls ? createTlsOptions(seeds, options.cacert) : primary.tls;
  const { username } = settings;
  const password = options.sentinelPassword ?? settings.password;
  const client = new Redis({
    ...primary,
    sentinels: locations,
    name: options.sentinelName,
    sentinelUsername: username,
    sentinelPassword: password,
    sentinelTLS: tls,
    enableTLSForSentinelMode: primary.tls !== undefined,
    sentinelCommandTimeout: 1_000,
    failoverDetector: true,
    // It makes sure that the server which the sentinels name is still a primary.
    enableReadyCheck: true,
  });
  return { client, locations, seedOptions: { ...COMMON, username, password, tls } };
}

const hasDatabase = ({ settings }: Address): boolean => Boolean(settings.db);

/** The first address that has a setting gives it for all. */
function parseSeeds(
  list: string,
  defaultPort: number,
  overrides: Overrides,
): { seeds: Address[]; locations: Endpoint[]; settings: Settings } {
  const texts = list.split(/[\s,]+/).filter(Boolean);
  const seeds = texts.map((text) => parseAddress(text, defaultPort, overrides));
  const locations = seeds.flatMap(({ location }) => ('host' in location ? location : []));
  if (locations.length === 0 || locations.length < seeds.length)
    throw new Failure(Exit.usage, '--cluster and --sentinel take HOST:PORT,...');
  return {
    seeds,
    locations,
    settings: Object.assign({}, ...seeds.map((seed) => seed.settings).reverse()),
  };
}

function createRedisOptions(
  { tls, ...settings }: Settings,
  addresses: Address[],
  { db = settings.db, keyPrefix, cacert }: ClientOptions,
): Common {
  if (cacert !== undefined && !tls)
    throw new Failure(Exit.usage, '--cacert needs a rediss:// URL: this one is not encrypted');
  return { ...COMMON, ...settings, db, keyPrefix, tls: tls && createTlsOptions(addresses, cacert) };
}
