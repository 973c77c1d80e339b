import { setTimeout as sleep } from 'node:timers/promises';
import { type Server, startCluster, startServer, until } from '@lockline/servers';
import { evicting, fillMemory } from '../conditions.js';
import { type Control, type Fault, LEASE } from '../fault.js';
import type { Place, Stage } from '../stage.js';
import { besideHot, HOT_KEY } from './cluster.js';

const ALLOW_EVICTION: Control = { store: { allowEviction: true }, shows: 'overlap' };
/** Its holder does not notice an eviction before a rival asks, however slow the machine is. */
const SELDOM_RENEWED = { options: { lease: 120_000 } };

async function pressVolatile(stage: Stage, place: Place, server: Server): Promise<string> {
  const [held, dead, finished] = [besideHot('held'), besideHot('dead'), besideHot('finished')];
  const unwatched = besideHot('unwatched');
  // A process that waits checks all its locks when its subscriber opens, so one that never waits
  // has the lock whose eviction must go unnoticed.
  const [[holder, rival], doomed, idle] = await Promise.all([
    stage.traffic(place),
    stage.worker(place),
    stage.worker(place),
  ]);
  const exists = (name: string): Promise<number> => server.call('EXISTS', `lockline:${name}`);
  await stage.take(holder, held);
  await stage.take(idle, unwatched, SELDOM_RENEWED);
  await stage.take(doomed, dead);
  doomed.send({ runOnce: finished });
  await until(() => exists(finished));
  doomed.kill('SIGKILL');
  stage.beginFault();
  // First as a queue does, in bursts, and then for longer than a lease.
  for (let burst = 0; burst < 5; burst++) {
    await fillMemory(server, 200, HOT_KEY);
    for (const name of [held, unwatched])
      stage.want(rival, name, { hold: 1, options: { wait: 0 } });
    await sleep(400);
  }
  await fillMemory(server, 1.2 * LEASE, HOT_KEY);
  await stage.nextGrant('hot');
  await until(async () => (await exists(dead)) + (await exists(finished)) === 0);
  return 'dead keys went away';
}

export const EVICTION_FAULTS: Fault[] = [
  {
    id: 'eviction-volatile',
    title: '`volatile-lru`, with memory full of data that has no TTL',
    control: ALLOW_EVICTION,
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer({ config: evicting('volatile-lru') }));
      return pressVolatile(stage, server, server);
    },
  },
  {
    id: 'eviction-volatile-cluster',
    title: 'The same in a Cluster',
    control: ALLOW_EVICTION,
    async run(stage) {
      const config = evicting('volatile-lru');
      const cluster = await stage.own(startCluster({ replicas: false, config }));
      return pressVolatile(stage, cluster, await cluster.primaryOf(HOT_KEY));
    },
  },
  {
    id: 'eviction-allkeys',
    title: '`allkeys-lru`, with memory full',
    control: ALLOW_EVICTION,
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer({ config: evicting('allkeys-lru') }));
      const [first, second] = await Promise.all([stage.newcomer(server), stage.newcomer(server)]);
      const answers = (): number => stage.holds.size + stage.failures.length;
      stage.want(first, 'a', SELDOM_RENEWED);
      await until(() => answers() === 1);
      while (await server.call<number>('EXISTS', 'lockline:a')) await fillMemory(server, 10);
      stage.want(second, 'a');
      await until(() => answers() === 2);
      const refusals = stage.failures.filter(
        ({ code, message, waited }) =>
          code === 'LOCK_UNAVAILABLE' &&
          /allkeys-lru.*allowEviction/s.test(message) &&
          waited < LEASE,
      );
      stage.expect(refusals.length === 2, 'wrong report', 'not refused with the policy and remedy');
      await server.call('CONFIG', 'SET', 'maxmemory-policy', 'noeviction');
      await stage.take(first, 'b', { once: false });
      return 'refused from the first call; works once the policy is changed';
    },
  },
];
