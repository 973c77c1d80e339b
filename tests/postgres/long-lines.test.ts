import { FenceCounter, Line } from '@lockline/core';
import { startPostgres, until } from '@lockline/servers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, QUEUE, TRY, ticket } from './helpers.js';

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

const ids = ({ holders, waiters }) => [holders, waiters].map((some) => some.map(({ id }) => id));
const rowOf = async (name) =>
  (await server.query(`SELECT xmin::text, * FROM lockline WHERE name = '${name}'`))[0];

async function lineOf(name, length, overrides = () => ({})) {
  const { store, locks } = connect(server.url);
  const tickets = Array.from({ length }, (_, i) => ticket(name, overrides(i)));
  await Promise.all(tickets.map((it) => store.enter(it, QUEUE)));
  return { store, locks, tickets };
}

test.each([1, 2])('a long line answers as a whole one in memory does (seed %i)', async (seed) => {
  let state = seed;
  const random = (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const name = `model${seed}`;
  const { store } = connect(server.url);
  const model = new Line(new FenceCounter(), () => {});
  const stateOf = (answer) => answer.state ?? answer;
  let timesParked = 0;
  for (let step = 0; step < 25; step++) {
    // Each call is made on both, and some share a turn.
    const calls = [];
    for (let i = step === 0 ? -80 : 0; i < 12; i++) {
      const { holders, waiters } = model.inspect(1);
      const anyone = [...holders, ...waiters][random(holders.length + waiters.length || 1)];
      const choice = i < 0 || !anyone ? 0 : random(24);
      if (choice < 12) {
        const it = ticket(name, { limit: [1, 1, 2, Infinity][random(4)] });
        const options = choice === 11 ? TRY : QUEUE;
        calls.push([store.enter(it, options), model.enter(it, options, 1)]);
      } else if (choice < 23) {
        const { id } = choice === 22 ? anyone : holders[0];
        calls.push([store.leave({ name, id }, {}), model.leave(id, {}, 1)]);
      } else {
        const it = ticket(name, { id: anyone.id });
        calls.push([store.renew(it, {}), model.renew(it, {}, 1)]);
      }
      if (i >= 0 && random(2) === 0) await calls.at(-1)[0];
    }
    for (const [real, expected] of calls) expect(stateOf(await real)).toBe(stateOf(expected));
    expect(ids(await store.inspect(name))).toEqual(ids(model.inspect(1)));
    if ((await rowOf(name)).parked !== '[]') timesParked++;
    // So that no ticket expires on a slow machine.
    const renew = (id) => store.renew(ticket(name, { id }), {});
    if (step % 5 === 4) await Promise.all(ids(model.inspect(1)).flat().map(renew));
  }
  expect(timesParked).toBeGreaterThan(15);
});

test('a hand-over in a line of 1,000 rewrites a small part of it, and a look nothing', async () => {
  const { store, locks, tickets } = await lineOf('small', 1_000);
  const before = await rowOf('small');
  await store.leave(tickets[0], {});
  await store.enter(ticket('small'), QUEUE);
  const after = await rowOf('small');
  expect(after.parked === before.parked).toBe(true);
  expect(after.line.length).toBeLessThan(after.parked.length / 20);
  expect((await locks.inspect('small')).waiters).toHaveLength(999);
  expect((await locks.list('small').next()).value.waiters).toHaveLength(999);
  expect((await rowOf('small')).xmin).toBe(after.xmin);
});

test('the readers behind a writer are all admitted when it leaves, wherever they stand', async () => {
  const { store, tickets } = await lineOf('readers', 100, (i) => ({ limit: i ? Infinity : 1 }));
  await store.enter(ticket('readers', { limit: Infinity }), QUEUE);
  await store.leave(tickets[0], {});
  expect((await store.inspect('readers')).holders).toHaveLength(100);
});

test('a line lasts as long as its middle does, and a newcomer does not get past that', async () => {
  const { store, tickets } = await lineOf('middle', 100, (i) => ({
    lease: i === 50 ? 10_000 : 1_000,
  }));
  const { born, expires } = await rowOf('middle');
  expect(expires - born).toBeGreaterThanOrEqual(10_000_000);
  await until(async () => (await store.inspect('middle')).waiters.length <= 1);
  expect((await store.enter(ticket('middle'), TRY)).state).toBe('busy');
  expect(ids(await store.inspect('middle'))).toEqual([[tickets[50].id], []]);
});

test('a ticket in the middle that enters again keeps its one place', async () => {
  const { store, tickets } = await lineOf('again', 100);
  const { serial } = await store.enter(tickets[50], QUEUE);
  expect(ids(await store.inspect('again')).flat()).toEqual(tickets.map(({ id }) => id));
  expect(await store.renew(tickets[50], {})).toMatchObject({ state: 'waiting', serial });
});

test('a waiter in the middle is not taken for lost when its store looks for admissions', async () => {
  const { store } = connect(server.url);
  const other = connect(server.url);
  const notices = [];
  store.listen((notice) => notices.push(notice));
  const tickets = Array.from({ length: 100 }, () => ticket('looks'));
  await Promise.all(tickets.map((it) => store.enter(it, QUEUE)));
  await other.store.leave(tickets[0], {});
  await until(() => notices.some(({ type }) => type === 'admitted'));
  expect(notices.filter(({ type }) => type === 'recheck')).toEqual([]);
});
