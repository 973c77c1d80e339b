import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Cluster,
  SENTINEL_NAME,
  type Server,
  type ServerOptions,
  startCluster,
  startSentinelGroup,
  until,
} from '@lockline/servers';
import { serverClock } from '../faketime.js';
import { type Control, type Fault, LEASE, NO_HOLD_OFF } from '../fault.js';
import { type Place, type Stage, seconds, TRAFFIC } from '../stage.js';
import { besideHot, HOT_KEY } from './cluster.js';

const LONG = besideHot('long');
const RENEWAL_PHASES = 10;
const NO_GUARDS: Control = { store: { holdOff: 0, replicas: 0 }, shows: 'overlap' };

interface Shard {
  readonly place: Place;
  readonly primary: Server;
  readonly replica: Server;
  /** Hurries the failover. */
  promote?(): Promise<void>;
}

/** The replica never hears of a lock, and its holder sleeps through the failover. */
async function promoteLagging(
  stage: Stage,
  { place, primary, replica, promote }: Shard,
  rival: ChildProcess,
): Promise<undefined> {
  const holder = await stage.worker(place);
  await replica.freeze();
  await primary.call('CLIENT', 'KILL', 'TYPE', 'replica');
  await stage.take(holder, LONG);
  stage.beginFault();
  holder.kill('SIGSTOP');
  const lastMoment = sleep(LEASE * 0.9);
  await primary.kill();
  await replica.thaw();
  await promote?.();
  const granted = stage.take(rival, LONG, { options: { wait: 60_000 } });
  await Promise.race([granted, lastMoment]);
  holder.kill('SIGCONT');
  await granted;
  assert.equal(await replica.info('role'), 'master');
  await stage.untilLost(LONG);
}

async function startShard(
  stage: Stage,
  options?: Pick<ServerOptions, 'env'>,
): Promise<Required<Shard> & { place: Cluster; survivors: Server[] }> {
  const place = await stage.own(startCluster(options));
  const primary = await place.primaryOf(HOT_KEY);
  const replica = place.partnerOf(primary);
  const survivors = place.nodes.filter((node) => node !== primary);
  const promote = async (): Promise<void> => {
    await replica.call('CLUSTER', 'FAILOVER', 'TAKEOVER');
    for (const node of survivors) {
      await until(async () => (await place.primaryOf(HOT_KEY, node)) === replica);
    }
  };
  return { place, primary, replica, survivors, promote };
}

async function failOverUnderTraffic(stage: Stage, shard: Shard): Promise<undefined> {
  const [rival] = await stage.traffic(shard.place);
  await promoteLagging(stage, shard, rival);
  await stage.nextGrant('hot');
}

export const FAILOVER_FAULTS: Fault[] = [
  {
    id: 'failover-sentinel',
    title: 'A lagging replica promoted by Sentinel',
    costsLocks: true,
    control: NO_GUARDS,
    async run(stage) {
      const place = await stage.own(startSentinelGroup());
      const [primary, replica] = place.nodes;
      return failOverUnderTraffic(stage, { place, primary, replica });
    },
  },
  {
    id: 'failover-manual',
    title: 'A manual Sentinel failover',
    costsLocks: true,
    async run(stage) {
      const group = await stage.own(startSentinelGroup());
      for (const worker of await stage.traffic(group))
        stage.want(worker, 'a', { hold: 700, once: false });
      stage.beginFault();
      await group.sentinels[0]?.call('SENTINEL', 'FAILOVER', SENTINEL_NAME);
      await until(async () => (await group.nodes[0].info('role')) === 'slave');
      await Promise.all([stage.nextGrant('a'), stage.nextGrant('hot')]);
      return undefined;
    },
  },
  {
    id: 'failover-manual-holders',
    title: 'The same, with a holder at each phase of renewal',
    async run(stage) {
      const group = await stage.own(startSentinelGroup());
      const workers = await Promise.all([stage.worker(group), stage.worker(group)]);
      // A lease is renewed every third of its length, so these grants cover one renewal period.
      for (let phase = 0; phase < RENEWAL_PHASES; phase++) {
        await stage.take(workers[phase % workers.length] as ChildProcess, `phase${phase}`);
        await sleep(LEASE / 3 / RENEWAL_PHASES);
      }
      stage.beginFault();
      await group.sentinels[0]?.call('SENTINEL', 'FAILOVER', SENTINEL_NAME);
      await until(async () => (await group.nodes[0].info('role')) === 'slave');
      await stage.take(workers[0], 'after', { options: { wait: 30_000 } });
      return undefined;
    },
  },
  {
    id: 'failover-cluster',
    title: 'A lagging replica promoted in a Cluster',
    costsLocks: true,
    control: NO_GUARDS,
    run: async (stage) =>
      failOverUnderTraffic(stage, { ...(await startShard(stage)), promote: undefined }),
  },
  {
    id: 'failover-cluster-newcomer',
    title: 'The same; a new process asks first',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const shard = await startShard(stage);
      return promoteLagging(stage, shard, await stage.newcomer(shard.place));
    },
  },
  {
    id: 'failover-cluster-later',
    title: "The same; another new process asks an hour later, by the servers' clocks",
    costsLocks: true,
    async run(stage) {
      const time = serverClock(stage.folder());
      const shard = await startShard(stage, { env: time.env });
      await promoteLagging(stage, shard, await stage.newcomer(shard.place));
      await stage.dismiss();
      await time.step(3_600, shard.survivors);
      const newcomer = await stage.newcomer(shard.place);
      await sleep(3_000);
      const waited = await stage.take(newcomer, besideHot('later'));
      stage.expect(waited < 900, 'pause', `no grant for ${seconds(waited)}`);
      return `a wait of ${seconds(waited)}`;
    },
  },
  {
    id: 'failover-cluster-node-redis-6.0',
    title: 'A Cluster failover under node-redis 6.0',
    costsLocks: true,
    onlyClient: 'node-redis',
    async run(stage) {
      const shard = await startShard(stage);
      const rival = await stage.newcomer(shard.place, { oldestNodeRedis: true });
      rival.send(TRAFFIC);
      await until(() => stage.holds.size + stage.failures.length > 0);
      stage.expectNoFailure();
      await promoteLagging(stage, { ...shard, promote: undefined }, rival);
      await stage.nextGrant('hot');
      return undefined;
    },
  },
];
