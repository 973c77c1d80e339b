import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import {
  HOST,
  startCuttableSentinelGroup,
  startEndpoint,
  startLoneClusterNode,
  startServer,
  startTwemproxy,
  TWEMPROXY_CLIENT_OPTIONS,
  until,
} from '../dist';

async function own(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

function clientOf({ port }, options) {
  const redis = new Redis(port, HOST, options).on('error', () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function restricted(options) {
  const server = await own(startServer());
  return clientOf(await own(startEndpoint(server.port, options)));
}

test.each(['INFO', 'TIME'])('an endpoint can forbid %s in scripts alone', async (command) => {
  const redis = await restricted({ notInScripts: [command] });
  const script = `return redis.call('${command}')`;
  const sha = createHash('sha1').update(script).digest('hex');
  await expect(redis.evalsha(sha, 0)).rejects.toThrow('NOSCRIPT');
  await expect(redis.eval(script, 0)).rejects.toThrow('not allowed from script');
  await expect(redis.evalsha(sha, 0)).rejects.toThrow('not allowed from script');
  expect(await redis.call(command)).toBeTruthy();
});

test('an endpoint can refuse scripts without keys, and passes any bytes', async () => {
  const redis = await restricted({ refuseKeylessScripts: true });
  const text = 'é\r\n$1\r\n'.repeat(30_000);
  await expect(redis.eval('return 1', 0)).rejects.toThrow('without any input keys');
  expect(await redis.eval('return ARGV[1]', 1, 'a', text)).toBe(text);
});

test('an endpoint can edit INFO, inside scripts and outside', async () => {
  const infoFields = { redis_version: '4.0.0' };
  const redis = await restricted({ withoutInfoSections: ['Replication'], infoFields });
  for (const info of [await redis.info(), await redis.eval("return redis.pcall('INFO')", 0)]) {
    expect(info).toMatch(/redis_version:4\.0\.0\r\n.*# CPU/s);
    expect(info).not.toContain('master_replid');
  }
});

test.each([2, 3])('a RESP%i client stays subscribed through a switch', async (protocol) => {
  const [first, second] = [await own(startServer()), await own(startServer())];
  const endpoint = await own(startEndpoint(first.port, { keepConnections: true }));
  const [redis, subscriber] = [1, 2].map(() =>
    clientOf(endpoint, { protocol, retryStrategy: null }),
  );
  await Promise.all([subscriber.subscribe('news'), redis.set('a', 1), second.call('SET', 'a', 2)]);
  await first.kill();
  const [read, heard] = [redis.get('a'), once(subscriber, 'message')];
  endpoint.switchTo(second.port);
  await until(() => second.call('PUBLISH', 'news', 'hello'));
  expect([await read, await heard]).toEqual(['2', ['news', 'hello']]);
});

test('twemproxy spreads keys over both shards', async () => {
  const proxy = await own(startTwemproxy());
  const redis = clientOf(proxy, TWEMPROXY_CLIENT_OPTIONS.ioredis);
  for (const key of 'abcdefgh') await redis.set(key, 1);
  for (const shard of proxy.shards) expect(await shard.call('DBSIZE')).toBeGreaterThan(0);
});

test('a lone Cluster node takes any key, but one slot to a script', async () => {
  const node = await own(startLoneClusterNode());
  expect(await node.call('EVAL', 'return 1', 1, 'a')).toBe(1);
  await expect(node.call('EVAL', 'return 1', 2, 'a', 'b')).rejects.toThrow('CROSSSLOT');
});

test('a primary that is cut off keeps its own side, and is replaced on the other', async () => {
  const { network, nodes, sentinels } = await own(startCuttableSentinelGroup({ replicas: 2 }));
  const [primary, beside, across] = nodes;
  network.isolate([primary, beside, sentinels[2], HOST], 'silent');
  await until(async () => (await across.info('role')) === 'master');
  await clientOf({ port: network.portOf(primary) }).set('a', 1);
  await until(() => beside.call('GET', 'a'));
  expect(await across.call('GET', 'a')).toBe(null);
});
