/* The suite on each supported server. It holds both majors of each client itself. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from '@lockline/servers';
import { ROOT, run, Steps } from './shell.js';

const SERVERS = ['redis-server=6.2', 'redis-server=7', 'redis-server=8', 'valkey-server=9'];

/** Installs a conda-forge package into the cache, once, and returns the folder of its programs. */
function install(spec: string): string {
  const prefix = join(CACHE, spec.replace('=', '-'));
  if (!existsSync(join(prefix, 'bin'))) {
    const create = ['micromamba', 'create', '-y', '-p', prefix, '-c', 'conda-forge', spec];
    run(ROOT, create, { MAMBA_ROOT_PREFIX: join(CACHE, 'mamba') });
  }
  return join(prefix, 'bin');
}

const steps = new Steps();
const only = new RegExp(process.argv[2] ?? '');
for (const server of SERVERS.filter((server) => only.test(server))) {
  steps.run(server, () => {
    const binary = join(install(server), server.split('=')[0] as string);
    const env = { LOCKLINE_REDIS_SOURCE: 'binary', LOCKLINE_REDIS_BINARY: binary, NO_COLOR: '1' };
    const vitest = [
      'node_modules/vitest/vitest.mjs',
      'run',
      '--project=main',
      '--exclude=tests/postgres/**',
    ];
    const output = run(ROOT, ['node', ...vitest], env);
    const version = /v=(\S+)/.exec(run(ROOT, [binary, '--version']))?.[1];
    return `${version}, ${/Tests +(.*)/.exec(output)?.[1]}`;
  });
}
steps.end();
