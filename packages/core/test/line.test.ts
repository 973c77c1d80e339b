import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FenceCounter, Line } from '../src/index';

const owner = { host: 'h', pid: 1 };
const ignore = () => {};

test('a line that goes through JSON between calls answers as one kept in memory', () => {
  const step = fc.record({
    call: fc.constantFrom('enter', 'enter', 'renew', 'leave'),
    id: fc.constantFrom('a', 'b', 'c', 'd', 'e'),
    limit: fc.constantFrom(1, 3, Infinity),
    lease: fc.integer({ min: 10, max: 500 }),
    options: fc.constantFrom({}, { queue: true }, { queue: true }, { from: 'a' }, { keepFor: 99 }),
    ms: fc.nat(60),
  });
  const property = fc.property(fc.array(step, { minLength: 50, maxLength: 80 }), (steps) => {
    const notices = [[], []];
    const kept = new Line(new FenceCounter(), (notice) => notices[0].push(notice));
    let row = JSON.stringify({ last: 0, line: kept.save() });
    let now = 1_000;
    for (const { call, id, limit, lease, options, ms } of steps) {
      now += ms;
      const { last, line } = JSON.parse(row);
      const fences = new FenceCounter(last);
      const loaded = Line.load(line, fences, (notice) => notices[1].push(notice));
      const ticket = call === 'leave' ? id : { name: 'n', id, limit, lease, weight: 1, owner };
      // A line in memory may ask for a recheck sooner than it needs to.
      const [expected, actual] = [kept, loaded].map((each) => {
        const answer = each[call](ticket, options, now);
        return answer.state ? { ...answer, recheckIn: 0 } : answer;
      });
      expect([actual, loaded.inspect(now)]).toEqual([expected, kept.inspect(now)]);
      row = JSON.stringify({ last: fences.last, line: loaded.save() });
    }
    expect(notices[1]).toEqual(notices[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

const holder = {
  id: 'a',
  weight: 1,
  limit: null,
  owner,
  serial: 7,
  fence: 9e15,
  since: 0,
  expiry: 5,
};

test('version 1 is read, and later fences rise above those in it', () => {
  const line = Line.load({ version: 1, tickets: [holder] }, new FenceCounter(), ignore);
  const reader = { name: 'n', id: 'b', lease: 10, weight: 1, limit: Infinity, owner };
  expect(line.enter(reader, { queue: false }, 1)).toMatchObject({ fence: 9e15 + 1 });
});

test.each([
  null,
  { version: 2, tickets: [] },
  { version: 1 },
  { version: 1, tickets: [null] },
  { version: 1, tickets: [{ ...holder, fence: '9' }] },
])('%o is refused, not taken for an empty line', (saved) => {
  expect(() => Line.load(saved, new FenceCounter(), ignore)).toThrow(/saved line/);
});
