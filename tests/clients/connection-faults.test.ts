import { describe, expect, test } from 'vitest';
import { bunFaults, connectionFaults } from './connection-faults';
import { execute, play } from './scene';

describe.concurrent.each(['ioredis', 'node-redis', 'glide'])('%s', (client) => {
  for (const [name, scenario] of Object.entries(connectionFaults)) {
    test(name, () => play(scenario, client));
  }
});

test.concurrent.each(Object.keys({ ...connectionFaults, ...bunFaults }))('bun %s', async (name) => {
  const program = `${__dirname}/programs/under-bun.ts`;
  const { stdout } = await execute(`${__dirname}/node_modules/.bin/bun`, [program, name]);
  expect(stdout).toBe('passed\n');
});
