import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  ATTEMPT_ENDS,
  delay,
  HOLD_ENDS,
  holdOff,
  pass,
  recordEvents,
  setUp,
  useFakeTime,
} from './helpers';

useFakeTime();

/** Each makes the attempts that it asks `options()` for. */
const CALLS = {
  async acquire({ locks, names, options, work }) {
    const lock = await locks.acquire(names, options());
    await work();
    await lock.release();
  },
  async tryAcquire({ locks, names, options, work }) {
    const lock = await locks.tryAcquire(names, { ...options(), wait: 0 });
    await work();
    await lock?.release();
  },
  withLock: ({ locks, names, options, work }) => locks.withLock(names, options(), work),
  runOnce: ({ locks, names, options, work }) =>
    locks.runOnce([names].flat()[0], { ...options(), within: 50 }, work),
  nest({ locks, names, options, work }) {
    const enter = (names, work) => locks.withLock(names, { ...options(), reentrant: true }, work);
    return enter(names, () => Promise.all([enter(names, work), enter(['a', 'd'], work)]));
  },
  async handOver({ locks, names, options, work }) {
    const detached = (await locks.acquire(names, options())).detach();
    await work();
    const adopt = async () => (await locks.adopt(detached, options())).release();
    await Promise.all([adopt(), adopt()]);
  },
};

const UPSETS = {
  force: ({ fake }) => fake.held().slice(-1).forEach(fake.lose, fake),
  fail: ({ fake }) => fake.fail(),
  recover: ({ fake }) => fake.recover(),
  deafen: ({ store }) => Object.assign(store, { deaf: true }),
  holdOff: (scene) => holdOff(scene, 80),
  close: ({ locks }) => locks.close({ grace: 20 }),
};

const call = fc.record({
  call: fc.constantFrom(...Object.keys(CALLS)),
  names: fc.constantFrom('a', 'b', ['a'], ['a', 'b'], ['b', 'c'], ['a', 'b', 'c']),
  wait: fc.constantFrom(0, 30, 500),
  maxHold: fc.constantFrom(25, Infinity),
  abortIn: fc.constantFrom(0, 15, Infinity, Infinity),
  workFor: fc.constantFrom(0, 20, 150),
});
const upset = fc.record({ upset: fc.constantFrom(...Object.keys(UPSETS)) });
const step = fc.oneof({ arbitrary: call, weight: 3 }, upset);
const steps = fc.array(fc.tuple(step, fc.nat(40)), { maxLength: 20, size: 'max' });

test('every attempt ends in exactly one event, and so does every hold', async () => {
  const seen = recordEvents();
  const typesMet = new Set();
  const story = new RegExp(
    `^(waiting )?(acquired (${HOLD_ENDS.join('|')})|${ATTEMPT_ENDS.slice(1).join('|')})$`,
  );
  const property = fc.asyncProperty(steps, async (steps) => {
    const scene = setUp({ lease: 100, timeout: 200 });
    const labels = [];
    for (const [{ upset, call, names, wait, maxHold, abortIn, workFor }, pause] of steps) {
      const options = () => {
        const controller = new AbortController();
        if (abortIn === 0) controller.abort();
        else if (abortIn < Infinity) setTimeout(() => controller.abort(), abortIn);
        labels.push(`call ${labels.length}`);
        return { wait, maxHold, signal: controller.signal, label: labels.at(-1) };
      };
      const work = () => delay(workFor);
      if (upset) UPSETS[upset](scene);
      else CALLS[call]({ locks: scene.locks, names, options, work }).catch(() => {});
      await pass(pause);
    }
    await pass(3_000);

    const events = seen.splice(0);
    for (const label of labels) {
      const own = events.filter((event) => event.label === label);
      expect(own.map(({ type }) => type).join(' ')).toMatch(story);
      expect(events.filter(({ attempt }) => attempt === own[0].attempt)).toEqual(own);
    }
    for (const { type } of events) typesMet.add(type);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(typesMet).toEqual(new Set(['waiting', ...ATTEMPT_ENDS, ...HOLD_ENDS]));
});
