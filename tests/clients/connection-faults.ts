/* Faults of the user's client or of one connection, while the server is healthy. Bun runs these too. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy, startReplica, until } from '@lockline/servers';
import { untilWaiters } from './scene';

const LEASE = 5_000;
const store = { holdOff: 0 };
const direct = { via: 'ioredis', store };

function sendCommand({ client }, name, ...args) {
  if (client.customCommand) return client.customCommand([name, ...args]);
  if (client.call) return client.call(name, ...args);
  return client.send ? client.send(name, args) : client.sendCommand([name, ...args]);
}

async function assertOutlivesLease(lock, rival) {
  await sleep(LEASE + 200);
  assert.equal(lock.held, true, String(lock.signal.reason?.stack));
  assert.equal(await rival.tryAcquire(lock.name), null);
}

export const connectionFaults = {
  async 'keeps its lock and serves its waiter when open connections go silent'(scene) {
    const { site, open, own } = scene;
    await own(startReplica(site));
    const proxy = await own(startProxy(site.port));
    const locks = await open(proxy, { options: { requestTimeout: 1_000 } });
    const rival = await open(site, direct);
    const [lock, blocker] = [await locks.acquire('a'), await rival.acquire('b')];
    const waiting = locks.acquire('b', { wait: 20_000 });
    await untilWaiters(rival, 'b', 1);
    await until(async () => (await site.info('pubsub_channels')) === '1');
    proxy.blackholeOpenConnections();
    await blocker.release();
    const next = await waiting;
    // The replacement connections can go silent too.
    proxy.blackholeOpenConnections();
    await sleep(10_000);
    assert.deepEqual([lock.held, next.held], [true, true]);
    await lock.release();
    assert.notEqual(await rival.tryAcquire('a'), null);
  },

  async 'replaces a subscriber connection that went silent'({ site, open, own }) {
    const proxy = await own(startProxy(site.port));
    const [locks, rival] = [await open(proxy, { store }), await open(site, direct)];
    const notices = [];
    const subscription = locks.redis.store(store).listen(({ type }) => notices.push(type));
    const blocker = await rival.acquire('a');
    const waiting = locks.acquire('a', { wait: 30_000, lease: 3_000 });
    await until(() => notices.includes('recheck-all'));
    proxy.blackholeOpenConnections(/subscribe/i);
    const countSubscribers = async () =>
      (await site.call('CLIENT', 'LIST')).match(/ sub=1/g).length;
    await until(async () => (await countSubscribers()) === 2, 15_000);
    await blocker.release();
    await waiting;
    subscription.close();
  },

  async 'keeps its lock when the application leaves the client inside MULTI'({ site, open }) {
    const [locks, rival] = [await open(site, { store, lease: LEASE }), await open(site, direct)];
    const lock = await locks.acquire('a');
    await rival.acquire('b');
    await sendCommand(locks.redis, 'MULTI');
    await assertOutlivesLease(lock, rival);
    assert.equal(await locks.tryAcquire('b'), null);
    const granted = await locks.acquire('c');
    await sendCommand(locks.redis, 'DISCARD');
    assert.deepEqual([granted.held, await rival.tryAcquire('c')], [true, null]);
  },

  async 'leaves no ticket behind when a blocked client runs its scripts late'({ site, open }) {
    const [locks, rival] = [await open(site, { store }), await open(site, direct)];
    await locks.withLock('a', () => {});
    const blocked = sendCommand(locks.redis, 'BLPOP', 'list', '0');
    await locks.withLock('a', () => {});
    await site.call('LPUSH', 'list', 'item');
    await blocked;
    await locks.redis.get('any');
    assert.notEqual(await rival.tryAcquire('a'), null);
  },

  async 'keeps its lock when logins are refused for a moment'({ site, open }) {
    await site.call('ACL', 'SETUSER', 'app', 'on', '>secret', '~*', '&*', '+@all');
    const account = { username: 'app', password: 'secret' };
    const options = { ...account, credentials: account };
    const locks = await open(site, { options, store, lease: LEASE });
    const lock = await locks.acquire('a');
    await site.call('ACL', 'SETUSER', 'app', 'off');
    await site.call('CLIENT', 'KILL', 'USER', 'app');
    await sleep(1_800);
    await site.call('ACL', 'SETUSER', 'app', 'on');
    await assertOutlivesLease(lock, await open(site, direct));
  },

  async 'tells a holder before its lease ends if the application switches database'(scene) {
    const { site, open } = scene;
    const [locks, rival] = [await open(site, { store, lease: 2_000 }), await open(site, direct)];
    const lock = await locks.acquire('a');
    await locks.redis.client.select(3);
    await rival.acquire('a');
    assert.equal(lock.held, false);
  },
};

export const bunFaults = {
  async 'takes no lock in database 0 when select() is refused after a reconnection'(scene) {
    const { site, open } = scene;
    const locks = await open(site, { store });
    await (await open(site, { ...direct, options: { db: 3 } })).acquire('a');
    await site.call('ACL', 'SETUSER', 'default', '+select');
    await locks.redis.client.select(3);
    await locks.acquire('b');
    const id = await sendCommand(locks.redis, 'CLIENT', 'ID');
    await site.call('ACL', 'SETUSER', 'default', '-select');
    await site.call('CLIENT', 'KILL', 'ID', id);
    await until(async () => / db=0 /.test(await sendCommand(locks.redis, 'CLIENT', 'INFO')));
    await assert.rejects(locks.tryAcquire('a'), /database 3/);
    await site.call('ACL', 'SETUSER', 'default', '+select');
    await locks.redis.client.select(3);
    assert.equal(await locks.tryAcquire('a'), null);
  },

  async 'serves a waiter after the client has used up its reconnection attempts'(scene) {
    const { site, open, own } = scene;
    const proxy = await own(startProxy(site.port));
    const locks = await open(proxy, { store, options: { maxRetries: 4 } });
    const rival = await open(site, direct);
    const blocker = await rival.acquire('a');
    const waiting = locks.acquire('a', { wait: 15_000 });
    await untilWaiters(rival, 'a', 1);
    const gaveUp = new Promise((resolve) => {
      locks.redis.client.onclose = resolve;
    });
    await proxy.stop();
    await gaveUp;
    await sleep(1_000);
    await proxy.listen();
    await blocker.release();
    assert.equal((await waiting).held, true);
  },
};
