/* One fault run or one soak, in a process of its own so that no other run holds up its proxies. */
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@lockline/servers';
import type { Control, Fault } from './fault.js';
import type { Client } from './protocol.js';
import { FAULTS } from './runs/index.js';
import { soak } from './soak/soak.js';
import { Stage, type Verdict, violations } from './stage.js';

export interface FaultJob {
  readonly id: string;
  readonly client: Client;
  readonly mode: 'current' | 'control';
}

export interface SoakJob {
  readonly topology: string;
  readonly ms: number;
}

export type Job = FaultJob | SoakJob;

export interface Result {
  readonly verdict?: Verdict;
  /** How many faults a soak struck with. */
  readonly strikes?: number;
  readonly remark?: string;
  readonly problems: string[];
}

const LONGEST_RUN = 240_000;

async function judge(fault: Fault, stage: Stage): Promise<Result> {
  const remark = await fault.run(stage);
  const verdict = await stage.finish();
  const problems = [...violations(verdict), ...stage.symptoms.values()];
  if (verdict.losses > 0 && !fault.costsLocks) problems.push(`${verdict.losses} false losses`);
  return { verdict, remark, problems };
}

/** Ends as soon as the symptom shows. */
async function judgeControl(fault: Fault, { shows }: Control, stage: Stage): Promise<Result> {
  const run = judge(fault, stage).then(
    () => 'the run ended',
    (error) => String(error),
  );
  const ending = await Promise.race([run, until(() => stage.shown(shows), Infinity)]);
  const remark = stage.shown(shows);
  return { remark, problems: remark ? [] : [`showed no ${shows}: ${ending}`] };
}

async function runFault({ id, client, mode }: FaultJob): Promise<Result> {
  const fault = FAULTS.find((fault) => fault.id === id) as Fault;
  const control = mode === 'control' ? fault.control : undefined;
  const stage = new Stage(client, control);
  try {
    return await Promise.race([
      control ? judgeControl(fault, control, stage) : judge(fault, stage),
      sleep(LONGEST_RUN, { problems: ['the run did not end'] }),
    ]);
  } catch (error) {
    return { problems: [...stage.troubles(), String(error)] };
  } finally {
    await stage.stop();
  }
}

async function main(job: Job): Promise<void> {
  const result = await ('id' in job ? runFault(job) : soak(job));
  process.send?.(result, undefined, {}, () => process.exit());
}

// An exit, unlike death by a signal, also ends the servers that this process started.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM']) process.once(event, () => process.exit(1));
void main(JSON.parse(process.argv[2] as string));
