/* Keeps the latest figures in docs/, and draws the tables and the chart from them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@lockline/servers';
import { isPeer, type Scenario } from '../scenario.js';
import { GROUPS } from '../scenarios.js';
import { drawChart } from './chart.js';
import type { Summary } from './summary.js';
import { figureTable, headlineTable, type Measured, sizeTable, table } from './tables.js';

const ROOT = join(__dirname, '../../../..');
const DATA = join(ROOT, 'docs/benchmarks.json');

export interface Results {
  scenarios?: Record<string, Summary>;
  growth?: string[][];
}

/** Replaces the figures that were measured, and keeps the others. */
export async function saveResults(measured: Results): Promise<void> {
  const earlier: Results = JSON.parse(readFileSync(DATA, 'utf8'));
  const scenarios = { ...earlier.scenarios, ...measured.scenarios };
  const growth = measured.growth ?? earlier.growth ?? [];
  const withResults = (group: Scenario[]): Measured[] =>
    group.flatMap((scenario) => {
      const summary = scenarios[scenario.name];
      return summary ? { ...scenario, summary } : [];
    });
  const main = withResults(GROUPS.main);
  const bars = main.flatMap(({ name, summary }) =>
    summary.comparisons
      .filter(({ rival }) => isPeer(rival))
      .map((it) => ({ ...it, scenario: name })),
  );

  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(4)) : value;
  writeFileSync(DATA, `${JSON.stringify({ scenarios, growth }, rounded)}\n`);
  writeFileSync(join(ROOT, 'docs/benchmarks.svg'), drawChart(bars));
  fill('docs/benchmarks.md', {
    main: figureTable(main, 'name'),
    features: sizeTable(withResults(GROUPS.features)),
    setups: sizeTable(withResults(GROUPS.setups)),
    jobs: figureTable(withResults(GROUPS.jobs), 'load'),
    postgres: figureTable(withResults(GROUPS.postgres), 'name'),
    machine: await describeMachine(),
    loads: table([['Scenario', 'Load'], ...GROUPS.main.map(({ name, load }) => [name, load])]),
    growth: table(growth),
  });
  fill('README.md', { headlines: headlineTable(main) });
}

async function describeMachine(): Promise<string> {
  const server = await startServer();
  const redis = await server.info('redis_version');
  await server.stop();
  const hardware = `${availableParallelism()} cores of an ${cpus()[0]?.model}`;
  return `Measured on ${hardware}, with Node ${process.versions.node} and Redis ${redis} on loopback.`;
}

/** Rewrites what stands between `<!-- name -->` and `<!-- end -->`. */
function fill(page: string, sections: Record<string, string>): void {
  const path = join(ROOT, page);
  const text = readFileSync(path, 'utf8').replace(
    /<!-- (\w+) -->.*?<!-- end -->/gs,
    (_, name: string) => `<!-- ${name} -->\n\n${sections[name]}\n\n<!-- end -->`,
  );
  writeFileSync(path, text);
}
