import { createLocker, quorumStore } from '@lockline/core';
import { describe, expect, test } from 'vitest';
import { delay, pass, setUp, useFakeTime, watch } from './helpers';

useFakeTime();

const HOUR = { within: 3_600_000 };

describe.each([1, 3])('on %d stores', (storeCount) => {
  function createBackend() {
    const nodes = Array.from({ length: storeCount }, () => setUp());
    const stores = nodes.map(({ store }) => store);
    const createProcess = () => createLocker(storeCount > 1 ? quorumStore(stores) : stores[0]);
    const fail = (error) => nodes.map(({ fake }) => fake.fail(error));
    const recover = () => nodes.map(({ fake }) => fake.recover());
    async function runsAgain() {
      const run = watch(createProcess().runOnce('job', HOUR, () => {}));
      await pass(1_000);
      return run.value.ran;
    }
    return { nodes, createProcess, fail, recover, runsAgain };
  }

  test.each([
    ['an outage', undefined, 600_000],
    ['a refused login', new Error('NOPERM'), 30_000],
  ])('a job that ends in %s runs once in its period, and no longer', async (_, error, duration) => {
    const { createProcess, fail, recover, runsAgain } = createBackend();
    const run = watch(createProcess().runOnce('job', HOUR, () => void fail(error)));
    await pass(duration);
    expect(run.value.ran).toBe(true);
    recover();
    await pass(2_000);
    expect(await runsAgain()).toBe(false);
    await pass(HOUR.within - duration - 6_000);
    expect(await runsAgain()).toBe(false);
    await pass(3_000);
    expect(await runsAgain()).toBe(true);
  });

  test("a completion that waits in the client's queue is recorded, and not for longer", async () => {
    const { nodes, createProcess, runsAgain } = createBackend();
    const outageEnd = delay(600_000);
    for (const { store, fake } of nodes) {
      store.leave.mockImplementation((...args) => outageEnd.then(() => fake.leave(...args)));
    }
    watch(createProcess().runOnce('job', HOUR, () => {}));
    await pass(601_000);
    expect(await runsAgain()).toBe(false);
    await pass(HOUR.within - 601_000);
    expect(await runsAgain()).toBe(true);
  });

  test('a job that was released by force is not recorded as finished', async () => {
    const { nodes, createProcess, runsAgain } = createBackend();
    for (const { store } of nodes) store.deaf = true;
    const force = () => void nodes.map(({ fake }) => fake.lose('job'));
    const run = watch(createProcess().runOnce('job', HOUR, force));
    await pass(1_000);
    expect(run.error.code).toBe('LOCK_LOST');
    expect(await runsAgain()).toBe(true);
  });

  test('a release that is refused for a moment is repeated', async () => {
    const { nodes, createProcess, fail, recover } = createBackend();
    watch(createProcess().withLock('a', () => void fail(new Error('NOPERM'))));
    await pass(1_000);
    recover();
    await pass(2_000);
    expect(nodes.flatMap(({ fake }) => fake.held())).toEqual([]);
  });
});
