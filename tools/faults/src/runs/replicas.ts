/* A replica or a Sentinel in trouble is no reason for locks to stop. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  debianRedisCli,
  HOST,
  type Server,
  startReplica,
  startSentinelGroup,
  startServer,
  until,
} from '@lockline/servers';
import { startSlowReplica } from '../conditions.js';
import { type Control, type Fault, LEASE } from '../fault.js';
import { clock } from '../protocol.js';
import type { Place, Stage } from '../stage.js';

/** What a busy machine alone can cause. */
const NO_PAUSE = 1_000;
const REPLICA_PAUSE = 3_000;
const LOADING = 15_000;

async function workThrough(
  stage: Stage,
  place: Place,
  longestPause: number,
  fault: () => Promise<unknown>,
): Promise<undefined> {
  const [holder] = await stage.traffic(place);
  await stage.take(holder, 'a');
  stage.beginFault();
  await fault();
  stage.expectPauseWithin(longestPause);
  stage.expectNoFailure();
  await stage.nextGrant('hot');
}

function underSentinel(victim: 'replica' | 'sentinel', strike: 'kill' | 'freeze'): Fault {
  const [id, verb] = strike === 'kill' ? ['killed', 'dies'] : ['frozen', 'freezes'];
  // A store that demands a replica stops without one.
  const control: Control = { store: { replicas: 1 }, shows: 'pause' };
  return {
    id: `${victim}-${id}`,
    title:
      victim === 'replica'
        ? `Sentinel: the only replica ${verb}`
        : `One of three Sentinels ${verb}, and 5 s later the replica too`,
    control,
    async run(stage) {
      const group = await stage.own(startSentinelGroup());
      return workThrough(stage, group, REPLICA_PAUSE, async () => {
        if (victim === 'sentinel') {
          // The first, which clients ask first.
          await (group.sentinels[0] as Server)[strike]();
          await sleep(5_000);
        }
        await group.nodes[1][strike]();
        await sleep(1.2 * LEASE);
      });
    },
  };
}

export const REPLICA_FAULTS: Fault[] = [
  {
    id: 'replica-joins',
    title: 'A replica joins, and loads for 15 s',
    async run(stage) {
      const server = await stage.own(startServer());
      return workThrough(stage, server, NO_PAUSE, async () => {
        const joinedAt = clock();
        const replica = await stage.own(startSlowReplica(server, LOADING));
        await until(async () => (await replica.info('master_link_status')) === 'up');
        assert.ok(clock() - joinedAt >= LOADING, 'the replica loaded too fast');
        await sleep(3_000);
      });
    },
  },
  {
    id: 'replica-cli',
    title: '`redis-cli --replica` attaches',
    async run(stage) {
      const { path, env } = debianRedisCli();
      const server = await stage.own(startServer());
      return workThrough(stage, server, NO_PAUSE, async () => {
        const args = ['-h', HOST, '-p', `${server.port}`, '--replica'];
        const cli = spawn(path, args, { env, stdio: 'ignore' });
        await stage.own({ stop: async () => void cli.kill() });
        await sleep(1.2 * LEASE);
        assert.match((await server.info('slave0')) ?? '', /state=online/);
      });
    },
  },
  {
    id: 'replica-frozen-no-sentinel',
    title: 'No Sentinel: the only replica freezes',
    control: { store: { replicas: 1 }, shows: 'pause' },
    async run(stage) {
      const server = await stage.own(startServer());
      const replica = await stage.own(startReplica(server));
      return workThrough(stage, server, REPLICA_PAUSE, async () => {
        await replica.freeze();
        await sleep(1.2 * LEASE);
      });
    },
  },
  underSentinel('replica', 'kill'),
  underSentinel('replica', 'freeze'),
  underSentinel('sentinel', 'kill'),
  underSentinel('sentinel', 'freeze'),
];
