import { defineConfig } from 'vitest/config';

const STRESS_TESTS = 'tests/stress/*.test.ts';

const common = {
  // The packages are loaded as built, so that there is one copy of each class.
  server: { deps: { external: [/\/dist\//] } },
  testTimeout: 60_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    globalSetup: 'tools/build-before-tests.mjs',
    reporters: ['dot', ['json', { outputFile: '.vitest/report.json' }]],
    projects: [
      {
        extends: false,
        test: {
          ...common,
          name: 'main',
          include: ['{packages,examples,tests,tools}/**/*.test.ts'],
          exclude: ['**/node_modules/**', STRESS_TESTS],
          // More than the cores, because most tests wait for a server or a lease.
          maxWorkers: 8,
          maxConcurrency: 10,
        },
      },
      {
        extends: false,
        test: {
          ...common,
          name: 'stress',
          include: [STRESS_TESTS],
          // Each story can use a whole core, and would starve the leases of the other tests.
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
          maxConcurrency: 2,
        },
      },
    ],
  },
});
