import { once } from 'node:events';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { Redis } from 'ioredis';
import { sell } from './seller.js';

async function main(prefix: string, locked: boolean): Promise<void> {
  const redis = new Redis(process.env.REDIS_URL as string);
  const locks = createLocker(ioredisStore(redis, { prefix }));
  const shelf = {
    read: async (): Promise<number> => Number(await redis.get(`${prefix}shelf`)),
    write: (stock: number): Promise<unknown> => redis.set(`${prefix}shelf`, stock, 'KEEPTTL'),
  };
  await redis.ping();
  process.send?.('ready');
  await once(process, 'message');
  process.send?.(await sell(shelf, locked ? locks : undefined));
  await locks.close();
  await redis.quit();
}

void main(process.argv[2] as string, process.argv[3] === 'true');
