import assert from 'node:assert/strict';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Address, startCluster, startServer } from '@lockline/servers';
import { fakeClock } from '../faketime.js';
import { type Fault, LEASE } from '../fault.js';
import { clock } from '../protocol.js';
import type { Stage } from '../stage.js';

async function killWaiters(
  stage: Stage,
  place: { address: Address },
  within: number,
): Promise<undefined> {
  const [holder, doomed, heir] = [
    await stage.worker(place),
    await stage.worker(place),
    await stage.worker(place),
  ];
  await stage.take(holder, 'a');
  stage.want(doomed, 'a', { tasks: 50 });
  await sleep(1_000);
  stage.want(heir, 'a');
  await sleep(500);
  doomed.kill('SIGKILL');
  await sleep(100);
  const faultAt = stage.beginFault();
  holder.send('finish');
  const pause = (await stage.nextGrant('a', faultAt)) - faultAt;
  assert.ok(pause < within, `the dead waiters blocked for ${pause} ms`);
}

export const PROCESS_FAULTS: Fault[] = [
  {
    id: 'holder-killed',
    title: 'Holder killed',
    kind: 'precise',
    async run(stage) {
      const server = await stage.own(startServer());
      const [holder, heir] = [await stage.worker(server), await stage.worker(server)];
      await stage.take(holder, 'a');
      stage.beginFault();
      holder.kill('SIGKILL');
      await once(holder, 'exit');
      const leaseEnd = (await server.call<number>('PTTL', 'lockline:a')) + clock();
      stage.want(heir, 'a');
      const late = Math.round((await stage.nextGrant('a')) - leaseEnd);
      assert.ok(late < 100, `the next holder came ${late} ms after the lease ended`);
      return `next holder ${late} ms after the lease`;
    },
  },
  {
    id: 'waiters-killed',
    title: 'Process with 50 waiters killed',
    kind: 'precise',
    run: async (stage) => killWaiters(stage, await stage.own(startServer()), 500),
  },
  {
    id: 'waiters-killed-cluster',
    title: 'The same in a Cluster',
    // A waiter may have renewed just before its death, and a busy machine is slow to hand over.
    run: async (stage) => killWaiters(stage, await stage.own(startCluster()), LEASE + 1_000),
  },
  {
    id: 'holder-stopped',
    title: 'Holder stopped past its lease, then resumed',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startServer());
      const [holder, heir] = [await stage.worker(server), await stage.worker(server)];
      await stage.take(holder, 'a');
      await sleep(200);
      stage.beginFault();
      holder.kill('SIGSTOP');
      await stage.take(heir, 'a');
      await sleep(200);
      holder.kill('SIGCONT');
      await stage.untilLost('a');
      assert.equal((await stage.finish()).refusedWrites, 1);
      return 'its late write was refused';
    },
  },
  {
    id: 'client-clock',
    title: "Clients' clocks a minute fast and slow",
    async run(stage) {
      const server = await stage.own(startServer());
      stage.beginFault();
      for (const offset of ['+60', '-60']) {
        for (const worker of await stage.traffic(server, {
          env: fakeClock({ FAKETIME: offset }),
        })) {
          stage.want(worker, 'pool', { tasks: 4, hold: 100, once: false, options: { limit: 5 } });
        }
      }
      await sleep(4_000);
      return 'a mutex and a semaphore';
    },
  },
];
