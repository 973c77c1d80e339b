import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { limitTo } from '../src/limit.js';

test('requests beyond the limit start in the order that they came, also as more arrive', async () => {
  const inTurn = limitTo(3);
  const started = [];
  const requests = [];
  let [running, most] = [0, 0];
  for (let i = 0; i < 100; i++) {
    requests.push(
      inTurn(async () => {
        started.push(i);
        most = Math.max(most, ++running);
        await nextTurn();
        running--;
      }),
    );
    if (i % 10 === 9) await nextTurn();
  }
  await Promise.all(requests);
  expect(started).toEqual([...requests.keys()]);
  expect(most).toBe(3);
});
