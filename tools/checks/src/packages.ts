/* Installs the packages outside the checkout, in each way that a user can, and takes a lock. */
import assert from 'node:assert/strict';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startServer } from '@lockline/servers';
import { CLIENT_USES, type ClientUse, PG_USE } from './client-uses.js';
import { INTEGRATION_USES } from './integration-uses.js';
import { ROOT, run, Steps } from './shell.js';

const program = (use: ClientUse): string => `${use.imports}
import { ${use.store} as store } from '@lockline/${use.adapter}';
import { createLocker, LockTimeoutError } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
async function main(): Promise<void> {
  const url = process.env.REDIS_URL as string;
  ${use.connect}
  for (const locks of [createLocker(store(${use.storeArguments ?? 'redis'})), createLocker(memoryStore())]) {
    await using lock = await locks.acquire('installed');
    const busy = await locks.acquire('installed', { wait: 0 }).catch((error: unknown) => error);
    console.log(lock.held, busy instanceof LockTimeoutError);
  }
  await redis.${use.close ?? 'quit'}();
}
void main();
`;

/** The same program for someone who installed the repository from git. */
const asOnePackage = (source: string): string =>
  source.replace('@lockline/core', 'lockline').replaceAll('@lockline/', 'lockline/');

const folder = mkdtempSync(join(tmpdir(), 'lockline-packages-'));
const tool = (name: string): string => join(__dirname, '../node_modules/.bin', name);
const tarball = (name: string): string =>
  join(
    folder,
    readdirSync(folder).find((file) => new RegExp(`^lockline-${name}-\\d`).test(file)) ?? name,
  );

/** An npm that is started from pnpm must not take itself for pnpm. */
const asUser = Object.fromEntries(
  Object.keys(process.env)
    .filter((key) => /^p?npm_/i.test(key))
    .map((key) => [key, undefined]),
);

/** With --quick, only the latest ioredis, node-redis and pg are installed, and nothing from git. */
const isQuick = process.argv.includes('--quick');
const QUICK_SPECS = ['ioredis@6', 'redis@6'];

const STALE = 'left over from an earlier build';

/** Leaves `dist` as if one source had been deleted since the last build, and another edited. */
function spoilBuild(name: string): void {
  for (const file of ['deleted.js', 'index.js']) {
    appendFileSync(join(ROOT, 'packages', name, 'dist', file), `// ${STALE}\n`);
  }
}

function install(name: string, packages: string[]): string {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  run(
    project,
    ['npm', 'install', '--no-audit', '--no-fund', '@types/node@26', ...packages],
    asUser,
  );
  return project;
}

interface UseOptions {
  readonly url?: string;
  readonly onBun?: boolean;
  readonly output?: string;
  readonly tscFlags?: string[];
}

/** Compiles the program as CommonJS and as an ES module, and runs both. */
function use(project: string, source: string, options: UseOptions): void {
  const { url, onBun, output = 'true true\ntrue true\n', tscFlags = [] } = options;
  const tsc = [
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--target',
    'es2022',
    '--module',
    'node16',
    '--types',
    // Bun's own types do not compile on their own against every version of Node's.
    ...(onBun ? ['bun-types', '--skipLibCheck'] : ['node']),
    ...tscFlags,
  ];
  for (const file of ['use.cts', 'use.mts']) writeFileSync(join(project, file), source);
  run(project, [...tsc, 'use.cts', 'use.mts']);
  run(project, [
    ...tsc,
    '--module',
    'preserve',
    '--moduleResolution',
    'bundler',
    '--noEmit',
    'use.mts',
  ]);
  for (const file of ['use.cjs', 'use.mjs']) {
    assert.equal(run(project, [onBun ? tool('bun') : 'node', file], { REDIS_URL: url }), output);
  }
}

function checkGitInstall(url: string, postgresUrl: string): void {
  const clients = CLIENT_USES.filter(({ isAlias }) => !isAlias);
  const latest = [
    ...clients.flatMap(({ specs }) => specs.slice(-1)),
    ...INTEGRATION_USES.flatMap(({ specSets }) => specSets.at(-1) ?? []),
  ];
  const project = install('git', [`git+file://${ROOT}`, ...latest, ...PG_USE.specs]);
  for (const client of [...clients, PG_USE]) {
    use(project, asOnePackage(program(client)), {
      url: client === PG_USE ? postgresUrl : url,
      onBun: client.adapter === 'bun',
    });
  }
  for (const integration of INTEGRATION_USES) {
    use(project, asOnePackage(integration.source), integration);
  }
}

async function main(): Promise<void> {
  const steps = new Steps();
  const server = await startServer();
  const { url } = server;
  const names = readdirSync(join(ROOT, 'packages'));
  for (const name of names) spoilBuild(name);
  run(ROOT, ['pnpm', '--filter', './packages/*', 'pack', '--pack-destination', folder]);
  for (const name of names) {
    steps.run(`${name} is packed with no stale file`, () => {
      assert.ok(!run(folder, ['tar', '-xOf', tarball(name)]).includes(STALE));
    });
    steps.run(`${name} passes publint and attw, and has its README and licence`, () => {
      run(folder, [tool('publint'), 'run', '--strict', tarball(name)]);
      run(folder, [
        tool('attw'),
        tarball(name),
        '--profile',
        name === 'cli' ? 'esm-only' : 'node16',
      ]);
      assert.match(run(folder, ['tar', '-tf', tarball(name)]), /^(?=.*README\.md)(?=.*LICENSE)/s);
    });
  }
  for (const client of CLIENT_USES) {
    for (const spec of client.specs.filter((spec) => !isQuick || QUICK_SPECS.includes(spec))) {
      steps.run(`tarballs with only ${spec}`, () => {
        const packages = ['core', 'memory', 'redis-store', client.adapter].map(tarball);
        const project = install(spec.replace(/\W/g, '-'), [...packages, spec]);
        const unused = ['ioredis', 'iovalkey', 'redis'].filter(
          (name) => !spec.startsWith(`${name}@`),
        );
        assert.deepEqual(
          unused.filter((name) => existsSync(join(project, 'node_modules', name))),
          [],
        );
        use(project, program(client), { url, onBun: client.adapter === 'bun' });
      });
    }
  }
  const postgres = await startPostgres();
  steps.run('tarballs with only pg@8', () => {
    const packages = ['core', 'memory', 'postgres'].map(tarball);
    use(install('pg', [...packages, ...PG_USE.specs]), program(PG_USE), { url: postgres.url });
  });
  for (const integration of isQuick ? [] : INTEGRATION_USES) {
    for (const [i, specs] of integration.specSets.entries()) {
      steps.run(`tarballs with ${specs[0]}`, () => {
        const packages = ['core', 'memory', integration.name].map(tarball);
        const project = install(`${integration.name}-${i}`, [...packages, ...specs]);
        use(project, integration.source, integration);
      });
    }
  }
  steps.run('the command line from tarballs', () => {
    const project = install(
      'cli',
      ['core', 'redis-store', 'ioredis', 'postgres', 'cli'].map(tarball),
    );
    const command = [
      'node_modules/.bin/lockline',
      'run',
      '--url',
      url,
      'job',
      '--',
      'printenv',
      'LOCKLINE_FENCE',
    ];
    assert.match(run(project, command), /^\d{16}\n$/);
  });
  if (!isQuick)
    steps.run('the last commit, installed from git', () => checkGitInstall(url, postgres.url));
  await Promise.all([server.stop(), postgres.stop()]);
  rmSync(folder, { recursive: true });
  steps.end();
}

void main();
