import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Server, startServer } from '@lockline/servers';
import { type Fault, LEASE } from '../fault.js';
import type { Stage } from '../stage.js';

function quorumFault(id: string, what: string, strike: (server: Server) => Promise<void>): Fault {
  return {
    id: `quorum-${id}`,
    title: `Quorum: one of three ${what}`,
    // A holder that had won just two stores loses its majority with one of them.
    costsLocks: true,
    kind: 'precise',
    async run(stage) {
      const servers = await Promise.all([1, 2, 3].map(() => stage.own(startServer())));
      const [worker] = await stage.traffic(servers, {}, { names: ['hot'], tasks: 2, hold: 3 });
      await stage.take(worker, 'a');
      const rate = async (): Promise<number> => {
        const before = stage.holds.size;
        await sleep(4_000);
        return stage.holds.size - before;
      };
      const healthy = await rate();
      stage.beginFault();
      await strike(servers[0] as Server);
      const share = (await rate()) / healthy;
      assert.ok(share > 0.5, `the rate fell to ${share}`);
      assert.ok(![...stage.holds.values()].some((hold) => hold.name === 'a' && hold.lost));
      return `${Math.round(share * 100)}% of the rate before`;
    },
  };
}

/** Four processes ask for each name at once, so many grants start on a bare majority. */
async function restartUnderContendedLocks(stage: Stage): Promise<string> {
  const servers = await Promise.all([1, 2, 3].map(() => stage.own(startServer())));
  const workers = await Promise.all([1, 2, 3, 4].map(() => stage.worker(servers)));
  const names = Array.from({ length: 50 }, (_, i) => `name${i}`);
  // One server refuses the first holder of each name, as it does when a rival has its vote.
  for (const [i, name] of names.entries()) {
    await servers[i % 3]?.call('SET', `lockline:${name}`, 'rival');
    for (const worker of workers)
      stage.want(worker, name, { options: { wait: 120_000, retry: 1_000 } });
    await stage.nextGrant(name, 0);
    await servers[i % 3]?.call('DEL', `lockline:${name}`);
  }
  await sleep(2_500);
  stage.beginFault();
  await servers[0]?.restart();
  await sleep(LEASE + 500);
  assert.equal([...stage.holds.values()].length, names.length, 'a lock changed hands');
  return `all ${names.length} locks kept`;
}

export const QUORUM_FAULTS: Fault[] = [
  {
    id: 'quorum-contended',
    title: 'Quorum: 50 locks granted by two of three, then one restarted empty',
    run: restartUnderContendedLocks,
  },
  quorumFault('stopped', 'stopped', (server) => server.kill()),
  quorumFault('frozen', 'frozen', (server) => server.freeze()),
  quorumFault('restarted', 'restarted empty', (server) => server.restart()),
];
