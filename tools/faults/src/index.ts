import { parseArgs } from 'node:util';
import { CLIENTS } from '@lockline/clients';
import type { Fault } from './fault.js';
import type { FaultJob, Job, Result } from './job.js';
import { describe, runJobs } from './pool.js';
import { FAULTS } from './runs/index.js';
import { TOPOLOGIES } from './soak/sites.js';
import { faultTable, save, soakTable } from './tables.js';

/** Each run takes one of the 60 blocks of ports that all our tests share. */
const MOST_JOBS = 40;
const USAGE = `Usage: npm run faults -- [--quick | RUN...] [options]
       npm run faults -- --soak MINUTES [TOPOLOGY...] [options]
  --jobs N     how many run at once (default 16, at most ${MOST_JOBS})
  --save       write the table into docs/fault-runs.md; it needs every run, or every topology
A RUN also stands for the runs whose names begin with it and a hyphen.
Runs: ${FAULTS.map(({ id }) => id).join(', ')}
Topologies: ${TOPOLOGIES.join(', ')}`;

type Outcome = { table: string; results: [Job, Result][] };

function select(words: string[], known: string[]): string[] {
  const matches = (word: string, id: string): boolean => `${id}-`.startsWith(`${word}-`);
  const unknown = words.find((word) => !known.some((id) => matches(word, id)));
  if (unknown !== undefined) throw new Error(`Unknown: ${unknown}\n${USAGE}`);
  return known.filter((id) => words.length === 0 || words.some((word) => matches(word, id)));
}

async function runFaults(faults: Fault[], atOnce: number, isQuick = false): Promise<Outcome> {
  const jobsOf = (fault: Fault): FaultJob[] => {
    const { id, control, onlyClient } = fault;
    const modes: FaultJob['mode'][] = control ? ['current', 'control'] : ['current'];
    // The quick runs alternate between the clients.
    const index = faults.indexOf(fault) % CLIENTS.length;
    const redisClients = isQuick ? CLIENTS.slice(index, index + 1) : CLIENTS;
    const clients = onlyClient ? [onlyClient] : redisClients;
    return modes.flatMap((mode) => clients.map((client) => ({ id, client, mode })));
  };
  const ofKind = (...kinds: Fault['kind'][]): FaultJob[] =>
    faults.filter(({ kind }) => kinds.includes(kind)).flatMap(jobsOf);
  const results = [
    ...(await runJobs([...ofKind('long'), ...ofKind('quick', undefined)], atOnce)),
    ...(await runJobs(ofKind('precise'), Math.min(atOnce, CLIENTS.length))),
  ];
  return { table: faultTable(faults, results), results };
}

async function runSoak(topologies: string[], minutes: number, atOnce: number): Promise<Outcome> {
  const jobs = topologies.map((topology) => ({ topology, ms: minutes * 60_000 }));
  const results = await runJobs(jobs, atOnce);
  return { table: soakTable(results), results };
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      quick: { type: 'boolean' },
      soak: { type: 'string' },
      jobs: { type: 'string', default: '16' },
      save: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  const [atOnce, minutes] = [Number(values.jobs), Number(values.soak ?? 1)];
  const isPartial = values.quick || positionals.length > 0;
  const isValid = atOnce >= 1 && atOnce <= MOST_JOBS && minutes > 0 && !(values.save && isPartial);
  if (values.help || !isValid) throw new Error(USAGE);

  const wanted = select(positionals, values.soak ? TOPOLOGIES : FAULTS.map(({ id }) => id));
  const faults = FAULTS.filter(
    ({ id, kind }) => wanted.includes(id) && (!values.quick || kind === 'quick'),
  );
  const { table, results } = await (values.soak
    ? runSoak(wanted, minutes, atOnce)
    : runFaults(faults, atOnce, values.quick));
  console.log(`\n${table}\n`);
  if (values.save) await save(values.soak ? 'soak' : 'faults', table);

  const failed = results.filter(([, { problems }]) => problems.length > 0);
  for (const [job, { problems }] of failed) console.log(`${describe(job)}: ${problems.join('; ')}`);
  console.log(`${results.length - failed.length} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 || results.length === 0 ? 1 : 0;
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
