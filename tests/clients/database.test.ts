import { startProxy, until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import { keepsOutOfDatabase0 } from './guards';
import { play, untilWaiters } from './scene';

const ACCOUNT = { username: 'app', password: 'secret', db: 3 };

describe.each(['ioredis', 'ioredis5', 'iovalkey'])('%s, refused its database,', (client) => {
  const story = (name, run) =>
    test.concurrent(name, () =>
      play(async ({ site, open, own }) => {
        const rules = (...rules) => site.call('ACL', 'SETUSER', 'app', ...rules);
        await rules('on', '>secret', '~*', '&*', '+@all');
        const holder = await open(site, { options: { db: 3 } });
        await run({ site, open, own, rules, holder, lock: await holder.acquire('a') });
      }, client),
    );

  story(
    'takes no lock in database 0, and recovers',
    async ({ site, open, rules, holder, lock }) => {
      const locks = await open(site, { options: ACCOUNT });
      const waiting = locks.acquire('a', { wait: Infinity }).then((next) => [next, lock.held]);
      await untilWaiters(holder, 'a', 1);
      await rules('-select');
      await site.call('CLIENT', 'KILL', 'USER', 'app');
      await until(async () => / db=0 .*user=app/.test(await locks.redis.client.client('INFO')));
      await expect(locks.tryAcquire('a')).rejects.toThrow(/could not select database 3: NOPERM/);
      await rules('+select');
      await lock.release();
      const [next, wasStillHeld] = await waiting;
      expect([next.held, wasStillHeld]).toEqual([true, false]);
      expect(await holder.tryAcquire('a')).toBe(null);
    },
  );

  story('is refused by a store that is made afterwards', async ({ site, open, rules }) => {
    await rules('-select');
    const locks = await open(site, { options: ACCOUNT });
    await expect(locks.tryAcquire('a')).rejects.toThrow(/could not select database 3/);
    expect(await site.call('KEYS', '*')).toEqual([]);
  });

  story('does not believe a script that it sent again', async ({ site, open, own, rules }) => {
    const proxy = await own(startProxy(site.port));
    const locks = await open(proxy, { options: ACCOUNT });
    await locks.acquire('b');
    await rules('-select');
    proxy.loseReplyTo(/lockline:a/);
    await expect(locks.tryAcquire('a')).rejects.toThrow(/could not select database 3/);
  });
});

test.concurrent.each([
  ['node-redis', {}],
  ['node-redis', { pool: true }],
  ['node-redis5', {}],
])('%s %j, refused its database, takes no lock in database 0', (client, options) =>
  play((scene) => keepsOutOfDatabase0(scene, options), client),
);
