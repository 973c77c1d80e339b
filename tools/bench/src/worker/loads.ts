/* What a process does in one turn. */
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Scenario, TIME } from '../scenario.js';
import { heapUsed } from '../usage.js';
import type { Operation } from './contender.js';
import { computations } from './flight.js';

export interface Turn {
  readonly ms: number;
  /** The same for every contender in a round, so that all get the same random pauses. */
  readonly seed: string;
  readonly isWarmUp?: boolean;
}

export interface Work {
  /** All that were done in the turn, which is what its CPU time paid for. */
  readonly cycles: number;
  readonly rate?: number;
  readonly waits?: number[];
  /** The share of the time for which this process held the lock. */
  readonly occupancy?: number;
  readonly heap?: number;
  /** In ms, for a turn that is one job. */
  readonly took?: number;
  readonly computations?: number;
}

export interface Stage {
  readonly scenario: Scenario;
  readonly operation: Operation;
  /** The name that all of a contender's processes share. */
  readonly shared: string;
  /** Among the contender's processes. */
  readonly index: number;
  freshName(): string;
}

type Load = (stage: Stage, turn: Turn) => Promise<Work>;

/** The share of a turn that is added before it, for a line to form. */
const LEAD_IN = 0.1;

const inTasks = (count: number, task: (i: number) => Promise<void>): Promise<unknown> =>
  Promise.all(Array.from({ length: count }, (_, i) => task(i)));

/** Where nobody waits, the rate is whole cycles over the time that they took. */
const flatOut: Load = async ({ scenario, operation, shared, freshName }, { ms }) => {
  const { tasks, size, names } = scenario;
  const blocker = names === 'taken' ? await operation(shared, size) : undefined;
  let [cycles, over] = [0, false];
  const timer = setTimeout(() => {
    over = true;
  }, ms);
  const start = performance.now();
  await inTasks(tasks, async () => {
    while (!over) {
      const handle = await operation(names === 'fresh' ? freshName() : shared, size);
      if (handle) await handle.release();
      // A fake never yields to the timer.
      if (++cycles % 1024 === 0 && performance.now() - start > ms) over = true;
    }
  });
  const rate = (1000 * cycles) / (performance.now() - start);
  clearTimeout(timer);
  await blocker?.release();
  return { cycles, rate };
};

/**
 * The rate leaves out the time in which the line forms and drains. The waits include those that end
 * in the draining, so that a starved task counts.
 */
const contend: Load = async ({ scenario, operation, shared, index }, { ms, seed, isWarmUp }) => {
  // A warm-up has no holds or pauses, so that code is as hot in slow scenarios as in fast ones.
  const { hold, pause } = isWarmUp ? { hold: 0, pause: 0 } : scenario;
  const start = performance.now() + LEAD_IN * ms;
  const end = start + ms;
  const waits: number[] = [];
  let [cycles, counted, heldFor] = [0, 0, 0];
  await inTasks(scenario.tasks, async (task) => {
    for (let step = 0; ; step++) {
      const rest = pause && -Math.log(uniform(`${seed}:${index}:${task}:${step}`)) * pause;
      if (performance.now() + rest > end) return;
      if (rest > 0) await sleep(rest);
      const askedAt = performance.now();
      const handle = await operation(shared, scenario.size);
      const heldAt = performance.now();
      if (hold > 0) await sleep(hold);
      cycles++;
      if (heldAt > start) waits.push(heldAt - askedAt);
      if (heldAt > start && heldAt <= end) {
        counted++;
        if (hold > 0) heldFor += performance.now() - heldAt;
      }
      await handle?.release();
    }
  });
  return { cycles, rate: (1000 * counted) / ms, waits, occupancy: heldFor / ms };
};

/** Between 0 and 1, and always the same for one seed. */
function uniform(seed: string): number {
  return (createHash('sha1').update(seed).digest().readUInt32BE() + 1) / 2 ** 32;
}

/** Every task calls once, all at the same moment and on a new name. */
const allAtOnce: Load = async ({ scenario, operation, shared }, { seed, isWarmUp }) => {
  const size = isWarmUp && scenario.feature === 'flight' ? 0 : scenario.size;
  const [start, before] = [performance.now(), computations.count];
  await inTasks(scenario.tasks, async () => void (await operation(shared + seed, size)));
  const took = performance.now() - start;
  return { cycles: scenario.tasks, took, computations: computations.count - before };
};

const kept: unknown[] = [];

/** The warm-up takes the locks. In a turn the library is left to renew them. */
const holdMany: Load = async ({ scenario, operation, freshName }, { ms, isWarmUp }) => {
  if (!isWarmUp) return sleep(ms, { cycles: kept.length });
  const before = heapUsed();
  // Spread over a second or so, as locks that are taken by separate requests would be.
  while (kept.length < scenario.tasks) {
    await inTasks(50, async () => void kept.push(await operation(freshName(), 1)));
    await sleep(5);
  }
  return { cycles: kept.length, heap: heapUsed() - before };
};

export function loadOf({ feature, names, tasks, figures }: Scenario): Load {
  if (feature === 'renewed') return holdMany;
  if (figures.includes(TIME)) return allAtOnce;
  return names === 'one' && tasks > 1 ? contend : flatOut;
}
