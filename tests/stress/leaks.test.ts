import { describe, test } from 'vitest';
import { BACKENDS, FAKE, play, TIMEOUT } from './helpers';

describe.for([
  ['finished calls of every kind and outcome', 'finished calls'],
  ['a store and a locker for each request, never closed,', 'a locker for each request'],
])('%s leave nothing on signals, on the client or in the heap', ([, story]) => {
  test.concurrent.for(BACKENDS)('on %s', { timeout: TIMEOUT }, ([, place], context) =>
    play(context, 'leaks', { ...place, story }),
  );
});

test('a call for many names retries in bounded memory', { timeout: TIMEOUT }, (context) =>
  play(context, 'retries', { client: FAKE, story: 'retries' }),
);
