import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, Result } from './job.js';

const STAGGER = 700;
const LONGEST_STAGGER = 2_000;

function idleMs(): number {
  return cpus().reduce((sum, { times }) => sum + times.idle, 0);
}

/** A run is busy only while its processes start, so the next waits until a core has time for it. */
async function untilRoom(): Promise<void> {
  for (let waited = 0; waited < LONGEST_STAGGER; waited += STAGGER) {
    const before = idleMs();
    await sleep(STAGGER);
    if (idleMs() - before > STAGGER / 4) return;
  }
}

export const describe = (job: Job): string =>
  'id' in job
    ? `${job.id}, ${job.client}${job.mode === 'control' ? ', control' : ''}`
    : job.topology;

async function runJob(job: Job): Promise<Result> {
  const startedAt = performance.now();
  const child = fork(join(__dirname, 'job.js'), [JSON.stringify(job)]);
  let result: Result = { problems: ['the run crashed'] };
  child.once('message', (message: Result) => {
    result = message;
  });
  await once(child, 'close');
  const took = Math.round((performance.now() - startedAt) / 1000);
  const [word, detail] =
    result.problems.length > 0 ? ['FAIL', result.problems.join('; ')] : ['ok  ', result.remark];
  console.error(`${word} ${describe(job)} (${took} s) ${detail ?? ''}`);
  return result;
}

export async function runJobs<J extends Job>(jobs: J[], atOnce: number): Promise<[J, Result][]> {
  const results: [J, Result][] = [];
  const running = new Set<Promise<void>>();
  for (const [i, job] of jobs.entries()) {
    const done: Promise<void> = runJob(job).then((result) => {
      results[i] = [job, result];
      running.delete(done);
    });
    running.add(done);
    await untilRoom();
    if (running.size >= atOnce) await Promise.race(running);
  }
  await Promise.all(running);
  return results;
}
