/* Format 1, written out byte by byte. Every later version must still pass these. */
import { expect, test } from 'vitest';
import { newServer, open, STATE_KEY } from './helpers';

const doubles = (...values) => Buffer.from(Float64Array.from(values).buffer);
const texts = (...values) => Buffer.from(values.map((value) => `${value}\0`).join(''));
const record = (tag, ...parts) => Buffer.concat([Buffer.from(tag), ...parts]);
const OWNER = '{"host":"old","pid":1,"label":"v1"}';
const FENCE = 4e15;
/** Each script moves the stored fence on by at least one. */
const JUST_ABOVE_FENCE = expect.toSatisfy((fence) => fence > FENCE && fence < FENCE + 20);

const ticket = ({ expiry, serial, fence, prev = '', next = '' }) =>
  record(
    'LL1',
    doubles(expiry, 5, 1, 1),
    Buffer.of(0),
    texts('channel', OWNER),
    doubles(serial, fence),
    texts(prev, next),
  );

async function setUp(store) {
  const server = await newServer();
  return { server, locks: await open('ioredis', server, { store }), expiry: Date.now() + 60_000 };
}

test('a bare holder', async () => {
  const { server, locks, expiry } = await setUp();
  await server.call('HSET', 'lockline:a', 'x', ticket({ expiry, serial: FENCE, fence: FENCE }));
  expect((await locks.inspect('a')).holders).toMatchObject([
    { id: 'x', label: 'v1', since: 5, fence: FENCE },
  ]);
  expect(await locks.tryAcquire('a')).toBe(null);
});

test('a ring', async () => {
  const { server, locks, expiry } = await setUp();
  const header = record('LL1', doubles(expiry, 1, 1, expiry, 0, FENCE), texts('y', '', 'y', 'x'));
  const holder = ticket({ expiry, serial: 1, fence: 1, next: 'y' });
  const waiter = ticket({ expiry, serial: 2, fence: 0, prev: 'x' });
  await server.call('HSET', 'lockline:a', '#', header, '#x', holder, '#y', waiter);
  await locks.forceRelease('a');
  expect(await locks.inspect('a')).toMatchObject({
    holders: [{ id: 'y', fence: JUST_ABOVE_FENCE }],
    waiters: [],
  });
});

test('the state, whose fence outlasts a clock that is behind it', async () => {
  const { server, locks } = await setUp();
  await server.call(
    'SET',
    STATE_KEY,
    record('LS1', doubles(FENCE, Date.now(), 0, 0), texts('', '1')),
  );
  const fences = [(await locks.acquire('a')).fence, (await locks.acquire('b')).fence];
  expect(fences).toEqual([JUST_ABOVE_FENCE, JUST_ABOVE_FENCE]);
  expect(fences[1]).toBeGreaterThan(fences[0]);
  expect(await server.call('PTTL', STATE_KEY)).toBeGreaterThan(0);
});

test('a claim of the deadline format', async () => {
  const { server, locks, expiry } = await setUp({ format: 'deadline' });
  await server.call('SET', 'a_LOCK', expiry);
  await server.call(
    'SET',
    'lockline:{a_LOCK}:claim',
    record('LD1', doubles(expiry, 5, FENCE), texts('x', 'channel', OWNER)),
  );
  expect(await locks.inspect('a')).toMatchObject({
    holders: [{ id: 'x', label: 'v1', fence: FENCE }],
  });
  expect([await locks.forceRelease('a'), await server.call('EXISTS', 'a_LOCK')]).toEqual([1, 0]);
});

test('a record of an unknown version excludes us and is left alone', async () => {
  const { server, locks } = await setUp();
  await server.call('HSET', 'lockline:a', '#', 'LL2');
  expect([await locks.tryAcquire('a'), await server.call('HGETALL', 'lockline:a')]).toEqual([
    null,
    ['#', 'LL2'],
  ]);
});
