/* Random faults on one topology, one at a time, under load through both clients. */
import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS } from '@lockline/clients';
import { LEASE } from '../fault.js';
import type { Result, SoakJob } from '../job.js';
import { clock } from '../protocol.js';
import { Stage, violations } from '../stage.js';
import { NAMES, pick, SITES, type Site, type Strikes, upTo } from './sites.js';

/** The workers, among which one place passes from new process to new process. */
class Crew {
  readonly #workers: ChildProcess[] = [];
  readonly #stage: Stage;
  readonly #site: Site;
  #visitor: ChildProcess | undefined;

  constructor(stage: Stage, site: Site) {
    this.#stage = stage;
    this.#site = site;
  }

  /** Puts a new process in this place. Places 0 to 3 have each client on each side of a partition. */
  async hire(place: number): Promise<void> {
    this.#workers[place]?.kill('SIGKILL');
    this.#workers[place] = this.#employ(await this.#newcomer(place));
  }

  async stopOneAWhile(): Promise<void> {
    const worker = pick(this.#workers);
    worker.kill('SIGSTOP');
    await sleep(upTo(1.2 * LEASE));
    worker.kill('SIGCONT');
  }

  /** Has a new process start at some moment of the fault, or else as it ends. */
  async visitDuring(strike: () => Promise<unknown>): Promise<void> {
    const [visitor] = await Promise.all([
      this.#newcomer(pick([0, 1, 2, 3])),
      this.#stage.dismiss(this.#visitor ? [this.#visitor] : []),
    ]);
    const over = strike();
    await Promise.race([over, sleep(upTo(LEASE))]);
    this.#visitor = this.#employ(visitor);
    await over;
  }

  #newcomer(place: number): Promise<ChildProcess> {
    const source = place < 2 ? this.#site.source : undefined;
    return this.#stage.newcomer(this.#site.places, { client: CLIENTS[place % 2], source });
  }

  #employ(worker: ChildProcess): ChildProcess {
    worker.send({ names: NAMES, tasks: 4, hold: 60 });
    worker.send({ names: ['long1', 'long2'], tasks: 1, hold: 4_000 });
    // A quorum has no semaphores.
    if (this.#site.places.length === 1)
      worker.send({ names: ['pool'], tasks: 3, hold: 300, options: { limit: 5 } });
    return worker;
  }
}

export async function soak({ topology, ms }: SoakJob): Promise<Result> {
  const stage = new Stage('ioredis');
  let strikes = 0;
  try {
    const site = await (SITES[topology] as (typeof SITES)[string])(stage);
    const crew = new Crew(stage, site);
    await Promise.all([0, 1, 2, 3].map((place) => crew.hire(place)));
    const everyNameIsGranted = (): Promise<unknown> =>
      Promise.all(NAMES.map((name) => stage.nextGrant(name)));
    const all: Strikes = {
      ...site.strikes,
      'script flush': () => pick(site.servers).call('SCRIPT', 'FLUSH'),
      'connections killed': () =>
        pick(site.servers).call('CLIENT', 'KILL', 'TYPE', pick(['pubsub', 'normal'])),
      'worker killed': () => crew.hire(pick([0, 1, 2, 3])),
      'worker stopped': () => crew.stopOneAWhile(),
    };
    await everyNameIsGranted();
    const end = stage.beginFault() + ms;
    // Dealt as cards are, so that every fault comes before any comes again.
    for (const deck: string[] = []; clock() < end; strikes++) {
      if (deck.length === 0) deck.push(...Object.keys(all));
      const [name = ''] = deck.splice(upTo(deck.length), 1);
      console.error(`${topology}: ${name} (${stage.holds.size} holds so far)`);
      await crew.visitDuring(all[name] as Strikes[string]);
      await everyNameIsGranted();
      await sleep(1_000 + upTo(3_000));
    }
    const verdict = await stage.finish();
    return { verdict, strikes, problems: violations(verdict) };
  } catch (error) {
    return { strikes, problems: [...stage.troubles(), String(error)] };
  } finally {
    await stage.stop();
  }
}
