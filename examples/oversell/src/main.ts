import { fork, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { startServer } from '@lockline/servers';
import { Redis } from 'ioredis';
import { sell, type Turn } from './seller.js';

const STOCK = 8;
const WORKERS = [1, 2, 3, 4];
const WIDTH = 72;

type Sale = (locked: boolean) => Promise<Turn[][]>;

const onFake: Sale = (locked) => {
  const store = memoryStore();
  let stock = STOCK;
  const shelf = {
    read: async (): Promise<number> => stock,
    write: async (left: number): Promise<void> => {
      stock = left;
    },
  };
  return Promise.all(WORKERS.map(() => sell(shelf, locked ? createLocker(store) : undefined)));
};

async function onRedis(url: string, locked: boolean): Promise<Turn[][]> {
  const redis = new Redis(url, { retryStrategy: null });
  await once(redis, 'ready');
  const prefix = `lockline-demo:${randomUUID()}:`;
  await redis.set(`${prefix}shelf`, STOCK, 'EX', 60);
  const env = { ...process.env, REDIS_URL: url };
  const workers = WORKERS.map(() => fork(`${__dirname}/worker.js`, [prefix, `${locked}`], { env }));
  const exits = workers.map((worker) => once(worker, 'exit'));
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  for (const worker of workers) worker.send('go');
  const reports = await Promise.all(workers.map((worker) => once(worker, 'message')));
  // The workers still need the server, to close their connections.
  await Promise.all(exits);
  for (const key of ['shelf', '__lockline__']) await redis.del(prefix + key);
  await redis.quit();
  return reports.map(([turns]) => turns);
}

function draw(title: string, workers: Turn[][]): void {
  const turns = workers.flat();
  const sold = turns.filter((turn) => turn.sold).length;
  const start = Math.min(...turns.map((turn) => turn.asked));
  const length = Math.max(...turns.map((turn) => turn.ended)) - start;
  const column = (time: number): number => Math.round(((time - start) / length) * WIDTH);
  console.log(
    `\n${title}: sold ${sold} of ${STOCK}, ${sold > STOCK ? 'oversold' : 'exact'} (${length} ms)`,
  );
  for (const [i, own] of workers.entries()) {
    const cells: string[] = Array(WIDTH).fill(' ');
    for (const { asked, began, ended } of own) {
      cells.fill('.', column(asked), column(began)).fill('#', column(began), column(ended));
    }
    console.log(`  worker ${i + 1} |${cells.join('')}|`);
  }
}

async function main(): Promise<void> {
  const hasBinary = spawnSync('redis-server', ['--version']).status === 0;
  const server = !process.env.REDIS_URL && hasBinary ? await startServer() : undefined;
  const url = process.env.REDIS_URL || server?.url;
  const sale: Sale = url ? (locked) => onRedis(url, locked) : onFake;
  console.log(
    url
      ? 'Four processes on real Redis.'
      : 'No REDIS_URL and no redis-server on PATH, so four tasks run on the in-memory fake.',
  );
  console.log('# is a worker between reading the stock and writing it; . is a worker waiting.');
  draw('Without the lock', await sale(false));
  draw('With the lock', await sale(true));
  await server?.stop();
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error(`The demonstration failed: ${error.message || error.code}`);
  process.exit(1);
});
