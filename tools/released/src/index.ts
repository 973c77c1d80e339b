import { join } from 'node:path';
import type { createLocker, quorumStore } from '@lockline/core';
import type { ioredisStore } from '@lockline/ioredis';
import type { nodeRedisStore } from '@lockline/node-redis';
import type { postgresStore } from '@lockline/postgres';
import { buildRelease, RELEASES } from './build.js';

/** The released code, under today's types. Use its stores only with its own `createLocker`. */
export interface Released {
  readonly createLocker: typeof createLocker;
  readonly quorumStore: typeof quorumStore;
  readonly ioredisStore: typeof ioredisStore;
  readonly nodeRedisStore: typeof nodeRedisStore;
  /** Not in 442775d. */
  readonly postgresStore: typeof postgresStore;
}

/** The first call in a checkout blocks for a moment while it builds the release. */
export function loadReleased(version: keyof typeof RELEASES = '442775d'): Released {
  const packages = buildRelease(RELEASES[version]);
  const core = require(join(packages, 'core'));
  return {
    createLocker: core.createLocker,
    quorumStore: core.quorumStore,
    ioredisStore: require(join(packages, 'ioredis')).ioredisStore,
    nodeRedisStore: require(join(packages, 'node-redis')).nodeRedisStore,
    postgresStore: (...args) => require(join(packages, 'postgres')).postgresStore(...args),
  };
}
