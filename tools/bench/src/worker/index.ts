/* One process of one contender. It connects, says so, and then answers each turn with a result. */
import { isFloor, isOurs, type Scenario } from '../scenario.js';
import { cpuSince, untilIdle } from '../usage.js';
import type { Operation, Operations, Setting } from './contender.js';
import { loadOf, type Stage, type Turn, type Work } from './loads.js';

export interface Job {
  readonly scenario: Scenario;
  readonly contender: string;
  readonly setting: Setting;
  /** Keeps this team's names apart from every other's. */
  readonly team: string;
  /** Among the team's processes. */
  readonly index: number;
}

export interface Result extends Work {
  readonly cpu: number;
  /** Used since its last turn, while others were being timed. */
  readonly idleCpu: number;
}

/** Each process loads only its own library. */
async function operationsOf({ contender, setting }: Job): Promise<Operations> {
  if (setting.postgres) {
    const { ON_POSTGRES } = await import('./postgres.js');
    return { mutex: await ON_POSTGRES[contender]?.(setting.postgres) };
  }
  if (isFloor(contender)) return (await import('./floors.js')).floor(contender, setting);
  if (isOurs(contender)) return (await import('./lockline.js')).lockline(contender, setting);
  return (await import('./peers.js')).peer(contender, setting);
}

async function serve(job: Job): Promise<void> {
  const { scenario, team, index } = job;
  const operation = (await operationsOf(job))[scenario.feature] as Operation;
  const prefix = `${scenario.stem}${team}:${process.pid}:`;
  let issued = 0;
  const stage: Stage = {
    scenario,
    operation,
    index,
    shared: team,
    freshName: () => prefix + issued++,
  };

  // A server that has just started makes a new process wait, which must not eat the warm-up.
  // In a Cluster each shard has that wait, so it takes enough names at once to reach them all.
  const firstNames = Array.from({ length: scenario.place === 'cluster' ? 64 : 1 }, stage.freshName);
  await Promise.all(
    firstNames.map(async (name) => (await operation(name, scenario.size))?.release()),
  );

  let since = process.cpuUsage();
  const lap = (): number => {
    const cpu = cpuSince(since);
    since = process.cpuUsage();
    return cpu;
  };
  process.on('message', async (turn: Turn) => {
    const idleCpu = lap();
    const work = await loadOf(scenario)(stage, turn);
    await untilIdle();
    process.send?.({ ...work, cpu: lap(), idleCpu } satisfies Result);
  });
  process.send?.('ready');
}

process.once('disconnect', () => process.exit());
void serve(JSON.parse(process.argv[2] as string));
