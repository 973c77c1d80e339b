/*
 * A process keeps its luck with the compiler for life, so its rounds are not independent samples.
 * Sets are. A set counts as the median of its rounds, and intervals come from how the sets differ.
 */
import { isFloor, isOurs, isPeer, RATE } from './scenario.js';
import type { Figures } from './team.js';

/** By contender, then by set, then by round. One that was dropped has only the first sets. */
export type Samples = Map<string, Figures[][]>;

/** Above 1 is better, whatever the figure. */
export interface Ratio {
  readonly value: number;
  /** At 95%. One set gives none. */
  readonly interval?: readonly [number, number];
}

/** Student's t at 95%, from 2 sets on. */
const T = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2];
/** A peer is dropped when it is this far behind the best, or behind this many others. */
const [FAR_BEHIND, FINALISTS] = [0.85, 2];

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

function logs(samples: Samples, contender: string, figure: string): number[][] {
  return (samples.get(contender) ?? []).map((set) => set.map((it) => Math.log(Number(it[figure]))));
}

export function typical(samples: Samples, contender: string, figure: string): number {
  return Math.exp(mean(logs(samples, contender, figure).map(median)));
}

/** How many times better `contender` is than `other`, from the rounds that both ran in. */
export function advantage(
  samples: Samples,
  figure: string,
  contender: string,
  other: string,
): Ratio {
  const sign = figure === RATE ? 1 : -1;
  const theirs = logs(samples, other, figure);
  const sets = logs(samples, contender, figure)
    .slice(0, theirs.length)
    .map((set, i) => median(set.map((ours, round) => sign * (ours - Number(theirs[i]?.[round])))));
  const centre = mean(sets);
  if (sets.length < 2) return { value: Math.exp(centre) };
  const error = Math.sqrt(mean(sets.map((set) => (set - centre) ** 2)) / (sets.length - 1));
  const margin = error * Number(T[sets.length - 2] ?? T.at(-1));
  return {
    value: Math.exp(centre),
    interval: [Math.exp(centre - margin), Math.exp(centre + margin)],
  };
}

/** The best first. */
export function ranked(contenders: readonly string[], samples: Samples, figure: string): string[] {
  return contenders.toSorted((a, b) => advantage(samples, figure, b, a).value - 1);
}

/** Ours, the best floor, and each peer that may yet be the best at one of these figures. */
export function stillInTheRace(
  contenders: readonly string[],
  samples: Samples,
  figures: readonly string[],
): string[] {
  const leaders = figures.flatMap((figure) => {
    const peers = ranked(contenders.filter(isPeer), samples, figure).slice(0, FINALISTS);
    return [
      ...peers.filter((it) => advantage(samples, figure, it, `${peers[0]}`).value > FAR_BEHIND),
      ranked(contenders.filter(isFloor), samples, figure)[0],
    ];
  });
  return contenders.filter((contender) => isOurs(contender) || leaders.includes(contender));
}
