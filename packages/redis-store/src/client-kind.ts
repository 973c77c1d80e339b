/* Tells clients apart by their shape, so that any adapter can name the right one. */

type Shape = Record<string, unknown>;

interface ClientKind {
  readonly description: string;
  readonly use: string;
  fits(client: Shape): boolean;
}

const has = (client: Shape, ...methods: string[]): boolean =>
  methods.every((method) => typeof client[method] === 'function');

const KINDS = {
  ioredis: {
    description: 'an ioredis or iovalkey client',
    use: 'ioredisStore from @lockline/ioredis',
    fits: (client) => has(client, 'evalsha') && typeof client.status === 'string',
  },
  nodeRedis: {
    description: 'a node-redis client',
    use: 'nodeRedisStore from @lockline/node-redis',
    fits: (client) => has(client, 'evalSha') && typeof client.isOpen === 'boolean',
  },
  glide: {
    description: 'a Valkey GLIDE client',
    use: 'glideStore from @lockline/valkey-glide',
    fits: (client) => has(client, 'customCommand', 'invokeScript'),
  },
  bun: {
    description: "Bun's RedisClient",
    use: 'bunStore from @lockline/bun',
    fits: (client) => has(client, 'send', 'duplicate') && 'bufferedAmount' in client,
  },
  pg: {
    description: 'a pg Pool',
    use: 'postgresStore from @lockline/postgres',
    fits: (client) => has(client, 'query') && 'idleCount' in client,
  },
  ioredisMock: {
    description: 'ioredis-mock, which cannot run the scripts that locks need',
    use: 'memoryStore from @lockline/memory',
    fits: (client) => 'shaScripts' in client,
  },
  promise: {
    description: 'a promise',
    use: 'await to get the client',
    fits: (client) => has(client, 'then'),
  },
} satisfies Record<string, ClientKind>;

/** Throws unless the client is of this kind, and says what to use for the kind that it is. */
export function expectClient(client: unknown, expected: keyof typeof KINDS): void {
  const shape: Shape = Object(client);
  const { description, use, fits } = KINDS[expected];
  if (fits(shape)) return;
  const actual = Object.values(KINDS).find((kind) => kind.fits(shape));
  const advice = actual ? `, but was given ${actual.description}: use ${actual.use}` : '';
  throw new TypeError(`${use.split(' ')[0]} needs ${description}${advice}`);
}
