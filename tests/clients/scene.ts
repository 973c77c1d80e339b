/* What a guard's test works with. It uses nothing of vitest, so that Bun can run it too. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { startCluster, startServer, until } from '@lockline/servers';

export const execute = promisify(execFile);

export async function play(story, client, topology = 'standalone') {
  const endings = [];
  const own = async (starting) => {
    const started = await starting;
    endings.unshift(() => started.stop());
    return started;
  };
  /** The client under test, unless `via` names another. */
  const open = async ({ address }, { via = client, options, store, ...lockerOptions } = {}) => {
    const redis = await connect(via, address, options);
    const locks = createLocker(redis.store(store), lockerOptions);
    endings.unshift(async () => {
      await redis.close();
      await locks.close();
    });
    return { ...locks, redis };
  };
  try {
    const site = await own(topology === 'cluster' ? startCluster() : startServer());
    const nodes = site.nodes ?? [site];
    const serverOf = (name) => site.primaryOf?.(`lockline:${name}`) ?? site;
    const onEvery = (...command) => Promise.all(nodes.map((node) => node.call(...command)));
    await story({ client, site, nodes, serverOf, onEvery, own, open });
  } finally {
    for (const end of endings) await end();
  }
}

export const untilWaiters = (locks, name, count) =>
  until(async () => (await locks.inspect(name)).waiters.length === count);
