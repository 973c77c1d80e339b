import { parseArgs } from 'node:util';
import { runContest } from './contest.js';
import { measureGrowth } from './growth.js';
import { saveResults } from './report/results.js';
import { format, printSummary, summarize } from './report/summary.js';
import { isOurs, type Pace, type Scenario } from './scenario.js';
import { GROUPS } from './scenarios.js';

const ALL = Object.values(GROUPS).flat();
const PARTS = [...Object.keys(GROUPS), 'growth'];
const USAGE = `Usage: npm run bench -- [all | ${PARTS.join(' | ')} | SCENARIO]... [options]
  --sets N          times that each contender starts in new processes
  --rounds N        turns of each contender in a set
  --ms N            length of a turn
  --only PATTERN    only the contenders that match
  --against FOLDER  also run Lockline from that built checkout; this one's own folder shows the noise
  --save            record the results in docs/ and redraw the tables and chart
Scenarios: ${ALL.map(({ name }) => name).join(', ')}`;

function select(word: string): Scenario[] {
  const found =
    new Map(Object.entries(GROUPS)).get(word) ??
    ALL.filter(({ name }) => `${name}-`.startsWith(`${word}-`));
  if (found.length === 0) throw new Error(`No scenario '${word}'\n${USAGE}`);
  return found;
}

function paceIn(values: Partial<Record<keyof Pace, string>>): Partial<Pace> {
  const given = (['sets', 'rounds', 'ms'] as const).filter((key) => key in values);
  const wrong = given.find((key) => !/^[1-9]\d*$/.test(`${values[key]}`));
  if (wrong) throw new Error(`--${wrong} must be a whole number above 0`);
  return Object.fromEntries(given.map((key) => [key, Number(values[key])]));
}

function contendersOf(scenario: Scenario, only = '', against?: string): string[] {
  const chosen = scenario.contenders.filter((name) => new RegExp(only).test(name));
  if (chosen.length === 0) {
    throw new Error(`--only matches none of ${scenario.contenders.join(', ')}`);
  }
  const ours = chosen.find(isOurs);
  return ours && against ? [...chosen, `${ours}@${against}`] : chosen;
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      sets: text,
      rounds: text,
      ms: text,
      only: text,
      against: text,
      save: flag,
      help: flag,
    },
  });
  if (values.help) return console.log(USAGE);
  const { only, against, save } = values;
  if (save && (only || against)) throw new Error('--save does not go with --only or --against');
  const asked = positionals.length > 0 ? positionals : ['main'];
  const words = asked.includes('all') ? PARTS : asked;
  const scenarios = words
    .filter((word) => word !== 'growth')
    .flatMap(select)
    .map((it) => ({ ...it, ...paceIn(values), contenders: contendersOf(it, only, against) }));

  for (const scenario of scenarios) {
    const start = performance.now();
    const { samples, disturbance } = await runContest(scenario);
    const summary = summarize(scenario, samples);
    const seconds = Math.round((performance.now() - start) / 1000);
    printSummary(
      `${scenario.name} (${seconds} s, ${format(100 * disturbance)}% out of turn)`,
      summary,
    );
    if (save) await saveResults({ scenarios: { [scenario.name]: summary } });
  }
  if (words.includes('growth')) {
    const growth = await measureGrowth();
    if (save) await saveResults({ growth });
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
