// Hands a lock over through each adapter, and counts the guards that are off.
import process from 'node:process';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { nodeRedisStore } from '@lockline/node-redis';
import { createSentinel } from '@redis/client';
import { Redis } from 'ioredis';

const sentinels = [{ host: '127.0.0.1', port: Number(process.argv[2]) }];
const io = new Redis({ name: 'locks', sentinels });
const node = await createSentinel({ name: 'locks', sentinelRootNodes: sentinels }).connect();

async function handOver(title, createStore, client) {
  const prefix = `${process.pid}${title}:`;
  const store = createStore(client, { prefix });
  const locks = createLocker(store);
  const first = await locks.acquire('a');
  const waiting = locks.acquire('a');
  // Until the store has opened a connection of its own, and subscribed on it.
  while ((await io.pubsub('CHANNELS', `${prefix}*`)).length === 0);
  await first.release();
  const second = await waiting;
  const [{ guardsOff }] = await store.examine();
  console.log(title, second.fence > first.fence, guardsOff.length);
  await locks.close();
}

await handOver('ioredis', ioredisStore, io);
await handOver('@redis/client', nodeRedisStore, node);
io.disconnect();
await node.destroy();
