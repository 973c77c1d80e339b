import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { delay, setUp } from './helpers';

// On real timers: fake ones do not carry async context as Node's do.
const request = new AsyncLocalStorage();
const CHANNELS = ['waiting', 'acquired', 'timed-out', 'released', 'lost'].map(
  (type) => `lockline:${type}`,
);

/** Each request queues, and then finishes, times out or loses the lock. */
async function serve(locks, seen) {
  const requests = Array.from({ length: 9 }, (_, i) => {
    const label = `request ${i}`;
    const options = { label, ...[{}, { wait: 1 }, { maxHold: 5 }][i % 3] };
    const work = () => delay(10);
    return request.run(label, () => locks.withLock('a', options, work).catch(() => {}));
  });
  await Promise.all(requests);
  expect(new Set(seen.map(([type]) => type)).size).toBe(CHANNELS.length);
  expect(seen.filter(([, label, context]) => label !== context)).toEqual([]);
}

test("each log line runs in its own caller's context", async () => {
  const seen = [];
  const log = ({ label }, message) => seen.push([message, label, request.getStore()]);
  await serve(setUp({ logger: { info: log, warn: log } }).locks, seen);
});

test("each event runs in its own caller's context", async () => {
  const seen = [];
  const record = ({ label }, channel) => seen.push([channel, label, request.getStore()]);
  for (const channel of CHANNELS) subscribe(channel, record);
  await serve(setUp().locks, seen);
  for (const channel of CHANNELS) unsubscribe(channel, record);
});

test.each([
  ['withLock', (locks, work) => locks.withLock('a', work)],
  ['several names', (locks, work) => locks.withLock(['a', 'b'], work)],
  ['re-entry', (locks, work) => locks.withLock('a', { reentrant: true }, work)],
  ['lead', (locks, work) => locks.lead('a', work)],
])("an abort listener under %s runs in the holder's context", async (_, run) => {
  const { locks } = setUp();
  let context;
  const work = ({ signal }) => {
    signal.addEventListener('abort', () => {
      context = request.getStore();
    });
    return once(signal, 'abort');
  };
  request.run('holder', () => run(locks, work)).catch(() => {});
  await delay(1);
  await request.run('closer', () => locks.close());
  expect(context).toBe('holder');
});
