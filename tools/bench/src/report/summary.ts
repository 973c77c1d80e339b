import { isFloor, isOurs, isPeer, type Scenario } from '../scenario.js';
import { advantage, type Ratio, ranked, type Samples, typical } from '../statistics.js';
import type { Figures } from '../team.js';

/** Lockline beside one other contender, on one figure. */
export interface Comparison {
  readonly figure: string;
  readonly rival: string;
  /** By each of our contenders. */
  readonly ratios: Record<string, Ratio>;
}

export interface Summary {
  /** By contender. */
  readonly figures: Record<string, Figures>;
  /** For each published figure: with the best peer, the best floor and any other checkout. */
  readonly comparisons: Comparison[];
}

const isOtherCheckout = (contender: string): boolean => contender.includes('@');

export function summarize({ figures, sets, contenders }: Scenario, samples: Samples): Summary {
  const typicalOf = (contender: string): Figures => {
    const names = Object.keys(samples.get(contender)?.[0]?.[0] ?? {});
    return Object.fromEntries(names.map((it) => [it, typical(samples, contender, it)]));
  };
  const finalists = contenders.filter((contender) => samples.get(contender)?.length === sets);
  const ours = contenders.filter((contender) => isOurs(contender) && !isOtherCheckout(contender));
  const comparisons = [isPeer, isFloor, isOtherCheckout].flatMap((isRival) =>
    figures.flatMap((figure) => {
      const [rival] = ranked(finalists.filter(isRival), samples, figure);
      if (!rival) return [];
      const ratios = ours.map((one) => [one, advantage(samples, figure, one, rival)]);
      return { figure, rival, ratios: Object.fromEntries(ratios) };
    }),
  );
  return { figures: Object.fromEntries(contenders.map((it) => [it, typicalOf(it)])), comparisons };
}

export function format(value: number | undefined): string {
  return value?.toLocaleString('en-US', { maximumSignificantDigits: 3 }) ?? '';
}

export function formatTimes(ratio: number): string {
  const digits = ratio >= 1 && ratio < 10 ? 3 : 2;
  return ratio.toLocaleString('en-US', {
    minimumSignificantDigits: digits,
    maximumSignificantDigits: digits,
  });
}

export function formatRatio({ value, interval }: Ratio): string {
  return `${formatTimes(value)}x${interval ? ` (${interval.map(formatTimes).join('–')})` : ''}`;
}

export function printSummary(title: string, { figures, comparisons }: Summary): void {
  const columns = [...new Set(Object.values(figures).flatMap(Object.keys))];
  const row = (label: string, cells: string[]): void =>
    console.log(label.padEnd(44) + cells.map((cell) => cell.padStart(12)).join(''));
  row(title, columns);
  for (const [contender, own] of Object.entries(figures)) {
    row(
      `  ${contender}`,
      columns.map((column) => format(own[column])),
    );
  }
  for (const { figure, rival, ratios } of comparisons) {
    const each = Object.entries(ratios).map(([ours, ratio]) => `${ours} ${formatRatio(ratio)}`);
    console.log(`  ${figure} against ${rival}: ${each.join(', ')}`);
  }
  console.log();
}
