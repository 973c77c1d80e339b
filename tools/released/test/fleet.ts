import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { until } from '@lockline/servers';
import { Cluster, Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { loadReleased } from '../src/index';

const VERSIONS = {
  '442775d': loadReleased('442775d'),
  '52ebea0': loadReleased('52ebea0'),
  current: { createLocker, ioredisStore },
};

/** A server on which the current code writes its keys without a TTL. */
export const EVICTING = { config: ['maxmemory 64mb', 'maxmemory-policy volatile-lru'] };

export const BOTH_WAYS = ['442775d', '52ebea0'].flatMap((release) => [
  [release, 'current'],
  ['current', release],
]);

/** A locker of one version, on connections of its own, which closes when the test ends. */
export async function open(version, { address }, storeOptions = {}) {
  const { createLocker, ioredisStore } = VERSIONS[version];
  const nodes = address.ports.map((port) => ({ host: '127.0.0.1', port }));
  const redis = address.topology === 'cluster' ? new Cluster(nodes) : new Redis(nodes[0]);
  redis.on('error', () => {});
  const store = ioredisStore(redis, storeOptions);
  const notices = recordNotices(store);
  const locks = createLocker(store, { label: version });
  onTestFinished(async () => {
    await locks.close();
    redis.disconnect();
  });
  await redis.ping();
  return { ...locks, notices };
}

function recordNotices(store) {
  const notices = [];
  const listen = store.listen.bind(store);
  store.listen = (listener) =>
    listen((notice) => {
      notices.push(notice);
      listener(notice);
    });
  return notices;
}

export const untilWaiters = (locks, name, count) =>
  until(async () => (await locks.inspect(name)).waiters.length === count);
