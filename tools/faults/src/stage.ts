import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Address, type Server, startServer, stopAll, until } from '@lockline/servers';
import { check, type Findings, longestGap } from './checker.js';
import type { Symptom } from './fault.js';
import {
  type Build,
  type Client,
  clock,
  type Failure,
  type HoldRecord,
  type Load,
  type Report,
  type WorkerConfig,
} from './protocol.js';
import { Resource } from './resource.js';

/** Turns on one name without a pause, but few enough that many runs fit on one machine. */
export const TRAFFIC: Load = { names: ['hot'], tasks: 1, hold: 60 };

export interface Verdict extends Findings {
  readonly lostUpdates: number;
  readonly refusedWrites: number;
  readonly crashes: number;
}

export interface Place {
  readonly address: Address;
}

export interface WorkerOptions extends Partial<WorkerConfig> {
  readonly env?: Record<string, string>;
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

/** One run's servers and workers, and all that the workers have reported. */
export class Stage {
  readonly client: Client;
  readonly build: Build;
  readonly holds = new Map<string, HoldRecord>();
  readonly failures: Failure[] = [];
  readonly guardsOff: Report['guardsOff'] = [];
  /** The expectations that were not met. */
  readonly symptoms = new Map<Symptom, string>();
  /** The last hold of each name. */
  readonly latest = new Map<string, HoldRecord>();
  readonly #owned: { stop(): Promise<void> }[] = [];
  readonly #workers: ChildProcess[] = [];
  readonly #resource: Promise<Server> = this.own(startServer());
  #faultAt = Infinity;
  #inspectedAt = 0;

  constructor(client: Client, build: Build = {}) {
    this.client = client;
    this.build = build;
  }

  async own<T extends { stop(): Promise<void> }>(starting: T | Promise<T>): Promise<T> {
    const started = await starting;
    this.#owned.push(started);
    return started;
  }

  /** A folder that lasts as long as the run. */
  folder(): string {
    const path = mkdtempSync(join(tmpdir(), 'lockline-faults-'));
    this.#owned.push({ stop: async () => rmSync(path, { recursive: true, maxRetries: 3 }) });
    return path;
  }

  /** A process that has connected and used a lock. More than one place makes a quorum. */
  async worker(
    places: Place | Place[],
    { env, ...options }: WorkerOptions = {},
  ): Promise<ChildProcess> {
    const config: WorkerConfig = {
      client: this.client,
      ...options,
      addresses: [places].flat().map(({ address }) => address),
      store: { ...options.store, ...this.build.store },
      resourcePort: (await this.#resource).port,
    };
    const worker = fork(join(__dirname, 'worker/main.js'), [JSON.stringify(config)], {
      env: { ...process.env, ...env },
    });
    this.#workers.push(worker);
    worker.on('message', (report: Report) => this.record(report));
    await once(worker, 'message', { signal: AbortSignal.timeout(45_000) });
    return worker;
  }

  /** A process that knows no server: it connects only when it gets its first order. */
  newcomer(places: Place | Place[], options?: WorkerOptions): Promise<ChildProcess> {
    return this.worker(places, { ...options, newcomer: true });
  }

  /** Two workers that keep a lock busy, once they do. */
  async traffic(
    places: Place | Place[],
    options?: WorkerOptions,
    load = TRAFFIC,
  ): Promise<[ChildProcess, ChildProcess]> {
    const workers = await Promise.all([this.worker(places, options), this.worker(places, options)]);
    for (const worker of workers) worker.send(load);
    await this.nextGrant('hot');
    return workers;
  }

  /** Has the worker take the name, and keep it until it is lost or the run ends. Returns the wait. */
  async take(worker: ChildProcess, name: string, load?: Partial<Load>): Promise<number> {
    const askedAt = clock();
    this.want(worker, name, load);
    await this.nextGrant(name, askedAt);
    return (this.latest.get(name) as HoldRecord).waited;
  }

  want(worker: ChildProcess, name: string, load?: Partial<Load>): void {
    worker.send({ names: [name], tasks: 1, hold: 1e9, once: true, ...load } satisfies Load);
  }

  /** When the name is next granted after `since`. */
  async nextGrant(name: string, since = clock()): Promise<number> {
    await until(() => this.#grantedAt(name) > since, 60_000).catch(() => {
      throw new Error(`'${name}' was not granted in 60 s`);
    });
    return this.#grantedAt(name);
  }

  nextInspection(since = clock()): Promise<void> {
    return until(() => this.#inspectedAt > since);
  }

  untilLost(name: string): Promise<void> {
    return until(() => [...this.holds.values()].some((hold) => hold.name === name && hold.lost));
  }

  /** Pauses count from here. */
  beginFault(): number {
    this.#faultAt = clock();
    return this.#faultAt;
  }

  /** Unlike an assertion, this lets the run go on, and a control can ask for it. */
  expect(isMet: unknown, symptom: Symptom, otherwise: string): void {
    if (!isMet && !this.symptoms.has(symptom)) this.symptoms.set(symptom, otherwise);
  }

  /** The traffic must not have stood still for longer than this, up to now. */
  expectPauseWithin(ms: number, since = this.#faultAt): void {
    const grants = [...this.holds.values()].filter(({ name }) => name === 'hot');
    const pause = longestGap(grants, since, clock());
    this.expect(pause <= ms, 'pause', `no grant for ${seconds(pause)}`);
  }

  expectNoFailure(): void {
    const [first] = this.failures;
    this.expect(!first, 'failed call', `a call failed: ${first?.message.slice(0, 140)}`);
  }

  /** How the symptom has shown so far, if it has. */
  shown(symptom: Symptom): string | undefined {
    const { overlaps, losses } = check(this.holds.values(), this.#faultAt);
    if (symptom === 'overlap' && overlaps > 0) return 'two holders';
    if (symptom === 'loss' && losses > 0) return 'a lock lost';
    return this.symptoms.get(symptom);
  }

  /** What is known to be wrong with a run that broke off. */
  troubles(): string[] {
    const lastFailure = this.failures.at(-1)?.message;
    return [this.shown('overlap') ?? [], ...this.symptoms.values(), lastFailure ?? []].flat();
  }

  record({ holds = [], failures = [], guardsOff = [], inspected }: Partial<Report>): void {
    this.failures.push(...failures);
    this.guardsOff.push(...guardsOff);
    if (inspected) this.#inspectedAt = clock();
    for (const hold of holds) {
      this.holds.set(hold.id, hold);
      if (hold.from > this.#grantedAt(hold.name)) this.latest.set(hold.name, hold);
    }
  }

  /** Has the workers release their locks and exit. */
  async dismiss(workers = this.#workers): Promise<void> {
    const running = workers.filter((worker) => worker.connected && worker.signalCode === null);
    for (const worker of running) worker.send('finish');
    await until(() => running.every((worker) => !worker.connected && worker.exitCode !== null));
  }

  async finish(): Promise<Verdict> {
    await this.dismiss();
    const resource = new Resource((await this.#resource).port);
    const totals = await resource.totals().finally(() => resource.close());
    const crashes = this.#workers.filter(({ exitCode }) => exitCode).length;
    return { ...check(this.holds.values(), this.#faultAt), ...totals, crashes };
  }

  async stop(): Promise<void> {
    await this.#resource;
    for (const worker of this.#workers) worker.on('error', () => {}).kill('SIGKILL');
    await stopAll(this.#owned);
  }

  #grantedAt(name: string): number {
    return this.latest.get(name)?.from ?? 0;
  }
}

/** What no fault may cause. */
export function violations(verdict: Verdict): string[] {
  const kinds = ['overlaps', 'fallingFences', 'lostUpdates', 'crashes'] as const;
  return kinds.filter((kind) => verdict[kind] > 0).map((kind) => `${verdict[kind]} ${kind}`);
}
