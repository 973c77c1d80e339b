import { connect } from '@lockline/clients';
import { startSentinelGroup } from '@lockline/servers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { conforms } from './conformance';

let group;
beforeAll(async () => {
  group = await startSentinelGroup();
});
afterAll(() => group.stop());

for (const client of ['ioredis', 'ioredis5', 'iovalkey', 'node-redis']) {
  conforms(client, client, () => group.address);
}

test('node-redis 5 is refused under Sentinel', async () => {
  const redis = await connect('node-redis5', group.address);
  expect(() => redis.store()).toThrow(/Sentinel needs node-redis 6/);
  await redis.close();
});
