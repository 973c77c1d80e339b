import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@lockline/servers';
import type { Control, Fault } from './fault.js';
import type { FaultJob, Result, SoakJob } from './job.js';
import type { Verdict } from './stage.js';

const PAGE = join(__dirname, '../../../docs/fault-runs.md');

const FIGURES: Record<string, (verdict: Verdict) => unknown> = {
  Overlaps: ({ overlaps }) => overlaps,
  'Falling fences': ({ fallingFences }) => fallingFences,
  'Lost updates': ({ lostUpdates }) => lostUpdates,
  'Locks lost': ({ losses }) => losses,
  'Longest pause (s)': ({ longestPause }) => (longestPause / 1000).toFixed(1),
};

function figures(results: Result[]): string[] {
  return Object.values(FIGURES).map((figure) =>
    results.map(({ verdict }) => (verdict ? figure(verdict) : '?')).join(' / '),
  );
}

function remarks(results: Result[]): string {
  const each = results.map(({ remark, problems }) => (problems.length > 0 ? 'FAILED' : remark));
  return [...new Set(each)].join(' / ');
}

function nameOf({ store = {} }: Control): string {
  const options = Object.entries(store).map(([option, value]) => `\`${option}: ${value}\``);
  return options.join(', ');
}

const markdown = (header: string[], rows: unknown[][]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function faultTable(faults: Fault[], outcomes: [FaultJob, Result][]): string {
  const rows = faults.map(({ id, title, control }) => {
    const resultsOf = (isControl: boolean): Result[] =>
      outcomes
        .filter(([job]) => job.id === id && (job.mode === 'control') === isControl)
        .map(([, result]) => result);
    const [runs, controls] = [resultsOf(false), resultsOf(true)];
    const shown = control && controls.length > 0 ? `${nameOf(control)}: ${remarks(controls)}` : '';
    return [`\`${id}\``, title, ...figures(runs), remarks(runs), shown];
  });
  return markdown(['Run', 'Fault', ...Object.keys(FIGURES), 'Also seen', 'Control'], rows);
}

export function soakTable(outcomes: [SoakJob, Result][]): string {
  return markdown(
    [
      'Topology',
      'Minutes',
      'Faults',
      'Acquisitions',
      ...Object.keys(FIGURES),
      'Stale accesses refused',
    ],
    outcomes.map(([{ topology, ms }, result]) => [
      `\`${topology}\``,
      ms / 60_000,
      result.strikes,
      result.verdict?.holds.toLocaleString('en'),
      ...figures([result]),
      result.verdict?.refusedWrites,
    ]),
  );
}

/** Puts the table between `<!-- section -->` and the next `<!-- end -->`. */
export async function save(section: 'faults' | 'soak', table: string): Promise<void> {
  const server = await startServer();
  const version = await server.info('redis_version').finally(() => server.stop());
  const method = `Run with Redis ${version} on loopback, on ${availableParallelism()} cores.`;
  const [before, rest = ''] = readFileSync(PAGE, 'utf8').split(`<!-- ${section} -->`);
  const after = rest.slice(rest.indexOf('<!-- end -->'));
  writeFileSync(PAGE, `${before}<!-- ${section} -->\n\n${method}\n\n${table}\n\n${after}`);
}
