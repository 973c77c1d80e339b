import assert from 'node:assert/strict';
import type { Feature, LockStore } from '@lockline/core';
import { type Case, Context } from './context.js';
import { flightCases } from './flight-cases.js';
import { kindCases } from './kind-cases.js';
import { lockCases } from './lock-cases.js';
import { operatingCases } from './operating-cases.js';
import { refusals } from './refusals.js';
import { storeCases } from './store-cases.js';

export type { Feature };

export interface ConformanceOptions {
  /**
   * Exactly the features that the store lacks. Their tests are then left out of the list. Without
   * this option they stay in it, and check that the feature is refused.
   */
  without?: readonly Feature[];
}

export interface ConformanceTest {
  readonly name: string;
  /** Rejects if the store fails. Tests use real time, and may run side by side. */
  run(): Promise<void>;
}

/**
 * The suite, for any test runner. All the stores that `createStore` returns must see the same
 * locks, as those of separate processes would.
 */
export function conformanceTests(
  createStore: () => LockStore,
  { without }: ConformanceOptions = {},
): ConformanceTest[] {
  const all = [...storeCases, ...lockCases, ...kindCases, ...operatingCases, ...flightCases];
  const cases = without ? casesWithout(all, without) : all.map(orRefused);
  return cases.map(({ name, run }) => ({
    name,
    async run(): Promise<void> {
      const context = new Context(createStore);
      try {
        await run(context);
      } finally {
        await context.close();
      }
    },
  }));
}

/** The store's features are read as each test runs, because its client may not exist before. */
function orRefused({ name, needs, run }: Case): Case {
  if (!needs) return { name, run };
  return {
    name: `${name} (refused if the store lacks ${needs.join(' or ')})`,
    run(t) {
      const missing = needs.find((feature) => !t.store.features?.includes(feature));
      return missing ? refusals[missing](t) : run(t);
    },
  };
}

function casesWithout(all: Case[], without: readonly Feature[]): Case[] {
  const expected = Object.keys(refusals).filter((feature) => !without.includes(feature as Feature));
  return [
    {
      name: 'the store declares every feature that it is tested for, and no other',
      run: async (t) => assert.deepEqual(new Set(t.store.features), new Set(expected)),
    },
    ...all.filter(({ needs = [] }) => !needs.some((feature) => without.includes(feature))),
    ...without.map((feature) => ({ name: `'${feature}' is refused`, run: refusals[feature] })),
  ];
}
