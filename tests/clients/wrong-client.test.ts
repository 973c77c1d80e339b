import { bunStore } from '@lockline/bun';
import { connect } from '@lockline/clients';
import { ioredisStore } from '@lockline/ioredis';
import { nodeRedisStore } from '@lockline/node-redis';
import { startServer } from '@lockline/servers';
import { glideStore } from '@lockline/valkey-glide';
import { createMultiDbClient, createMultiDbClientPool } from '@redis/client';
import RedisMock from 'ioredis-mock';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { execute } from './scene';

const ADAPTERS = {
  ioredis: ioredisStore,
  'node-redis': nodeRedisStore,
  'valkey-glide': glideStore,
  bun: bunStore,
};

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function open(name, options) {
  const redis = await connect(name, server.address, options);
  onTestFinished(() => redis.close());
  return redis.client;
}

test.each([
  ['ioredis', 'ioredis'],
  ['ioredis5', 'ioredis'],
  ['iovalkey', 'ioredis'],
  ['node-redis', 'node-redis'],
  ['node-redis4', 'node-redis'],
  ['@redis/client', 'node-redis'],
  ['glide', 'valkey-glide'],
])('every other adapter sends %s to @lockline/%s', async (name, right) => {
  const client = await open(name);
  for (const [adapter, store] of Object.entries(ADAPTERS)) {
    if (adapter !== right) expect(() => store(client)).toThrow(`from @lockline/${right}`);
  }
});

test("Bun's client is sent to @lockline/bun", async () => {
  const program = `require('@lockline/ioredis').ioredisStore(new Bun.RedisClient('${server.url}'))`;
  await expect(
    execute(`${__dirname}/node_modules/.bin/bun`, ['-e', program], { cwd: __dirname }),
  ).rejects.toThrow('use bunStore from @lockline/bun');
});

test.each(Object.entries(ADAPTERS))(
  '@lockline/%s says what to do with a non-client',
  (_, store) => {
    expect(() => store(new RedisMock())).toThrow('use memoryStore from @lockline/memory');
    expect(() => store(Promise.resolve())).toThrow('use await');
    for (const value of [undefined, null, server.url, {}]) {
      expect(() => store(value)).toThrow(`${store.name} needs`);
    }
  },
);

test("glideStore refuses a configuration that is missing or is another server's", async () => {
  const client = await open('glide');
  const elsewhere = { addresses: [{ host: '127.0.0.1', port: server.port + 1 }] };
  for (const config of [undefined, { prefix: 'a:' }, elsewhere]) {
    expect(() => glideStore(client, config)).toThrow('the configuration that the client was');
  }
});

test.each([createMultiDbClient, createMultiDbClientPool])(
  'a node-redis multi-database client is refused',
  (createClient) => {
    const { client } = createClient({ databases: [{ options: { url: server.url } }] });
    for (const view of [client, client.withTypeMapping({})]) {
      expect(() => nodeRedisStore(view)).toThrow('createMultiDbClient');
    }
  },
);

test('node-redis 4 in legacy mode is refused', async () => {
  const client = await open('node-redis4', { legacyMode: true });
  expect(() => nodeRedisStore(client)).toThrow('legacyMode');
});
