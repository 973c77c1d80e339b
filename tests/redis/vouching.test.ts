import { connect } from 'node:net';
import { CLIENTS } from '@lockline/clients';
import {
  HOST,
  startCuttableSentinelGroup,
  startReplica,
  startSentinelGroup,
  until,
  untilReplicated,
} from '@lockline/servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandCount, guardsReported, newServer, open, own, takeAtOnce } from './helpers';

/** Grants may go on for as long as the last round still counts. */
function untilRefused(locks, reason) {
  const attempt = () => locks.tryAcquire(`${Math.random()}`).catch((error) => error.message);
  return until(async () => reason.test(await attempt()), 15_000);
}

/** Without Sentinel, a call waits for a frozen replica for two WAITs of 1 s, and then succeeds. */
async function expectWaitForReplica(call) {
  const startedAt = performance.now();
  expect(await call()).not.toBe(null);
  expect(performance.now() - startedAt).toBeGreaterThan(1_900);
}

describe.each(CLIENTS)('%s', (client) => {
  test('a grant, a hand-over and a renewal of a long lease wait for a replica', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const [locks, unsafe] = [
      await open(client, server, { lease: 60_000 }),
      await open(client, server, { store: { replicas: 0 } }),
    ];
    const lock = await locks.acquire('renewed', { lease: 60_000 });
    const first = await unsafe.acquire('handed');
    const waiting = locks.acquire('handed');
    await until(
      async () =>
        (await commandCount(server, /^publish/)) > 0 &&
        (await server.info('pubsub_channels')) === '1',
    );
    await replica.freeze();
    const calls = [
      () => first.release().then(() => waiting),
      () => locks.tryAcquire('new'),
      () => lock.extend(),
    ];
    const attempts = Promise.all(calls.map(expectWaitForReplica));
    // The user's own connection is not the one that waits.
    await until(async () => (await server.call('CLIENT', 'LIST')).includes('flags=b'));
    await locks.redis.set('mine', '1');
    expect(await server.call('CLIENT', 'LIST')).toMatch(/flags=N .*cmd=(set|evalsha)/);
    await attempts;
  });

  test('a frozen replica is waited for once, and again after it has recovered', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const locks = await open(client, server, { lease: 60_000 });
    const lock = await locks.acquire('a');
    await replica.freeze();
    await expectWaitForReplica(() => lock.extend());
    const waitCount = await commandCount(server, /^wait/);
    for (let i = 0; i < 5; i++) await takeAtOnce(locks, `n${i}`);
    expect(await commandCount(server, /^wait/)).toBe(waitCount);
    await replica.thaw();
    await until(async () => /lag=0/.test(await server.info('slave0')));
    await lock.extend();
    expect(await commandCount(server, /^wait/)).toBeGreaterThan(waitCount);
  });

  test('replicas: 1 refuses a primary that has none', async () => {
    const server = await newServer();
    const locks = await open(client, server, { store: { replicas: 1 } });
    await expect(locks.tryAcquire('a')).rejects.toThrow(/0 of 1 replicas/);
    await own(startReplica(server));
    await untilReplicated(server);
    expect((await locks.acquire('a')).held).toBe(true);
  });

  test('grants share the rounds that vouch for a primary', async () => {
    const server = await newServer();
    await own(startReplica(server));
    const locks = await open(client, server);
    for (let i = 0; i < 200; i++) await takeAtOnce(locks, `n${i}`);
    expect(await commandCount(server, /^wait/)).toSatisfy((waits) => waits > 0 && waits < 50);
  });

  test('a replica that has never acknowledged anything is not waited for', async () => {
    const server = await newServer();
    // What `redis-cli --replica` does.
    const copier = connect(server.port, HOST).on('error', () => {});
    onTestFinished(() => void copier.destroy());
    copier.resume().write('SYNC\r\n');
    await until(async () => /state=online/.test(await server.info('slave0')));
    const locks = await open(client, server, { lease: 60_000 });
    // The first lock counts replicas from the server's facts, and later ones in the script.
    for (const name of ['a', 'b', 'c']) await takeAtOnce(locks, name);
    expect(await commandCount(server, /^wait/)).toBe(0);
  });

  test('a finished runOnce and an adoption each wait for the replica', async () => {
    const server = await newServer();
    await own(startReplica(server));
    const locks = await open(client, server);
    const waitsIn = async (action) => {
      const before = await commandCount(server, /^wait/);
      for (let i = 0; i < 20; i++) await action(`n${before}:${i}`);
      return (await commandCount(server, /^wait/)) - before;
    };
    const runOnce = (name) => locks.runOnce(name, { within: 60_000 }, () => {});
    const adopt = async (name) => locks.adopt((await locks.acquire(name)).detach());
    expect(await waitsIn(runOnce)).toBeGreaterThanOrEqual(20);
    expect(await waitsIn(adopt)).toBeGreaterThanOrEqual(20);
  });

  test('a denied WAIT is reported once, and waited for again when it is allowed', async () => {
    const server = await newServer({ config: ['user app on >secret ~* &* +@all -wait'] });
    const replica = await own(startReplica(server));
    const guards = guardsReported();
    const options = { username: 'app', password: 'secret' };
    const locks = await open(client, server, { options, lease: 60_000 });
    for (const name of ['a', 'b']) await takeAtOnce(locks, name);
    expect(guards).toEqual(['replicas']);
    await server.call('ACL', 'SETUSER', 'app', '+wait');
    await replica.freeze();
    await expectWaitForReplica(() => locks.tryAcquire('c'));
  });

  test('full memory neither fails a renewal nor stops the waiting for replicas', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const guards = guardsReported();
    const lock = await (await open(client, server, { lease: 60_000 })).acquire('a');
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    await lock.extend();
    await server.call('CONFIG', 'SET', 'maxmemory', 0);
    await replica.freeze();
    await expectWaitForReplica(() => lock.extend());
    expect(guards).toEqual([]);
  });

  test('under Sentinel a majority of them vouches for a primary whose replica has died', async () => {
    const group = await own(startSentinelGroup());
    // One address is enough: the store finds the other Sentinels.
    const address = { ...group.address, ports: group.address.ports.slice(0, 1) };
    await group.nodes[1].kill();
    await group.sentinels[1].freeze();
    const locks = await open(client, { address }, { lease: 60_000 });
    await takeAtOnce(locks, 'a');
    await group.sentinels[2].kill();
    await untilRefused(locks, /no majority of the Sentinels/);
  });

  test('Sentinels that deny what the manual lists are reported, and used once they allow it', async () => {
    const group = await own(startSentinelGroup());
    const allow = (...rules) =>
      Promise.all(group.sentinels.map((one) => one.call('ACL', 'SETUSER', 'default', ...rules)));
    const forClients = ['master', 'sentinels', 'replicas', 'get-master-addr-by-name'];
    await allow('-sentinel', ...forClients.map((name) => `+sentinel|${name}`));
    const store = (await open(client, group)).redis.store();
    const guardsOff = async () => (await store.examine())[0].guardsOff.map(({ guard }) => guard);
    expect(await guardsOff()).toEqual(['sentinels']);
    await allow('+sentinel|myid');
    await until(async () => (await guardsOff()).length === 0, 10_000);
  });

  test('a primary that is cut off grants nothing, even with a replica beside it', async () => {
    const group = await own(startCuttableSentinelGroup({ replicas: 2 }));
    const locks = await open(client, group, { store: { replicas: 1 } });
    await takeAtOnce(locks, 'a');
    group.network.isolate([group.nodes[0], group.nodes[1], group.sentinels[0], HOST], 'reset');
    await untilRefused(locks, /no majority of the Sentinels/);
  });
});
