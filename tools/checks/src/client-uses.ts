/** How a user's program connects with each client, given a `url`, and makes its store. */
export interface ClientUse {
  /** What is installed beside the adapter, one at a time. The latest comes last. */
  readonly specs: string[];
  readonly adapter: string;
  readonly store: string;
  readonly imports: string;
  /** Statements that declare `redis`. */
  readonly connect: string;
  readonly storeArguments?: string;
  readonly close?: string;
  /** It is another client's code under another name. */
  readonly isAlias?: boolean;
}

const ioredis = (name: string): Omit<ClientUse, 'specs'> => ({
  adapter: 'ioredis',
  store: 'ioredisStore',
  imports: `import { Redis } from '${name}';`,
  connect: 'const redis = new Redis(url);',
});

const nodeRedis = (name: string): Omit<ClientUse, 'specs'> => ({
  adapter: 'node-redis',
  store: 'nodeRedisStore',
  imports: `import { createClient } from '${name}';`,
  connect: 'const redis = await createClient({ url }).connect();',
});

export const CLIENT_USES: ClientUse[] = [
  { specs: ['ioredis@5', 'ioredis@6'], ...ioredis('ioredis') },
  { specs: ['iovalkey@0.4'], ...ioredis('iovalkey'), isAlias: true },
  { specs: ['redis@4', 'redis@5', 'redis@6'], ...nodeRedis('redis') },
  { specs: ['@redis/client@6'], ...nodeRedis('@redis/client'), isAlias: true },
  {
    specs: ['@valkey/valkey-glide@2'],
    adapter: 'valkey-glide',
    store: 'glideStore',
    imports: "import { GlideClient, Logger } from '@valkey/valkey-glide';",
    connect: `Logger.setLoggerConfig('off');
      const { hostname: host, port } = new URL(url);
      const config = { addresses: [{ host, port: Number(port) }], requestTimeout: 1_000 };
      const redis = await GlideClient.createClient(config);`,
    storeArguments: 'redis, config',
    close: 'close',
  },
  {
    specs: ['bun-types@1'],
    adapter: 'bun',
    store: 'bunStore',
    imports: "import { RedisClient } from 'bun';",
    connect: 'const redis = new RedisClient(url);',
    close: 'close',
  },
];

/** Its `specs` are installed together. */
export const PG_USE: ClientUse = {
  specs: ['pg@8', '@types/pg@8'],
  adapter: 'postgres',
  store: 'postgresStore',
  imports: "import { Pool } from 'pg';",
  connect: 'const redis = new Pool({ connectionString: url });',
  close: 'end',
};
