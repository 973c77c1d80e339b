/* A primary that is cut off goes on serving its side, while the other side replaces it. */
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Cut,
  type Server,
  startCuttableSentinelGroup,
  startProxy,
  startReplica,
  startServer,
  until,
} from '@lockline/servers';
import type { Fault } from '../fault.js';
import { clock } from '../protocol.js';
import { type Stage, TRAFFIC } from '../stage.js';

interface Partition {
  readonly cut: Cut;
  readonly replicas: number;
  readonly lasts: number;
}

/** The cut-off side has the primary, one Sentinel, any second replica, and two processes. */
async function partitionSentinels(
  stage: Stage,
  { cut, replicas, lasts }: Partition,
): Promise<undefined> {
  const group = await stage.own(startCuttableSentinelGroup({ replicas }));
  const { network } = group;
  const [primary, successor, ...beside] = group.nodes;
  const [sentinel, source] = [group.sentinels[2] as Server, network.newSource()];
  // All the Sentinels that this process is told of will agree with the old primary.
  const nearSentinel = { address: { ...group.address, ports: [network.portOf(sentinel)] } };
  const [holder, newcomer, rival] = await Promise.all([
    stage.worker(group, { source }),
    stage.newcomer(nearSentinel, { source }),
    stage.worker(group),
  ]);
  for (const worker of [holder, rival]) worker.send(TRAFFIC);
  await stage.take(holder, 'a');
  const cutAt = stage.beginFault();
  network.isolate([primary, sentinel, ...beside, source], cut);
  await until(async () => (await group.primary()) === successor);
  newcomer.send(TRAFFIC);
  await stage.take(rival, 'a', { once: false });
  await stage.nextGrant('hot');
  stage.want(newcomer, 'a', { once: false, hold: 100 });
  await sleep(Math.max(cutAt + lasts - clock(), 3_000));
  network.heal();
  await until(async () => (await primary.info('role')) === 'slave');
  await Promise.all([stage.take(holder, 'b'), stage.take(newcomer, 'c'), stage.nextGrant('hot')]);
}

function sentinelPartition(
  id: string,
  how: string,
  kind: Fault['kind'],
  partition: Partition,
): Fault {
  return {
    id: `partition-${id}`,
    title: `Sentinel: the primary is cut off ${how}`,
    costsLocks: true,
    control: { store: { replicas: 0 }, shows: 'overlap' },
    kind,
    run: (stage) => partitionSentinels(stage, partition),
  };
}

export const PARTITION_FAULTS: Fault[] = [
  sentinelPartition('reset', 'by resets, with clients on both sides', 'quick', {
    cut: 'reset',
    replicas: 1,
    lasts: 0,
  }),
  sentinelPartition('silent', 'in silence, for 90 s', 'long', {
    cut: 'silent',
    replicas: 1,
    lasts: 90_000,
  }),
  sentinelPartition('with-replica', 'with one of two replicas beside it', 'long', {
    cut: 'reset',
    replicas: 2,
    lasts: 30_000,
  }),
  {
    id: 'partition-no-sentinel',
    title: 'No Sentinel: the primary is cut off and replaced, with `replicas: 1`',
    costsLocks: true,
    control: { store: { holdOff: 0, replicas: 0 }, shows: 'overlap' },
    async run(stage) {
      const primary = await stage.own(startServer());
      const [link, door] = [
        await stage.own(startProxy(primary.port)),
        await stage.own(startProxy(primary.port)),
      ];
      const replica = await stage.own(startReplica(primary, link.port));
      await stage.own(startReplica(replica));
      const options = { store: { replicas: 1 } };
      const [cutOff] = await stage.traffic(primary, options);
      const [rival] = await stage.traffic(door, options);
      await stage.take(cutOff, 'a');
      stage.beginFault();
      link.silence();
      await replica.call('REPLICAOF', 'NO', 'ONE');
      await primary.call('CLIENT', 'KILL', 'TYPE', 'replica');
      door.target = replica.port;
      door.cut();
      await stage.take(rival, 'a');
      await stage.nextGrant('hot');
      await sleep(1_000);
      return undefined;
    },
  },
];
