import { isOurs, isPeer, parseContender, RATE, type Scenario } from '../scenario.js';
import type { Ratio } from '../statistics.js';
import { type Comparison, format, formatRatio, type Summary } from './summary.js';

export type Measured = Scenario & { readonly summary: Summary };

const HEADLINES = ['wide cycles/s', 'solo cycles/s', 'busy p99 ms', 'hot p99 ms', 'hot cycles/s'];

export function table([header = [], ...rows]: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  return [line(header), `|${'---|'.repeat(header.length)}`, ...rows.map(line)].join('\n');
}

function withBestPeer({ comparisons }: Summary, figure: string): Comparison | undefined {
  return comparisons.find((it) => it.figure === figure && isPeer(it.rival));
}

function markingLoss(ratio: Ratio): string {
  const isLoss = (ratio.interval?.[1] ?? ratio.value) < 1;
  return isLoss ? `**${formatRatio(ratio)}**` : formatRatio(ratio);
}

function cpuOf({ figures }: Summary, contender: string): string {
  const own = figures[contender] ?? {};
  return [own['Node µs'], own['server µs']].filter(Boolean).map(format).join(' + ');
}

/** A row for each figure and rival. Our contenders stand side by side in one cell. */
export function figureTable(group: Measured[], title: 'name' | 'load'): string {
  const rows = group.flatMap(({ figures, contenders, summary, ...scenario }) =>
    figures.flatMap((figure) => {
      const ours = contenders.filter(isOurs);
      const of = (contender: string): string => format(summary.figures[contender]?.[figure]);
      const start = [scenario[title], figure, ours.map(of).join(' / ')];
      const found = summary.comparisons.filter((it) => it.figure === figure);
      const cpu = (...all: string[]): string =>
        figure === figures[0]
          ? all
              .map((it) => cpuOf(summary, it))
              .filter(Boolean)
              .join('; ')
          : '';
      if (found.length === 0) return [[...start, '', '', cpu(`${ours[0]}`)]];
      return found.map(({ rival, ratios }) => [
        ...start,
        `${of(rival)}, ${rival}`,
        Object.values(ratios).map(markingLoss).join(' / '),
        cpu(`${ours[0]}`, rival),
      ]);
    }),
  );
  return table([['Scenario', 'Figure', 'Lockline', 'Beside', 'Advantage', 'CPU µs'], ...rows]);
}

const COLUMNS = {
  small: 'One task',
  far: 'One task, 1 ms each way',
  large: '256 tasks',
  huge: '2,560 tasks',
};

const VARIANTS: Record<string, string> = {
  options: ' with a label, a lease and a wait',
  listener: ' with a listener for events',
  opentelemetry: ' with OpenTelemetry',
  decorator: ' as a NestJS decorator',
};

/** A row for each feature and a column for each size. */
export function sizeTable(group: Measured[]): string {
  const rows = new Map<string, Record<string, string>>();
  for (const { name, load, contenders, summary } of group) {
    for (const ours of contenders.filter(isOurs)) {
      const put = (title: string, cell: string): void =>
        void rows.set(title, { ...rows.get(title), [`${name.split('-').at(-1)}`]: cell });
      const title = load + (VARIANTS[parseContender(ours).variant] ?? '');
      const [first, floor] = summary.comparisons.map(({ ratios }) =>
        markingLoss(ratios[ours] as Ratio),
      );
      put(title, [format(summary.figures[ours]?.[RATE]), first].filter(Boolean).join(': '));
      if (floor) put(`${title}, beside its floor`, floor);
    }
  }
  const sizes = Object.keys(COLUMNS);
  return table([
    ['', ...Object.values(COLUMNS)],
    ...[...rows].map(([title, cells]) => [title, ...sizes.map((size) => cells[size] ?? '')]),
  ]);
}

export function headlineTable(group: Measured[]): string {
  const rows = group.flatMap(({ name, load, figures, contenders, summary }) =>
    figures
      .filter((figure) => HEADLINES.includes(`${name} ${figure}`))
      .map((figure) => {
        const both = [contenders[0], withBestPeer(summary, figure)?.rival];
        return [load, figure, ...both.map((it) => format(summary.figures[`${it}`]?.[figure]))];
      }),
  );
  return table([['Load', 'Figure', 'Lockline', 'Best peer'], ...rows]);
}
