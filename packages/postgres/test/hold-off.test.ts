import { expect, test } from 'vitest';
import { findDataLoss } from '../src/table/hold-off';

const NOW = 900;
const [FIRST, SECOND] = ['00000001', '00000002'];
const ROW = { createdAt: 100, holdOffStart: 0, recordedClock: 400, timeline: FIRST, tableOid: '7' };
const KNOWN = { ...ROW, verifiedAt: 500 };

test.each([
  ['a first use', undefined, undefined, {}, 0],
  ['a first use of a promoted server', undefined, undefined, { timeline: SECOND }, NOW],
  ['an unchanged row', ROW, KNOWN, {}, 0],
  ['a row of an older version', { ...ROW, createdAt: 0, tableOid: '' }, undefined, {}, 0],
  ['an unreadable timeline', ROW, KNOWN, { timeline: '' }, 0],
  ['a missing row', undefined, KNOWN, {}, NOW],
  ['a promotion', ROW, undefined, { timeline: SECOND }, NOW],
  ['a copy of the table', ROW, undefined, { tableOid: '8' }, NOW],
  ['a failback', ROW, { ...KNOWN, timeline: SECOND }, {}, NOW],
  ['an older recorded clock', { ...ROW, recordedClock: 300 }, KNOWN, {}, NOW],
  ['a lost hold-off', ROW, { ...KNOWN, holdOffStart: 450 }, {}, NOW],
  ['a row that a new process inserted', { ...ROW, createdAt: 600 }, KNOWN, {}, 600],
  ['a row that an older version inserted', { ...ROW, createdAt: 0 }, KNOWN, {}, NOW],
  ['a loss that is already recorded', { ...ROW, createdAt: 600, holdOffStart: 600 }, KNOWN, {}, 0],
])('findDataLoss dates %s', (_title, stored, known, overrides, expected) => {
  const current = { now: NOW, timeline: FIRST, tableOid: '7', ...overrides };
  expect(findDataLoss({ stored, known, current })).toBe(expected);
});
