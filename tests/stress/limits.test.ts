import { describe, test } from 'vitest';
import { BACKENDS, IS_FULL_MATRIX, play, TIMEOUT } from './helpers';

const SINGLE_STORE_COUNT = 3;
const LOSSES = ['force', 'maxHold', 'the end of a fixed lease', 'an outage', 'close()'];

describe.for([
  ['a lock is granted, shown, extended and passed on', 'success'],
  ...LOSSES.map((story) => [`the holder hears of ${story}, and the lock passes on`, story]),
])('at every stated limit, %s', ([, story]) => {
  // Outside the full matrix, the stories of a loss rotate through the stores before the quorum.
  const backends =
    story === 'success' || IS_FULL_MATRIX
      ? BACKENDS
      : [BACKENDS[(LOSSES.indexOf(story) + 1) % SINGLE_STORE_COUNT]];
  test.concurrent.for(backends)('on %s', { timeout: TIMEOUT }, ([, backend], context) =>
    play(context, 'limits', { ...backend, story }),
  );
});
