/* Start several of these. Each tick is reported by one, and one at a time is the leader. */
import { once } from 'node:events';
import { createLocker } from '@lockline/core';
import { nodeRedisStore } from '@lockline/node-redis';
import { Cron } from 'croner';
import { createClient } from 'redis';

async function main(): Promise<void> {
  const redis = await createClient({ url: process.env.REDIS_URL })
    .on('error', console.error)
    .connect();
  const locks = createLocker(nodeRedisStore(redis));

  // The window is longer than the instances' clocks differ, and shorter than the tick.
  const cron = new Cron('*/2 * * * * *', { catch: (error) => console.error(error) }, async () => {
    await locks.runOnce('report', { within: 1_500 }, () => console.log(`report at ${Date.now()}`));
  });

  const stop = new AbortController();
  process.once('SIGTERM', () => stop.abort()).once('SIGINT', () => stop.abort());
  await locks.lead('scheduler', { signal: stop.signal }, async (lock) => {
    console.log(`leading with fence ${lock.fence}`);
    await once(lock.signal, 'abort');
    console.log('stepping down');
  });

  cron.stop();
  await locks.close({ grace: 5_000 });
  await redis.close();
}

void main();
