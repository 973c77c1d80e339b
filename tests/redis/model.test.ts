import { FenceCounter, Line } from '@lockline/core';
import { redisStore } from '@lockline/redis-store';
import { startServer } from '@lockline/servers';
import * as fc from 'fast-check';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';

let server;
let redis;
beforeAll(async () => {
  server = await startServer();
  redis = new Redis(server.port);
});
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const NAMES = ['a', 'b'];
// Far ahead, so that Redis itself expires no key.
const START = Math.ceil(Date.now() / 1000) * 1000 + 86_400_000;

/** Sets the scripts' clock, and deletes the keys that Redis would have expired by then. */
const SET_CLOCK = `
redis.call('HSET', 'clock', 's', ARGV[1] / 1000, 'us', 0)
local time = redis.call('TIME')
for _, key in ipairs(KEYS) do
  local ttl = redis.call('PTTL', key)
  if ttl == -1 then return redis.error_reply(key .. ' never expires') end
  if time[1] * 1000 + time[2] / 1000 + ttl - 500 <= tonumber(ARGV[1]) then redis.call('DEL', key) end
end`;

/** The real store and scripts, on a clock that the test sets. */
function storeOnTestClock(cluster) {
  const run = (source, keys, args) =>
    redis.eval(
      source.replace("call('TIME')", "call('HMGET', 'clock', 's', 'us')"),
      keys.length,
      ...keys,
      ...args,
    );
  return redisStore({ cluster, eval: run }, { holdOff: 0 });
}

/** Stands for a `minFence` far above every fence so far, which only the run can know. */
const RAISE = -1;
const seconds = (...choices) => fc.constantFrom(...choices.map((s) => s * 1000));
const id = fc.constantFrom(...'pqrstuvw');
const ticket = fc
  .record({
    name: fc.constantFrom('a', 'a', 'a', 'b'),
    id,
    lease: seconds(1, 3, 10, 25),
    limit: fc.constantFrom(1, 1, 2, 3, 5, Infinity, Infinity),
    weight: fc.constantFrom(1, 1, 2, 3),
  })
  .map((t) => ({
    ...t,
    weight: Math.min(t.weight, t.limit),
    owner: { host: 'h', pid: 1, label: t.id },
  }));
const call = (method, options) => fc.record({ method: fc.constant(method), ticket, options });
const calls = fc.oneof(
  { weight: 6, arbitrary: call('enter', fc.record({ queue: fc.constantFrom(true, true, false) })) },
  { weight: 3, arbitrary: call('renew', fc.record({ from: id }, { requiredKeys: [] })) },
  { weight: 1, arbitrary: call('renew', fc.record({ minFence: fc.constant(RAISE) })) },
  { weight: 3, arbitrary: call('leave', fc.constant({})) },
  {
    weight: 1,
    arbitrary: call('leave', fc.record({ keepFor: seconds(0, 2, 30), notify: fc.boolean() })),
  },
);
const batches = fc.array(
  fc.record({
    pause: seconds(0, 0, 0, 1, 2, 9),
    calls: fc.array(calls, { minLength: 1, maxLength: 7 }),
  }),
  { minLength: 10, maxLength: 25 },
);

/** Fences are compared by their order, as the two draw them at different moments. */
const comparable = ({ holders, waiters }) => ({
  holders: holders.map(({ fence, ...rest }) => rest),
  waiters,
});

async function compare(cluster, batches) {
  await redis.flushall();
  await redis.eval(SET_CLOCK, 0, START);
  const store = storeOnTestClock(cluster);
  // Until a store has met its server, it leaves admissions to a second script.
  await store.renew({ name: 'greeting', id: 'x', lease: 0 }, {});
  const [heard, expected] = [[], []];
  const subscription = store.listen(({ type, id }) => heard.push(`${type} ${id}`));
  const fences = new FenceCounter();
  const lines = new Map(
    NAMES.map((name) => [name, new Line(fences, ({ type, id }) => expected.push(`${type} ${id}`))]),
  );
  // For each name, the model's fence and Redis's for every admission seen.
  const admissions = new Map(NAMES.map((name) => [name, new Map()]));
  let now = START;
  let minFence = (START + 86_400_000) * 1000;
  const withMinFence = (call) => {
    if (call.options.minFence !== RAISE) return call;
    minFence += 1_000_000;
    return { ...call, options: { minFence } };
  };
  for (const { pause, calls: planned } of batches) {
    const calls = planned.map(withMinFence);
    now += pause;
    await redis.eval(SET_CLOCK, 2, ...NAMES.map((name) => `lockline:${name}`), now);
    const results = await Promise.all(
      calls.map(({ method, ticket, options }) => store[method](ticket, options)),
    );
    for (const [i, { method, ticket, options }] of calls.entries()) {
      const model = lines
        .get(ticket.name)
        [method](method === 'leave' ? ticket.id : ticket, options, now);
      expect(results[i].state ?? results[i]).toBe(model.state ?? model);
      if (model.blocker) {
        // Either may name any of the holders.
        const line = lines.get(ticket.name);
        expect(line.inspect(now).holders.map(({ label }) => label)).toContain(
          results[i].blocker?.label,
        );
      } else expect(results[i].blocker).toBe(undefined);
      if (model.state === 'held' && options.minFence) {
        expect([model.fence, results[i].fence]).toEqual([options.minFence, options.minFence]);
      }
      if (model.state === 'held') admissions.get(ticket.name).set(model.fence, results[i].fence);
    }
    for (const [name, line] of lines) {
      const [real, model] = [await store.inspect(name), line.inspect(now)];
      expect(comparable(real)).toEqual(comparable(model));
      for (const [i, { fence }] of model.holders.entries())
        admissions.get(name).set(fence, real.holders[i].fence);
    }
    expect(heard.splice(0).sort()).toEqual(expected.splice(0).sort());
    const last = { ...calls.at(-1), result: results.at(-1) };
    if (last.result.state === 'waiting') {
      // Nothing that it waits for may expire before it is told to ask again.
      const { holders, waiters } = lines.get(last.ticket.name).inspect(now);
      const latest = Math.max(...holders.map((holder) => holder.expiresIn));
      const front = waiters[0].id === last.ticket.id ? Infinity : waiters[0].expiresIn;
      expect(last.result.recheckIn).toBeGreaterThan(0);
      expect(last.result.recheckIn).toBeLessThanOrEqual(Math.min(latest, front));
    }
  }
  for (const pairs of admissions.values()) {
    const real = [...pairs].sort(([a], [b]) => a - b).map(([, fence]) => fence);
    expect(real).toEqual([...new Set(real)].sort((a, b) => a - b));
  }
  subscription.close();
  store.close();
}

const SEEDS = [7, 1_009, 52_361, 880_007];

test.each(
  SEEDS.flatMap((seed) => [
    ['on one server', seed, false],
    ['as in a Cluster', seed + 1, true],
  ]),
)(
  'the Lua and Line agree on any sequence of calls, %s, from seed %i',
  async (_, seed, cluster) => {
    const property = fc.asyncProperty(batches, (batches) => compare(cluster, batches));
    await fc.assert(property, { seed, numRuns: Number(process.env.MODEL_RUNS ?? 30) });
  },
  600_000,
);
