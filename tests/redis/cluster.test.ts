import { CLIENTS, connect } from '@lockline/clients';
import { startCluster } from '@lockline/servers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { conforms, DEADLINE } from './conformance';

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster.stop());
const address = () => cluster.address;

for (const client of [...CLIENTS, 'ioredis5', 'iovalkey', 'glide'])
  conforms(client, client, address);
for (const client of CLIENTS) conforms(`${client}, deadline format`, client, address, DEADLINE);

test.each(['node-redis4', 'node-redis5'])('%s is refused in a Cluster', async (client) => {
  const redis = await connect(client, cluster.address);
  expect(() => redis.store()).toThrow(/Cluster needs node-redis 6/);
  await redis.close();
});
