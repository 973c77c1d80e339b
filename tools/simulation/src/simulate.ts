import { createLocker, type Locker, type LockStore, quorumStore } from '@lockline/core';
import { type MemoryStore, memoryStore } from '@lockline/memory';
import { Actor, JOB, NAMES, type Stage } from './actor.js';
import { simulateFences } from './fences/run.js';
import { Ledger } from './ledger.js';
import { LISTENER_ERROR, throwingLogger, throwOnEveryEvent } from './mischief.js';
import { type Network, overNetwork, type Weather } from './network.js';
import { type Outcome, Referee } from './referee.js';
import { stampede } from './stampede.js';
import { tick } from './tick.js';
import { World } from './world.js';

const STORM = 3_000;
const HORIZON = 600_000;
const CALM: Weather = { maxDelay: 2, loss: 0, repeats: 0, outage: 0, throws: 0, cutOff: undefined };

/** One run. Every fifth is about a quorum's fences. */
export function simulate(seed: number): Promise<Outcome> {
  return (seed % 5 === 0 ? simulateFences : simulateLocks)(new World(seed));
}

/** A few processes use every kind of lock through a storm, and then in calm. */
async function simulateLocks(world: World): Promise<Outcome> {
  const quorum = world.chance(0.15);
  const stores = Array.from({ length: quorum ? 3 : 1 }, memoryStore);
  const ledger = new Ledger(world, stores.length);
  const referee = new Referee(world, ledger);
  const stage: Stage = {
    world,
    referee,
    actors: [],
    quorum,
    gentle: world.chance(0.3),
    mischief: world.chance(0.1),
    keptUntil: new Map(),
    calls: 0,
    orphaned: false,
  };
  const stopThrowing = stage.mischief ? throwOnEveryEvent() : undefined;
  let ended = false;
  const cameToRest = await world.run(
    async () => {
      await storm(stage, { world, ledger, weather: pickWeather(stage) }, stores);
      await calm(stage, stores);
      ended = true;
    },
    HORIZON,
    (error) => referee.expect(error === LISTENER_ERROR, 'an error was not caught', error),
  );
  stopThrowing?.();
  referee.expect(ended, 'a call never ended');
  referee.expect(cameToRest || !ended, 'a timer was left running');
  return { grants: referee.grants, violations: referee.violations };
}

function pickWeather({ world, gentle }: Stage): Weather {
  const repeats = world.pick([0, 0.05, 0.3]);
  if (gentle) return { ...CALM, maxDelay: world.pick([0, 2, 40]), repeats };
  return {
    maxDelay: world.pick([2, 40, 500]),
    loss: world.pick([0, 0.03, 0.2]),
    repeats,
    outage: world.pick([0, 700]),
    throws: world.pick([0, 0, 0, 0.05]),
  };
}

async function storm(stage: Stage, network: Network, stores: MemoryStore[]): Promise<void> {
  const { world, actors, gentle, quorum, mischief } = stage;
  // Each process is next to one store of a quorum, so that callers who start together split it.
  const far = quorum ? world.pick([0, 1, 30]) : 0;
  for (let i = 0; i < 3; i++) {
    const actor = new Actor(stage, (process): Locker => {
      const views = stores.map((store, j) =>
        overNetwork(network, process, store, i === j ? 0 : far),
      );
      return createLocker(quorum ? quorumStore(views) : (views[0] as LockStore), {
        wait: Infinity,
        timeout: gentle ? 5_000 : world.pick([400, 400, 1_500]),
        retry: 150,
        logger: mischief ? throwingLogger(world) : undefined,
      });
    });
    actors.push(actor);
    for (const steps of [3, 2]) world.after(0, actor, () => actor.act(steps));
    if (world.chance(0.15)) world.after(world.random() * STORM, actor, () => actor.restart());
    if (gentle) continue;
    world.after(world.random() * STORM, undefined, () => {
      if (world.chance(0.2)) actor.crashed = true;
      else if (world.chance(0.6)) actor.pausedUntil = world.now + world.pick([200, 1_500, 12_000]);
    });
  }
  if (quorum && !gentle && world.chance(0.4)) {
    world.after(world.random() ** 2 * STORM, undefined, () => {
      network.weather.cutOff = world.pick(stores);
    });
  }
  const ticked = world.sleep(world.random() * STORM * 0.8).then(() => tick(stage));
  if (world.chance(0.4))
    world.after(world.random() * STORM * 0.7, undefined, () => stampede(stage));
  await world.sleep(STORM);
  Object.assign(network.weather, CALM);
  await ticked;
  while (actors.some((actor) => actor.busy > 0 && !actor.crashed)) await world.sleep(500);
}

async function calm(
  { world, referee, actors, gentle, quorum, orphaned }: Stage,
  stores: MemoryStore[],
): Promise<void> {
  const isEmpty = async (names: string[]): Promise<boolean> => {
    const lines = await Promise.all(
      stores.flatMap((store) => names.map((name) => store.inspect(name))),
    );
    return lines.every(({ holders, waiters }) => holders.length + waiters.length === 0);
  };
  // Far less than a lease when nothing was lost, so that expiry cannot hide a stray ticket.
  await world.sleep(gentle && !quorum && !orphaned ? 1_000 : 35_000);
  referee.expect(await isEmpty([...NAMES, JOB]), 'a ticket was left behind');
  if (quorum) return;

  const served: number[] = [];
  const callers = [...actors, ...actors].filter((actor) => !actor.crashed);
  for (const [i, actor] of callers.entries()) {
    const work = (): Promise<void> => world.sleep(served.push(i) === 1 ? 100 : 1, actor);
    world.after(i * 5, actor, () => actor.locks.withLock('a', work));
  }
  await world.sleep(300);
  referee.expect(
    `${served}` === `${[...callers.keys()]}`,
    'callers were served out of turn',
    served,
  );
}
