import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Server, startCluster, until } from '@lockline/servers';
import { serverClock } from '../faketime.js';
import { ABOUT_A_SECOND, type Fault } from '../fault.js';
import { clock } from '../protocol.js';

export const HOT_KEY = 'lockline:hot';

/** A name in the same Cluster slot as the traffic. */
export const besideHot = (name: string): string => `{${HOT_KEY}}${name}`;

export const CLUSTER_FAULTS: Fault[] = [
  {
    id: 'migration',
    title: 'A Cluster slot migrated under load',
    kind: 'quick',
    async run(stage) {
      const cluster = await stage.own(startCluster());
      for (const worker of await stage.traffic(cluster)) {
        stage.want(worker, besideHot('long'), { hold: 1_500, once: false });
        // Its line is emptied and begun again all the time.
        stage.want(worker, besideHot(`${worker.pid}`), { hold: 1, once: false });
      }
      let from = await cluster.primaryOf(HOT_KEY);
      stage.beginFault();
      for (let i = 0; i < 6; i++) {
        const to = cluster.nodes[(cluster.nodes.indexOf(from) + 1) % 3] as Server;
        await cluster.migrate(HOT_KEY, from, to, () => sleep(400));
        from = to;
      }
      const movedAt = clock();
      await Promise.all([...stage.latest.keys()].map((name) => stage.nextGrant(name, movedAt)));
      assert.deepEqual(stage.failures, []);
      return '6 moves; every waiter served';
    },
  },
  {
    id: 'cluster-clock',
    title: "A Cluster's clocks stepped back an hour, and other processes take idle names",
    async run(stage) {
      const time = serverClock(stage.folder());
      const cluster = await stage.own(startCluster({ replicas: false, env: time.env }));
      const [first, idle] = await Promise.all([stage.worker(cluster), stage.worker(cluster)]);
      const newcomer = await stage.newcomer(cluster);
      for (const name of ['a', 'b']) await stage.take(first, name, { hold: 1 });
      await sleep(1_500);
      await stage.dismiss([first]);
      await until(
        async () => !(await (await cluster.primaryOf('lockline:b')).call('EXISTS', 'lockline:b')),
      );
      stage.beginFault();
      await time.step(-3_600, cluster.nodes);
      await Promise.all([stage.take(idle, 'a'), stage.take(newcomer, 'b')]);
      return undefined;
    },
  },
  {
    id: 'migration-new-shard',
    title: 'A slot moves to a new shard',
    async run(stage) {
      const cluster = await stage.own(startCluster({ replicas: false }));
      const [holder] = await stage.traffic(cluster);
      await stage.take(holder, besideHot('held'));
      const [from, to] = [await cluster.primaryOf(HOT_KEY), await cluster.addPrimary()];
      stage.beginFault();
      await cluster.migrate(HOT_KEY, from, to, () => sleep(100));
      await sleep(6_000);
      await stage.nextGrant('hot');
      stage.expectPauseWithin(ABOUT_A_SECOND);
      stage.expectNoFailure();
      assert.equal(await to.call('EXISTS', `lockline:${besideHot('held')}`), 1);
      return undefined;
    },
  },
];
