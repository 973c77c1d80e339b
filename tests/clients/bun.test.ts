import { expect, test } from 'vitest';
import { anywhere, onOneServer } from './guards';
import { execute } from './scene';

async function passesUnderBun(...args) {
  const program = `${__dirname}/programs/under-bun.ts`;
  const { stdout } = await execute(`${__dirname}/node_modules/.bin/bun`, [program, ...args]);
  expect(stdout).toBe('passed\n');
}

test('bun passes the conformance suite', () => passesUnderBun());

for (const name of Object.keys({ ...anywhere, ...onOneServer })) {
  test.concurrent(`bun ${name}`, () => passesUnderBun(name));
}
