import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, startProxy, startServer } from '@lockline/servers';
import { type Fault, LEASE } from '../fault.js';
import type { Stage } from '../stage.js';

const JOB = { hold: 1_500, within: 120_000 };

/** The outage begins while the job runs, and ends after its lease. */
async function finishInOutage(stage: Stage, ports: number[]): Promise<string> {
  const endpoints = await Promise.all(ports.map((port) => stage.own(startProxy(port))));
  const runner = await stage.worker(endpoints);
  const rival = await stage.newcomer(endpoints);
  await stage.take(runner, 'job', JOB);
  stage.beginFault();
  for (const endpoint of endpoints) endpoint.refuse();
  await sleep(LEASE + 1_000);
  for (const endpoint of endpoints) endpoint.restore();
  // The runner's client backs off before it reconnects.
  await sleep(7_000);
  stage.want(rival, 'job', JOB);
  await stage.take(rival, 'next job', JOB);
  await sleep(500);
  const runCount = [...stage.holds.values()].filter(({ name }) => name === 'job').length;
  assert.equal(runCount, 1, `the job ran ${runCount} times`);
  stage.expectNoFailure();
  return 'the job ran once';
}

async function startRedisServers(stage: Stage, count: number): Promise<number[]> {
  const servers = await Promise.all(Array.from({ length: count }, () => stage.own(startServer())));
  return servers.map(({ port }) => port);
}

export const RUN_ONCE_FAULTS: Fault[] = [
  {
    id: 'run-once-outage',
    title: 'A `runOnce` job ends in an outage that outlasts its lease',
    run: async (stage) => finishInOutage(stage, await startRedisServers(stage, 1)),
  },
  {
    id: 'run-once-quorum',
    title: 'The same on a quorum',
    run: async (stage) => finishInOutage(stage, await startRedisServers(stage, 3)),
  },
  {
    id: 'run-once-postgres',
    title: 'The same on PostgreSQL',
    kind: 'quick',
    onlyClient: 'pg',
    run: async (stage) => finishInOutage(stage, [(await stage.own(startPostgres())).port]),
  },
];
