/* A restart forgets a lock whose holder is still working. Nobody else may get it meanwhile. */
import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Server,
  startCluster,
  startProxy,
  startSentinelGroup,
  startServer,
  type TcpProxy,
} from '@lockline/servers';
import { lockline } from '../command-line.js';
import { addSlowKeys, loadingFor } from '../conditions.js';
import { serverClock } from '../faketime.js';
import { type Control, type Fault, LEASE, NO_HOLD_OFF } from '../fault.js';
import { type Place, type Stage, seconds } from '../stage.js';

/** A worker that takes `a`, and the network that can cut it off. */
export async function takeThroughProxy(stage: Stage, port: number): Promise<TcpProxy> {
  const proxy = await stage.own(startProxy(port));
  await stage.take(await stage.worker(proxy), 'a');
  return proxy;
}

export async function restartAndForget(stage: Stage, server: Server, down = 0): Promise<void> {
  stage.beginFault();
  await server.kill();
  await sleep(down);
  await server.start();
  assert.equal(await server.call('EXISTS', 'lockline:a'), 0, 'the server did not forget the lock');
}

/** The worst case for a store that is running: the holder hears nothing of the restart. */
export async function restartBehindHolder(
  stage: Stage,
  server: Server,
  port: number,
  rival: ChildProcess,
): Promise<undefined> {
  const proxy = await takeThroughProxy(stage, port);
  proxy.silence();
  await restartAndForget(stage, server);
  await stage.take(rival, 'a');
  await sleep(200);
  proxy.restore();
}

/** A server whose restarts bring it back to an hour ago, when Lockline was in use too. */
async function startWithOldSnapshot(stage: Stage): Promise<Server> {
  const time = serverClock(stage.folder(), -3_600);
  const server = await stage.own(startServer({ env: time.env, config: loadingFor(700) }));
  await stage.dismiss([await stage.worker(server)]);
  await addSlowKeys(server);
  await server.call('SAVE');
  await time.step(0, [server]);
  return server;
}

/** The holder's own client is too slow to reconnect, so its store must find the server by itself. */
async function takeWithBackOff(stage: Stage, place: Place): Promise<void> {
  await stage.take(await stage.worker(place, { reconnectAfter: LEASE }), 'a');
}

/** A running holder hears of its loss too soon for an overlap to show reliably, so this is judged. */
const EARLY_GRANT: Control = { ...NO_HOLD_OFF, shows: 'early grant' };

async function takeAfterHoldOff(stage: Stage, worker: ChildProcess): Promise<undefined> {
  const waited = await stage.take(worker, 'a');
  stage.expect(waited > LEASE, 'early grant', 'granted with no hold-off');
}

function newcomerFirst(from: 'empty' | 'snapshot', down: number): Fault {
  const state = from === 'empty' ? 'empty' : 'from an hour-old snapshot';
  return {
    id: `restart-newcomer-${from}-${down < 1_000 ? 'brief' : 'slow'}`,
    title: `Restart ${state} after ${seconds(down)} down; a new process asks first`,
    costsLocks: true,
    control: EARLY_GRANT,
    async run(stage) {
      const server = await (from === 'empty'
        ? stage.own(startServer())
        : startWithOldSnapshot(stage));
      const newcomer = await stage.newcomer(server);
      await takeWithBackOff(stage, server);
      await restartAndForget(stage, server, down);
      assert.equal(await server.call('EXISTS', 'data:0'), from === 'empty' ? 0 : 1);
      return takeAfterHoldOff(stage, newcomer);
    },
  };
}

async function restartShard(stage: Stage, place: Place, primary: Server): Promise<undefined> {
  const [holder, newcomer] = await Promise.all([stage.worker(place), stage.newcomer(place)]);
  await stage.take(holder, 'a');
  stage.beginFault();
  await primary.restart();
  await stage.take(newcomer, 'a');
  await stage.untilLost('a');
}

async function startInspector(stage: Stage, server: Server): Promise<void> {
  const inspector = await stage.newcomer(server, { reconnectAfter: 50 });
  inspector.send({ inspect: 'a' });
  await stage.nextInspection();
}

export const RESTART_FAULTS: Fault[] = [
  {
    id: 'restart-empty',
    title: 'Restart empty, with the holder cut off',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer());
      const [rival] = await stage.traffic(server);
      await restartBehindHolder(stage, server, server.port, rival);
      await stage.nextGrant('hot');
      return undefined;
    },
  },
  {
    id: 'restart-short-lease',
    title: 'The same, where the other service uses leases of 1 s',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer());
      const [rival] = await stage.traffic(server, { locker: { lease: 1_000 } });
      return restartBehindHolder(stage, server, server.port, rival);
    },
  },
  newcomerFirst('empty', 200),
  newcomerFirst('empty', 6_000),
  newcomerFirst('snapshot', 200),
  newcomerFirst('snapshot', 6_000),
  {
    id: 'restart-newcomer-sentinel',
    title: 'Sentinel: the primary restarts empty before a failover; a new process asks first',
    costsLocks: true,
    async run(stage) {
      const group = await stage.own(startSentinelGroup());
      return restartShard(stage, group, group.nodes[0]);
    },
  },
  {
    id: 'restart-newcomer-cluster',
    title: 'The same for a Cluster node that has no replica',
    costsLocks: true,
    async run(stage) {
      const cluster = await stage.own(startCluster({ replicas: false }));
      return restartShard(stage, cluster, await cluster.primaryOf('lockline:a'));
    },
  },
  {
    id: 'restart-command-line',
    title: 'Restart empty after 2 s down; `lockline run` asks first',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startServer());
      await takeWithBackOff(stage, server);
      await restartAndForget(stage, server, 2_000);
      const note = "[Number(process.hrtime.bigint()) / 1e6, process.env.LOCKLINE_FENCE].join(' ')";
      const run = await lockline(server.url, 'run', 'a', '--', process.execPath, '-p', note);
      const [at = 0, fence = 0] = /^([\d.]+) (\d+)$/m.exec(run.output)?.slice(1).map(Number) ?? [];
      assert.ok(run.succeeded && at > 0, run.output);
      stage.record({
        holds: [{ id: 'command', name: 'a', fence, limit: 1, from: at, to: at, waited: 0 }],
      });
      return undefined;
    },
  },
  {
    id: 'restart-inspector-empty',
    title: 'Restart empty; a process that only inspects comes first, then a new one',
    costsLocks: true,
    control: EARLY_GRANT,
    async run(stage) {
      const server = await stage.own(startServer());
      const [newcomer] = await Promise.all([stage.newcomer(server), startInspector(stage, server)]);
      await takeWithBackOff(stage, server);
      await restartAndForget(stage, server, 200);
      await stage.nextInspection();
      await sleep(1_200);
      return takeAfterHoldOff(stage, newcomer);
    },
  },
  {
    id: 'restart-inspector-snapshot',
    title: 'The same from a recent snapshot, with the holder cut off',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer());
      const proxy = await stage.own(startProxy(server.port));
      const [holder, newcomer] = await Promise.all([
        stage.worker(proxy),
        stage.newcomer(server),
        startInspector(stage, server),
      ]);
      await server.call('SAVE');
      await stage.take(holder, 'a');
      proxy.silence();
      await restartAndForget(stage, server);
      await stage.nextInspection();
      await sleep(1_200);
      await stage.take(newcomer, 'a');
      proxy.restore();
      return undefined;
    },
  },
];
