import { expect, test } from 'vitest';
import { HoldOff } from '../src/continuity/hold-off';

const HOUR = 3_600_000;
const NOTHING = {
  wasPromoted: false,
  startedAgo: HOUR,
  firstSeenAgo: 0,
  predecessorSeenAgo: Infinity,
};

test.each([
  ['a server that has long been up', {}, -Infinity, 0],
  ['a server that has just started', { startedAgo: 0 }, -Infinity, 1_000],
  ['the same, when others have waited', { startedAgo: 2_000, firstSeenAgo: 1_500 }, -Infinity, 0],
  ['a restart just now', { startedAgo: 2_000, predecessorSeenAgo: 5_000 }, 12_000, 1_000],
  ['a restart long ago', { startedAgo: 20_000, predecessorSeenAgo: HOUR }, -6_000, 1_000],
  ['a switch to a server that was already up', { predecessorSeenAgo: 3_000 }, 14_000, 1_000],
  ['a promotion that nobody has recorded', { wasPromoted: true }, 14_000, 0],
  ['a promotion recorded long ago', { wasPromoted: true, firstSeenAgo: 60_000 }, -46_000, 0],
])('%s leaves this much of the hold-off and the grace', (_, evidence, left, grace) => {
  const holdOff = new HoldOff(undefined);
  const all = { ...NOTHING, ...evidence };
  expect([holdOff.left(all), holdOff.graceLeft(all)]).toEqual([left, grace]);
});

test('a hold-off that is set is the same for every lease, and 0 has no grace', () => {
  expect([new HoldOff(60_000).longerFor(HOUR), new HoldOff(500).longerFor(20_000)]).toEqual([0, 0]);
  expect(new HoldOff(0).graceLeft({ ...NOTHING, startedAgo: 0 })).toBe(0);
});

test('only a lease that the hold-off covers can do without a round of its own', () => {
  const outlasts = (configured, lease) => new HoldOff(configured).isOutlastedBy(lease);
  expect([outlasts(undefined, 10_000), outlasts(undefined, 10_001)]).toEqual([false, true]);
  expect([outlasts(5_000, 10_000), outlasts(60_000, 20_000)]).toEqual([true, true]);
});
