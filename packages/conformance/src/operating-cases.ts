import assert from 'node:assert/strict';
import type { NamedLine } from '@lockline/core';
import { type Case, type Context, eventually, LONG, QUEUE, SHORT } from './context.js';

/** `list` is an optional method, not a feature: a store without it must refuse. */
function listing({ name, needs, run }: Case): Case {
  return {
    name: `${name}, unless the store has no list`,
    needs,
    run: (t) => (t.store.list ? run(t) : assert.rejects(list(t, '*'), { name: 'StoreRefusal' })),
  };
}

/** The pattern, and the names in the result, are what follows the test's own name. */
async function list(t: Context, pattern: string): Promise<NamedLine[]> {
  const lines: NamedLine[] = [];
  for await (const line of t.locker().list(t.name + pattern)) {
    lines.push({ ...line, name: line.name.slice(t.name.length) });
  }
  return lines;
}

async function assertLists(t: Context, pattern: string, expected: string[]): Promise<void> {
  const names = (await list(t, pattern)).map(({ name }) => name);
  assert.deepEqual(names.sort(), [...expected].sort());
}

const idsOf = (tickets?: readonly { id: string }[]): string[] | undefined =>
  tickets?.map(({ id }) => id);

/** Looking at other callers' locks, and releasing them by force. */
export const operatingCases: Case[] = [
  listing({
    name: 'list gives each lock that is held, and none that was released or has expired',
    async run(t) {
      const holder = await t.holder({ name: `${t.name}:held` });
      await t.store.leave(await t.holder({ name: `${t.name}:released` }), {});
      await t.holder({ name: `${t.name}:expired`, lease: SHORT });
      await eventually(async () => (await list(t, '*')).length === 1);
      const [line] = await list(t, '*');
      assert.deepEqual(
        [line?.name, idsOf(line?.holders), line?.waiters],
        [':held', [holder.id], []],
      );
    },
  }),
  listing({
    name: 'in a pattern only * and ? are wildcards',
    async run(t) {
      const texts = [
        '[ab]',
        '\\',
        '{x}',
        '%',
        '_',
        '.',
        '\n',
        '🔒',
        '库存',
        "'",
        'a',
        'A',
        '*',
        '?',
      ];
      const names = texts.map((text) => `${text}:1`);
      await Promise.all(names.map((name) => t.holder({ name: t.name + name })));
      for (const text of texts.slice(0, -2)) await assertLists(t, `${text}*`, [`${text}:1`]);
      await assertLists(t, '*', names);
      await assertLists(t, '*存*1', ['库存:1']);
      await assertLists(t, 'a:1', ['a:1']);
      await assertLists(t, 'a:', []);
      const single = names.filter((name) => [...name].length === 3);
      await assertLists(t, '?:1', single);
    },
  }),
  listing({
    name: 'list gives the waiters in order',
    needs: ['queue'],
    async run(t) {
      await t.holder();
      const waiters = [t.ticket(), t.ticket(), t.ticket()];
      for (const waiter of waiters) await t.store.enter(waiter, QUEUE);
      assert.deepEqual(idsOf((await list(t, ''))[0]?.waiters), idsOf(waiters));
    },
  }),
  listing({
    name: 'a finished runOnce is listed as done, and a running one is not',
    needs: ['runOnce'],
    async run(t) {
      const done = async (): Promise<unknown> => (await list(t, ''))[0]?.holders[0]?.done;
      const result = await t.locker().runOnce(t.name, { within: LONG }, done);
      assert.deepEqual(result, { ran: true, value: undefined });
      assert.equal(await done(), true);
      assert.equal((await t.locker().inspect(t.name)).holders[0]?.done, true);
    },
  }),
  {
    name: 'observe gives the holders now, and after each change',
    async run(t) {
      const changes = t.locker().observe(t.name, { interval: 10 });
      const next = async (): Promise<unknown> => idsOf((await changes.next()).value ?? undefined);
      assert.deepEqual(await next(), []);
      const first = await t.holder();
      assert.deepEqual(await next(), [first.id]);
      await t.store.leave(first, {});
      assert.deepEqual(await next(), []);
    },
  },
  {
    name: 'forceRelease with an id removes that holder and no other',
    needs: ['readers'],
    async run(t) {
      const first = await t.holder({ limit: Infinity });
      const second = await t.holder({ limit: Infinity });
      const locks = t.locker();
      assert.equal(await locks.forceRelease(t.name, { id: first.id }), 1);
      assert.equal(await locks.forceRelease(t.name, { id: first.id }), 0);
      assert.deepEqual(idsOf((await locks.inspect(t.name)).holders), [second.id]);
    },
  },
];
