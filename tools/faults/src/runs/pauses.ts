/* The hold-off is an outage, so it must be no longer and no wider than safety needs. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  startCluster,
  startProxy,
  startSentinelGroup,
  startServer,
  until,
} from '@lockline/servers';
import { ABOUT_A_SECOND, type Fault, HOLD_OFF } from '../fault.js';
import { clock } from '../protocol.js';
import { type Place, seconds } from '../stage.js';

const LONG_LEASE = { hold: 1, options: { lease: 60_000, wait: 60_000 } };
/** The longest that any lease is waited out after a change of server. */
const LONGEST_HOLD_OFF = 30_000;

function longLease(id: string, title: string, usedBefore: boolean): Fault {
  return {
    id: `long-lease-${id}`,
    title,
    costsLocks: true,
    kind: 'long',
    async run(stage) {
      const server = await stage.own(startServer());
      const [service] = await stage.traffic(server);
      if (usedBefore) await stage.take(service, 'long', LONG_LEASE);
      const restartedAt = stage.beginFault();
      await server.restart();
      await sleep(usedBefore ? 20_000 : 13_000);
      // On the busy name too, where it must not stand in the way of the others.
      stage.want(service, 'hot', LONG_LEASE);
      await stage.take(service, 'long', LONG_LEASE);
      const waited = clock() - restartedAt;
      stage.expectPauseWithin(ABOUT_A_SECOND, restartedAt + HOLD_OFF);
      assert.ok(waited >= LONGEST_HOLD_OFF, `a long lease was granted after ${seconds(waited)}`);
      await stage.nextGrant('hot');
      return `only the long lease waited, until ${seconds(waited)}`;
    },
  };
}

function firstStart(
  id: string,
  what: string,
  start: () => Promise<Place & { stop(): Promise<void> }>,
): Fault {
  return {
    id: `first-start-${id}`,
    title: `The first start of ${what}`,
    async run(stage) {
      const place = await stage.own(start());
      const [first, second] = await Promise.all([stage.newcomer(place), stage.newcomer(place)]);
      const takeSeveral = async (worker: typeof first, suffix: string): Promise<number> => {
        // Tries as well as waits, on names that fall on every shard of a Cluster.
        const takes = [...'abcdef'].map((name, i) =>
          stage.take(worker, name + suffix, { options: i % 2 ? { wait: 0 } : {} }),
        );
        return Math.max(...(await Promise.all(takes)));
      };
      const once = await takeSeveral(first, '1');
      const again = await takeSeveral(second, '2');
      stage.expect(once < ABOUT_A_SECOND, 'pause', `the first process waited ${seconds(once)}`);
      stage.expect(again < 900, 'pause', `the second process waited ${seconds(again)}`);
      stage.expectNoFailure();
      return `waits of ${seconds(once)}, then ${seconds(again)}`;
    },
  };
}

export const PAUSE_FAULTS: Fault[] = [
  longLease('before', 'Restart, after a service once used a 60 s lease', true),
  longLease('after', 'Restart; 13 s later a service asks for a 60 s lease', false),
  {
    id: 'idle-process',
    title: 'An idle process meets a server that restarted 40 s ago',
    kind: 'long',
    async run(stage) {
      const server = await stage.own(startServer());
      const proxy = await stage.own(startProxy(server.port));
      const worker = await stage.worker(proxy, { reconnectAfter: 200 });
      proxy.refuse();
      await server.restart();
      await sleep(40_000);
      proxy.restore();
      await until(async () => Number(await server.info('connected_clients')) > 1);
      const waited = await stage.take(worker, 'a');
      stage.expect(waited < ABOUT_A_SECOND, 'pause', `no grant for ${seconds(waited)}`);
      return `a wait of ${seconds(waited)}`;
    },
  },
  firstStart('server', 'a server', startServer),
  firstStart('sentinel', 'a Sentinel group', startSentinelGroup),
  firstStart('cluster', 'a Cluster', startCluster),
];
