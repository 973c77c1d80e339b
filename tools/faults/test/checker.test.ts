import { startServer } from '@lockline/servers';
import { expect, onTestFinished, test } from 'vitest';
import { check, longestGap } from '../src/checker';
import { Resource } from '../src/resource';

const hold = (from, to, fence, more) => ({ name: 'a', limit: 1, from, to, fence, ...more });

test('the checker finds overlaps, falling fences, losses and the longest pause', () => {
  const holds = [
    hold(0, 10, 1),
    hold(9, 12, 2, { lost: true }),
    hold(50, 51, 2),
    hold(9, 12, 1, { name: 'b' }),
  ];
  expect(check(holds, 20)).toEqual({
    holds: 4,
    overlaps: 1,
    fallingFences: 1,
    losses: 1,
    longestPause: 30,
  });
  expect(
    check(
      [1, 2, 3].map((i) => hold(i, 10, i, { limit: 2 })),
      0,
    ).overlaps,
  ).toBe(1);
});

test('a gap in the traffic counts at the start, in the middle and at the end', () => {
  const holds = [hold(90, 91, 3), hold(5, 6, 1), hold(60, 61, 2)];
  expect(longestGap(holds, 10, 95)).toBe(50);
  expect(longestGap(holds, 50, 95)).toBe(30);
  expect(longestGap(holds, 10, 200)).toBe(110);
});

test('the resource refuses a stale fence and counts a lost update', async () => {
  const server = await startServer();
  const resource = new Resource(server.port);
  onTestFinished(() => server.stop());
  onTestFinished(() => resource.close());
  await Promise.all([resource.access('a', 5, 1), resource.access('a', 5, 1)]);
  expect(await resource.access('a', 4, 2)).toBe(null);
  expect(await resource.totals()).toEqual({ lostUpdates: 1, refusedWrites: 1 });
});
