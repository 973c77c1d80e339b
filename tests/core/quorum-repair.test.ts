import { createLocker, quorumStore } from '@lockline/core';
import { expect, test } from 'vitest';
import { delay, holdOff, pass, setUp, ticket, useFakeTime, watch } from './helpers';

useFakeTime();

/** A rival has the vote of the last store for the first 300 ms. */
async function createContendedQuorum() {
  const nodes = [setUp(), setUp(), setUp()];
  await nodes[2].fake.enter(ticket('rival', { lease: 300 }), {});
  const createProcess = () => createLocker(quorumStore(nodes.map(({ store }) => store)));
  const countHolders = () => nodes.filter(({ fake }) => fake.held().includes('a')).length;
  return { nodes, locks: createProcess(), createProcess, countHolders };
}

async function settle(promise) {
  const state = watch(promise);
  await pass(100);
  if (state.error) throw state.error;
  return state.value;
}

test('a lock that two stores granted survives the loss of each store in turn', async () => {
  const { nodes, locks, countHolders } = await createContendedQuorum();
  const lock = await settle(locks.acquire('a'));
  await pass(1_000);
  for (const node of nodes) {
    holdOff(node, 14_000);
    node.fake.lose('a');
    await pass(16_000);
    expect([lock.held, countHolders()]).toEqual([true, 3]);
  }
  expect(await settle(lock.release())).toBe(true);
  expect(countHolders()).toBe(0);
});

test('a copy expires with the original, though its lease was extended', async () => {
  const { nodes, locks, countHolders } = await createContendedQuorum();
  const lock = await settle(locks.acquire('a', { renew: false }));
  await settle(lock.extend(60_000));
  await pass(1_000);
  nodes[0].fake.lose('a');
  await pass(58_000);
  expect(countHolders()).toBe(3);
  await pass(1_000);
  expect(countHolders()).toBe(0);
});

test('a job that two stores recorded stays finished when one of them loses its data', async () => {
  const { nodes, locks, createProcess } = await createContendedQuorum();
  const runJob = (locks) => settle(locks.runOnce('a', { within: 60_000 }, () => {}));
  expect((await runJob(locks)).ran).toBe(true);
  await pass(1_000);
  nodes[0].fake.lose('a');
  expect((await runJob(createProcess())).ran).toBe(false);
  await pass(59_000);
  expect((await runJob(createProcess())).ran).toBe(true);
});

test('a copy that arrives after the release is removed', async () => {
  const { nodes, locks, countHolders } = await createContendedQuorum();
  const lock = await settle(locks.acquire('a', { lease: 60_000 }));
  const { store, fake } = nodes[2];
  store.enter.mockImplementation((...args) => delay(1_000).then(() => fake.enter(...args)));
  await pass(500);
  await settle(lock.release());
  await pass(3_000);
  expect(countHolders()).toBe(0);
});

test('a forced release that reaches the stores one by one is not undone', async () => {
  const { nodes, locks, countHolders } = await createContendedQuorum();
  const lock = await settle(locks.acquire('a'));
  await pass(1_000);
  const [{ id }] = (await nodes[0].fake.inspect('a')).holders;
  for (const { fake } of nodes) {
    await fake.leave({ name: 'a', id }, { notify: true });
    await pass(100);
  }
  await pass(1_000);
  expect([lock.held, countHolders()]).toEqual([false, 0]);
});
