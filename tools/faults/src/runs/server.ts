import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy, startServer, until } from '@lockline/servers';
import { serverClock } from '../faketime.js';
import type { Fault } from '../fault.js';

export const SERVER_FAULTS: Fault[] = [
  {
    id: 'reply-lost',
    title: "An acquire's reply lost",
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer());
      const proxy = await stage.own(startProxy(server.port));
      const worker = await stage.worker(proxy);
      proxy.loseReplyTo(/lockline:a\r\n/);
      await stage.take(worker, 'a');
      await stage.finish();
      assert.deepEqual(
        [proxy.isWaitingToLoseReply, await server.call('EXISTS', 'lockline:a')],
        [false, 0],
      );
      return 'acquired; no key left';
    },
  },
  {
    id: 'black-hole',
    title: 'The network swallows everything',
    kind: 'precise',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startServer());
      const proxy = await stage.own(startProxy(server.port));
      const [holder, heir] = [await stage.worker(proxy), await stage.worker(server)];
      await stage.take(holder, 'a');
      stage.beginFault();
      proxy.silence();
      stage.want(holder, 'b', { options: { wait: 2_000 } });
      await stage.take(heir, 'a');
      await stage.untilLost('a');
      proxy.restore();
      const { code, waited = 0 } = stage.failures[0] ?? {};
      assert.ok(code === 'LOCK_UNAVAILABLE' && waited < 2_200, `${code} after ${waited} ms`);
      return `a wait of 2000 ms ended after ${Math.round(waited)}`;
    },
  },
  {
    id: 'redis-down',
    title: 'Redis down while held',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startServer());
      await stage.take(await stage.worker(server), 'a');
      await server.kill();
      await stage.untilLost('a');
      return 'the holder was told';
    },
  },
  {
    id: 'server-clock',
    title: "The server's clock stepped back a minute",
    async run(stage) {
      const time = serverClock(stage.folder());
      const server = await stage.own(startServer({ env: time.env }));
      const [worker] = await stage.traffic(server);
      // This name's key is gone between turns, so only the stored fence can carry it over.
      stage.want(worker, 'alone', { hold: 20, once: false });
      await stage.nextGrant('alone');
      stage.beginFault();
      await time.step(-60, [server]);
      await sleep(1_000);
      await stage.nextGrant('alone');
      return undefined;
    },
  },
  {
    id: 'script-flush',
    title: 'SCRIPT FLUSH, and subscribers killed',
    kind: 'quick',
    async run(stage) {
      const server = await stage.own(startServer());
      await stage.traffic(server);
      stage.beginFault();
      for (let i = 0; i < 5; i++) {
        await server.call('SCRIPT', 'FLUSH');
        await server.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
        await sleep(400);
        await stage.nextGrant('hot');
      }
      assert.deepEqual(stage.failures, []);
      return undefined;
    },
  },
  {
    id: 'memory',
    title: 'Memory full; key evicted; key deleted',
    kind: 'quick',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startServer());
      const [first, second] = [await stage.worker(server), await stage.worker(server)];
      await stage.take(first, 'released');
      for (const name of ['deleted', 'evicted']) await stage.take(second, name);
      await server.call('CONFIG', 'SET', 'maxmemory', 1);
      first.send('finish');
      await until(
        async () => (await server.call<number>('EXISTS', 'lockline:released')) === 0,
        5_000,
      );
      await server.call('DEL', 'lockline:deleted');
      await server.call('CONFIG', 'SET', 'maxmemory-policy', 'allkeys-lru');
      await Promise.all([stage.untilLost('deleted'), stage.untilLost('evicted')]);
      assert.equal((await stage.finish()).losses, 2);
      return 'release worked; both holders were told';
    },
  },
];
