import { execFileSync } from 'node:child_process';
import { binarySource } from './binary.js';
import { containerSource } from './container.js';
import { debianSource } from './debian.js';
import type { Source } from './instance.js';

function installedSource(): Source {
  const binary = process.env.LOCKLINE_REDIS_BINARY || 'redis-server';
  execFileSync(binary, ['--version'], { stdio: 'pipe' });
  return binarySource(binary);
}

const WAYS: Record<string, () => Source | Promise<Source>> = {
  binary: installedSource,
  testcontainers: containerSource,
  debian: debianSource,
};

const ADVICE =
  'No way to run Redis. Install redis-server 6.2 or later (apt-get install redis-server, ' +
  'brew install redis)';

let source: Promise<Source> | undefined;
let hostSource: Promise<Source> | undefined;

/** The first way to run Redis that works here, or the one that LOCKLINE_REDIS_SOURCE names. */
export function findSource(): Promise<Source> {
  source ??= firstThatWorks('REDIS', WAYS, `${ADVICE} or start Docker.`);
  return source;
}

/** For a server that uses this machine's files, which a container cannot see. */
export function findHostSource(): Promise<Source> {
  const inPlaceOfContainers = (): Source => {
    try {
      return installedSource();
    } catch {
      return debianSource();
    }
  };
  const ways = { ...WAYS, testcontainers: inPlaceOfContainers };
  hostSource ??= firstThatWorks('REDIS', ways, `${ADVICE}. This server cannot run in Docker.`);
  return hostSource;
}

export async function firstThatWorks<T>(
  product: 'REDIS' | 'POSTGRES',
  ways: Record<string, () => T | Promise<T>>,
  advice: string,
): Promise<T> {
  const variable = `LOCKLINE_${product}_SOURCE`;
  const forced = process.env[variable] || (process.env[`LOCKLINE_${product}_BINARY`] && 'binary');
  if (forced && !Object.hasOwn(ways, forced)) {
    throw new Error(`${variable} must be one of ${Object.keys(ways).join(', ')}`);
  }
  const failures: string[] = [];
  for (const [name, find] of Object.entries(ways)) {
    if (forced && name !== forced) continue;
    try {
      return await find();
    } catch (error) {
      failures.push(`  ${name}: ${(error as Error).message.split('\n')[0]}`);
    }
  }
  throw new Error(`${advice}\n${failures.join('\n')}`);
}
