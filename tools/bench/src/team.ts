import { type ChildProcess, fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { RATE, type Scenario, TIME } from './scenario.js';
import type { Site } from './sites/site.js';
import type { Job, Result } from './worker/index.js';
import type { Turn } from './worker/loads.js';

const UNDER_BUN = { execPath: join(__dirname, '../node_modules/.bin/bun'), execArgv: [] };

export type Figures = Record<string, number>;

export interface Played {
  /** One for each process. */
  readonly results: Result[];
  readonly serverCpu: number;
  readonly scripts: number;
}

/** The processes of one contender. */
export class Team {
  readonly contender: string;
  readonly ready: Promise<unknown>;
  readonly #site: Site;
  readonly #workers: ChildProcess[];

  /** A contender that ends in `@FOLDER` runs from the checkout in that folder. */
  constructor(scenario: Scenario, contender: string, site: Site) {
    const [name = '', checkout = join(__dirname, '../../..')] = contender.split('@');
    const team = randomBytes(3).toString('hex');
    const program = resolve(checkout, 'tools/bench/dist/worker/index.js');
    this.contender = contender;
    this.#site = site;
    this.#workers = Array.from({ length: scenario.processes }, (_, index) => {
      const job: Job = { scenario, contender: name, setting: site.setting, team, index };
      return fork(program, [JSON.stringify(job)], scenario.runtime === 'bun' ? UNDER_BUN : {});
    });
    this.ready = Promise.all(this.#workers.map((worker) => this.#replyOf(worker)));
  }

  async play(turn: Turn): Promise<Played> {
    const before = await this.#site.usage();
    const results = await Promise.all(
      this.#workers.map((worker) => {
        worker.send(turn);
        return this.#replyOf(worker);
      }),
    );
    const after = await this.#site.usage();
    return { results, serverCpu: after.cpu - before.cpu, scripts: after.scripts - before.scripts };
  }

  async stop(): Promise<void> {
    const running = this.#workers.filter(({ connected }) => connected);
    for (const worker of running) worker.disconnect();
    await Promise.all(running.map((worker) => once(worker, 'exit')));
  }

  #replyOf(worker: ChildProcess): Promise<Result> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`A process of ${this.contender} has failed`));
      worker.once('exit', fail).once('message', (result: Result) => {
        worker.off('exit', fail);
        resolve(result);
      });
    });
  }
}

export function total({ results }: Played, field: Exclude<keyof Result, 'waits'>): number {
  return results.reduce((sum, result) => sum + (result[field] ?? 0), 0);
}

export function figuresOf(played: Played): Figures {
  const waits = Float64Array.from(played.results.flatMap(({ waits = [] }) => waits)).sort();
  const percentile = (share: number): number => waits[Math.floor(share * waits.length)] ?? 0;
  const cycles = total(played, 'cycles');
  const figures = {
    [RATE]: total(played, 'rate'),
    [TIME]: Math.max(...played.results.map(({ took = 0 }) => took)),
    computed: total(played, 'computations'),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'held %': 100 * total(played, 'occupancy'),
    'hold ms': (1000 * total(played, 'occupancy')) / total(played, 'rate'),
    'Node µs': (1000 * total(played, 'cpu')) / cycles,
    'server µs': (1000 * played.serverCpu) / cycles,
  };
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => value > 0));
}
