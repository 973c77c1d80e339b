import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// In a process of its own, because it replaces the global timers and clocks.
test('under seeded faults locks exclude, jobs run, busy means busy and nothing is stranded', () => {
  const entry = require.resolve('@lockline/simulation');
  const { stdout } = spawnSync(process.execPath, [entry, '800'], { encoding: 'utf8' });
  expect(stdout).toMatch(/^800 seeds, \d{4,} grants, 0 seeds with violations\n$/);
});
