import { expect, test } from 'vitest';
import { RATE } from '../src/scenario.js';
import { advantage, stillInTheRace } from '../src/statistics.js';

/** Takes each contender's values by set, then by round. */
const samplesOf = (figure, values) =>
  new Map(
    Object.entries(values).map(([contender, sets]) => [
      contender,
      sets.map((set) => set.map((value) => ({ [figure]: value }))),
    ]),
  );

test('neither a slow spell that falls on both nor one spoiled turn moves a ratio', () => {
  const samples = samplesOf(RATE, { lockline: [[200, 20, 1]], verrou: [[100, 10, 100]] });
  expect(advantage(samples, RATE, 'lockline', 'verrou').value).toBeCloseTo(2);
});

test('a shorter wait is an advantage above 1', () => {
  const samples = samplesOf('p99 ms', { lockline: [[10]], verrou: [[50]] });
  expect(advantage(samples, 'p99 ms', 'lockline', 'verrou').value).toBeCloseTo(5);
});

test("the interval is Student's over the sets, however well the rounds of a set agree", () => {
  const sets = (...logs) => logs.map((log) => Array(20).fill(Math.exp(log)));
  const samples = samplesOf(RATE, { lockline: sets(-0.1, 0, 0.1), verrou: sets(0, 0, 0) });
  const [low, high] = advantage(samples, RATE, 'lockline', 'verrou').interval;
  const margin = (4.303 * 0.1) / Math.sqrt(3);
  expect([Math.log(low), Math.log(high)]).toEqual([
    expect.closeTo(-margin),
    expect.closeTo(margin),
  ]);
});

test('a peer that is far behind is dropped, unless it leads at another figure', () => {
  const figures = (rate, p99) => [[{ [RATE]: rate, p99 }]];
  const samples = new Map([
    ['lockline', figures(1, 999)],
    ['fast', figures(100, 500)],
    ['close', figures(95, 500)],
    ['fair', figures(10, 50)],
    ['slow', figures(50, 500)],
  ]);
  const left = stillInTheRace([...samples.keys()], samples, [RATE, 'p99']);
  expect(left).toEqual(['lockline', 'fast', 'close', 'fair']);
});
