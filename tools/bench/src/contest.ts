/* Runs one scenario: sets of new processes, and in each set rounds of short turns. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '@lockline/servers';
import { isOurs, type Scenario } from './scenario.js';
import { leaveLocks } from './sites/crowd.js';
import { type Site, startSite } from './sites/site.js';
import { type Samples, stillInTheRace } from './statistics.js';
import { type Figures, figuresOf, Team, total } from './team.js';
import { LEASE } from './worker/contender.js';

/**
 * The cycles after which V8 has compiled a process's code, and bounds in ms for each contender. They
 * count for each task, because code that batches or pipelines runs once for many tasks.
 */
const WARM_UP = { cycles: 6_000, least: 350, most: 1_000 };

/** By contender, the figures of each round. */
type Rounds = Map<string, Figures[]>;

export interface Contest {
  readonly samples: Samples;
  /** The CPU time that contenders used out of turn, as a share of what they used in turn. */
  readonly disturbance: number;
}

export async function runContest(scenario: Scenario): Promise<Contest> {
  const samples: Samples = new Map(scenario.contenders.map((contender) => [contender, []]));
  const cpu = { inTurn: 0, outOfTurn: 0 };
  const site = await startSite(scenario);
  try {
    if (scenario.feature === 'list')
      await leaveLocks(site.setting.addresses[0] as Address, scenario.size);
    let contenders = scenario.contenders;
    for (let set = 0; set < scenario.sets; set++) {
      const rounds = await (scenario.feature === 'renewed'
        ? holdSideBySide(scenario, rotated(contenders, set))
        : takeTurns(scenario, contenders, site, set, cpu));
      for (const [contender, figures] of rounds) samples.get(contender)?.push(figures);
      contenders = stillInTheRace(contenders, samples, scenario.figures);
    }
  } finally {
    await site.stop();
  }
  return { samples, disturbance: cpu.inTurn && cpu.outOfTurn / cpu.inTurn };
}

/** So that nobody always goes first, or always follows the same contender. */
function rotated<T>(items: readonly T[], round: number): T[] {
  const first = Math.floor(round / 2) % items.length;
  const order = [...items.slice(first), ...items.slice(0, first)];
  return round % 2 ? order.reverse() : order;
}

/** Contenders take turns, so that a slow spell of the machine falls on all of them. */
async function takeTurns(
  scenario: Scenario,
  contenders: readonly string[],
  site: Site,
  set: number,
  cpu: { inTurn: number; outOfTurn: number },
): Promise<Rounds> {
  const teams = contenders.map((contender) => new Team(scenario, contender, site));
  const rounds: Rounds = new Map(contenders.map((contender) => [contender, []]));
  try {
    await Promise.all(teams.map(({ ready }) => ready));
    if (site.network) site.network.isSlow = false;
    await warmUp(scenario, teams);
    if (site.network) site.network.isSlow = true;
    for (let i = 0; i < scenario.rounds; i++) {
      const round = set * scenario.rounds + i;
      await site.tidy?.();
      for (const team of rotated(teams, round)) {
        const played = await team.play({ ms: scenario.ms, seed: `${round}` });
        rounds.get(team.contender)?.push(figuresOf(played));
        cpu.inTurn += total(played, 'cpu');
        cpu.outOfTurn += total(played, 'idleCpu');
      }
    }
    return rounds;
  } finally {
    await Promise.all(teams.map((team) => team.stop()));
  }
}

/** All at once, as a lone process leaves the cores half idle. In turns, to warm their edges too. */
async function warmUp({ processes, tasks }: Scenario, teams: Team[]): Promise<void> {
  const start = performance.now();
  const isBefore = (msEach: number): boolean => performance.now() - start < msEach * teams.length;
  const warm = async (team: Team): Promise<void> => {
    for (
      let [turn, cycles] = [0, 0];
      isBefore(cycles < WARM_UP.cycles ? WARM_UP.most : WARM_UP.least);
      turn++
    ) {
      const played = await team.play({ ms: 200, seed: `warm-up ${turn}`, isWarmUp: true });
      cycles += total(played, 'cycles') / (processes * tasks);
    }
  };
  await Promise.all(teams.map(warm));
}

/** A time in which a contender renews each lock a whole number of times. */
function wholePeriods(contender: string): number {
  if (isOurs(contender)) return LEASE;
  return /^redlock(\+|$)/.test(contender) ? LEASE - 500 : 0.8 * LEASE;
}

/**
 * Holders renew all the time, so they cannot take turns. They need little CPU, so they run at once,
 * each with a server of its own, and take their locks one after another to keep the renewals apart.
 */
async function holdSideBySide(scenario: Scenario, contenders: readonly string[]): Promise<Rounds> {
  const sites = await Promise.all(contenders.map(() => startSite(scenario)));
  const teams = contenders.map((contender, i) => new Team(scenario, contender, sites[i] as Site));
  const watch = async (team: Team, heap: number): Promise<[string, Figures[]]> => {
    const ms = wholePeriods(team.contender);
    // The first renewals are the warm-up.
    await sleep(ms);
    const played = await team.play({ ms, seed: '' });
    const figures = {
      'commands/s': (1000 * played.scripts) / ms,
      'CPU ms/s': (1000 * total(played, 'cpu')) / ms,
      'server ms/s': (1000 * played.serverCpu) / ms,
      'heap B/lock': heap / scenario.tasks,
    };
    return [team.contender, [figures]];
  };
  try {
    await Promise.all(teams.map(({ ready }) => ready));
    const watched: ReturnType<typeof watch>[] = [];
    for (const team of teams) {
      const taken = await team.play({ ms: 0, seed: '', isWarmUp: true });
      watched.push(watch(team, total(taken, 'heap')));
    }
    return new Map(await Promise.all(watched));
  } finally {
    await Promise.all(teams.map((team) => team.stop()));
    await Promise.all(sites.map((site) => site.stop()));
  }
}
