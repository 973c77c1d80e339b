/* redis-cli SET stock:hat 3; curl -X POST localhost:3000/buy/hat,scarf */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createLocker, LockError } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { Redis } from 'ioredis';
import { Shop } from './shop.js';

const redis = new Redis(process.env.REDIS_URL ?? 'redis://127.0.0.1:6379');
const locks = createLocker(ioredisStore(redis));
const shop = new Shop(locks, {
  get: async (sku) => Number(await redis.get(`stock:${sku}`)),
  set: (sku, count) => redis.set(`stock:${sku}`, count),
});

const BUY = /^\/buy\/(\w{1,64}(?:,\w{1,64}){0,9})$/;

const server = createServer(async (request, response) => {
  const answer = (status: number, body: string): void =>
    void response.writeHead(status).end(`${body}\n`);
  const basket = request.method === 'POST' && BUY.exec(request.url ?? '')?.[1];
  if (!basket) return answer(404, 'POST /buy/SKU or /buy/SKU,SKU');
  // A client that hangs up gives up its place in the line.
  const hungUp = new AbortController();
  response.once('close', () => hungUp.abort());
  const outcomes: string[] = [];
  try {
    for (const sku of basket.split(',')) outcomes.push(await shop.buy(sku, hungUp.signal));
    answer(outcomes.includes('sold out') ? 409 : 200, outcomes.join());
  } catch (error) {
    if (error instanceof LockError) answer(503, [...outcomes, error.code].join());
    else answer(500, [...outcomes, 'error'].join());
  }
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`Listening on ${(server.address() as AddressInfo).port}`);
});

process.once('SIGTERM', async () => {
  // Requests finish first: a closing locker would refuse a basket its next lock.
  server.keepAliveTimeout = 1;
  setTimeout(() => server.closeAllConnections(), 15_000).unref();
  await once(server.close(), 'close');
  // A purchase whose client has hung up may still hold its lock.
  await locks.close({ grace: 5_000 });
  await redis.quit();
});
