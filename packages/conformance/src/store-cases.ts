import assert from 'node:assert/strict';
import { MAX_WAITING_LEASE } from '@lockline/core';
import { type Case, eventually, held, LONG, QUEUE, SHORT, TRY } from './context.js';

/** The store interface, call by call. */
export const storeCases: Case[] = [
  {
    name: 'a second ticket is busy until the first leaves',
    async run(t) {
      const first = await t.holder();
      assert.equal((await t.store.enter(t.ticket(), TRY)).state, 'busy');
      assert.equal(await t.store.leave(first, {}), 'left');
      assert.ok((await t.holder()).fence > first.fence);
    },
  },
  {
    name: 'a repeated enter or leave changes nothing',
    async run(t) {
      const first = await t.holder();
      assert.equal(held(await t.store.enter(first, TRY)).serial, first.serial);
      await t.store.leave(first, {});
      assert.notEqual(await t.store.leave(first, {}), 'left');
      const second = await t.holder();
      assert.notEqual(await t.store.leave(first, {}), 'left');
      held(await t.store.renew(second, {}));
    },
  },
  {
    name: 'renew never creates a ticket',
    async run(t) {
      assert.equal((await t.store.renew(t.ticket(), {})).state, 'gone');
      assert.deepEqual(await t.store.inspect(t.name), { holders: [], waiters: [] });
    },
  },
  {
    name: 'a ticket expires, and can then neither renew nor remove its successor',
    async run(t) {
      const first = await t.holder({ lease: SHORT });
      await eventually(async () => (await t.store.inspect(t.name)).holders.length === 0);
      await eventually(async () => (await t.store.enter(t.ticket(), TRY)).state === 'held');
      assert.equal((await t.store.renew(first, {})).state, 'gone');
      assert.notEqual(await t.store.leave(first, {}), 'left');
      const [second] = (await t.store.inspect(t.name)).holders;
      assert.ok(second && second.fence > first.fence);
    },
  },
  {
    name: 'an expiry only ever moves later',
    async run(t) {
      const ticket = await t.holder({ lease: LONG / 4 });
      for (const lease of [LONG, SHORT, 0]) {
        held(await t.store.renew({ ...ticket, lease }, {}));
        const [holder] = (await t.store.inspect(t.name)).holders;
        assert.ok(holder && holder.expiresIn > LONG / 2 && holder.expiresIn <= LONG);
      }
    },
  },
  {
    name: 'a store can be used again after it was closed',
    async run(t) {
      const first = await t.holder();
      t.store.close?.();
      held(await t.store.renew(first, {}));
    },
  },
  {
    name: 'names and labels stay text',
    async run(t) {
      for (const text of ['{x}:y', '库存 🔒', '*?[a]', `'"\\]] %s --`, 'a\r\nb\0c', '__proto__']) {
        const owner = { host: 'h', pid: 7, label: text };
        const { name } = await t.holder({ name: t.name + text, owner });
        const [holder] = (await t.store.inspect(name)).holders;
        assert.deepEqual([holder?.host, holder?.pid, holder?.label], ['h', 7, text]);
      }
    },
  },
  {
    name: 'minFence raises this fence and all later ones',
    needs: ['minFence'],
    async run(t) {
      const first = await t.holder();
      const minFence = first.fence + 5_000_000;
      assert.ok(held(await t.store.renew(first, { minFence })).fence >= minFence);
      await t.store.leave(first, {});
      assert.ok((await t.holder()).fence > minFence);
    },
  },
  {
    name: 'a ticket replaces a holder once, and may repeat the call',
    needs: ['adopt'],
    async run(t) {
      const first = await t.holder();
      const heir = t.ticket();
      const standing = held(await t.store.renew(heir, { from: first.id }));
      assert.ok(standing.fence > first.fence);
      assert.equal(held(await t.store.renew(heir, { from: first.id })).serial, standing.serial);
      assert.equal((await t.store.renew(t.ticket(), { from: first.id })).state, 'gone');
      assert.equal((await t.store.renew(first, {})).state, 'gone');
    },
  },
  {
    name: 'a kept ticket blocks others, and no late call stretches or removes it',
    needs: ['runOnce'],
    async run(t) {
      const first = await t.holder();
      assert.equal(await t.store.leave(first, { keepFor: LONG / 2 }), 'left');
      assert.equal((await t.store.renew(first, {})).state, 'gone');
      await t.store.leave(first, {});
      assert.equal((await t.store.enter(t.ticket(), TRY)).state, 'busy');
      const [kept] = (await t.store.inspect(t.name)).holders;
      assert.ok(kept && kept.expiresIn <= LONG / 2);
    },
  },
  {
    name: 'a finished run whose ticket is gone is restored, unless someone else has the name',
    needs: ['runOnce'],
    async run(t) {
      const [finished, other] = [t.ticket(), await t.holder()];
      const options = { keepFor: LONG, restore: { duration: LONG / 2, owner: finished.owner } };
      assert.equal(await t.store.leave(finished, options), 'gone');
      assert.equal(await t.store.leave(other, {}), 'left');
      assert.equal(await t.store.leave(finished, options), 'left');
      assert.equal((await t.store.enter(t.ticket(), TRY)).state, 'busy');
      const [kept] = (await t.store.inspect(t.name)).holders;
      assert.ok(kept?.done && kept.pid === finished.owner.pid && kept.expiresIn <= LONG / 2);
    },
  },
  {
    name: 'leaving admits the next ticket in the same step, and a try never jumps the line',
    needs: ['queue'],
    async run(t) {
      const first = await t.holder();
      const second = t.ticket();
      assert.equal((await t.store.enter(second, QUEUE)).state, 'waiting');
      await t.store.leave(first, {});
      assert.equal((await t.store.inspect(t.name)).holders[0]?.id, second.id);
      assert.equal((await t.store.enter(t.ticket(), TRY)).state, 'busy');
    },
  },
  {
    name: 'a waiter has a short lease, which admission does not move',
    needs: ['queue'],
    async run(t) {
      const first = await t.holder();
      await t.store.enter(t.ticket({ lease: 3_600_000 }), QUEUE);
      await t.store.leave(first, {});
      const [holder] = (await t.store.inspect(t.name)).holders;
      assert.ok(holder && holder.expiresIn <= MAX_WAITING_LEASE);
    },
  },
  {
    name: 'a front ticket that does not fit blocks those behind it, until it leaves',
    needs: ['queue', 'semaphores'],
    async run(t) {
      await t.holder({ limit: 3, weight: 2 });
      const [heavy, light] = [t.ticket({ limit: 3, weight: 2 }), t.ticket({ limit: 3 })];
      await t.store.enter(heavy, QUEUE);
      assert.equal((await t.store.enter(light, QUEUE)).state, 'waiting');
      await t.store.leave(heavy, {});
      held(await t.store.renew(light, {}));
    },
  },
  {
    name: 'callers that disagree on the limit never exceed the lower one',
    needs: ['semaphores'],
    async run(t) {
      const strict = await t.holder({ limit: 2 });
      await t.holder({ limit: 5 });
      assert.equal((await t.store.enter(t.ticket({ limit: 5 }), TRY)).state, 'busy');
      await t.store.leave(strict, {});
      await t.holder({ limit: 5 });
      assert.equal((await t.store.enter(t.ticket({ limit: 2 }), TRY)).state, 'busy');
      await t.holder({ limit: 5 });
    },
  },
];
