/* Redis as people rent it, imitated in front of local servers. */
import { CLIENTS } from '@lockline/clients';
import {
  startEndpoint,
  startLoneClusterNode,
  startReplica,
  startTwemproxy,
  TWEMPROXY_CLIENT_OPTIONS,
  until,
} from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import {
  guardsReported,
  HOLDING_OFF,
  newServer,
  open,
  own,
  takeAtOnce,
  untilConnected,
  untilWaiters,
} from './helpers';

const NAMES = Array.from({ length: 200 }, (_, i) => `name-${i}`);

async function expectEachExcluded(locks, other) {
  for (let round = 0; round < 3; round++) {
    const lock = await locks.acquire(NAMES);
    for (const name of NAMES.slice(0, 40)) expect(await other.tryAcquire(name)).toBe(null);
    expect(await lock.release()).toBe(true);
  }
  const first = await other.acquire('wanted');
  const waiting = locks.acquire('wanted');
  await untilWaiters(other, 'wanted', 1);
  await first.release();
  expect((await waiting).fence).toBeGreaterThan(first.fence);
}

describe.each(CLIENTS)('%s', (client) => {
  test('behind twemproxy every name goes to its own shard, also where those have replicas', async () => {
    const proxy = await own(startTwemproxy());
    await own(startReplica(proxy.shards[0]));
    const guards = guardsReported();
    const options = TWEMPROXY_CLIENT_OPTIONS[client];
    await expectEachExcluded(
      await open(client, proxy, { options }),
      await open(client, proxy, { options }),
    );
    expect(new Set(guards)).toEqual(new Set(['replicas']));
  });

  test('where keys must share a slot, a plain client works', async () => {
    const node = await own(startLoneClusterNode());
    await expectEachExcluded(await open(client, node), await open(client, node));
  });

  test('where scripts may not call INFO, a failover behind open connections is still seen', async () => {
    const server = await newServer();
    const replica = await own(startReplica(server));
    const restrictions = { notInScripts: ['INFO'], refuseKeylessScripts: true } as const;
    const endpoint = await own(
      startEndpoint(server.port, { ...restrictions, keepConnections: true }),
    );
    const guards = guardsReported();
    const locks = await open(client, endpoint);
    await takeAtOnce(locks, 'a');
    expect(await server.call('PTTL', 'lockline:a')).toBeGreaterThan(0);
    await replica.call('REPLICAOF', 'NO', 'ONE');
    endpoint.switchTo(replica.port);
    await expect(locks.tryAcquire('b')).rejects.toThrow(HOLDING_OFF);
    expect([await replica.call('EXISTS', 'lockline:b'), guards]).toEqual([0, []]);
  });

  test.each([
    ['no replication section', { withoutInfoSections: ['Replication'] }, ['failover', 'replicas']],
    [
      'ids that are zeros',
      { infoFields: { master_replid: '0'.repeat(40), run_id: '0' } },
      ['failover'],
    ],
    ['constant ids', { infoFields: { master_replid: 'a'.repeat(40), run_id: 'b'.repeat(40) } }, []],
  ])('with %s in INFO, a restart is still seen', async (_, restrictions, guardsOff) => {
    const server = await newServer();
    const locks = await open(client, await own(startEndpoint(server.port, restrictions)));
    await takeAtOnce(locks, 'a');
    const [report] = await locks.redis.store().examine();
    expect(report.guardsOff.map(({ guard }) => guard)).toEqual(guardsOff);
    await server.restart();
    await untilConnected(locks);
    await expect(locks.tryAcquire('b')).rejects.toThrow(HOLDING_OFF);
  });

  test.each([
    ['no replication section', { withoutInfoSections: ['Replication'] }],
    ['constant ids', { infoFields: { master_replid: 'a'.repeat(40), run_id: 'b'.repeat(40) } }],
  ])('with %s, so is a restart from a snapshot', async (_, restrictions) => {
    const server = await newServer();
    const locks = await open(client, await own(startEndpoint(server.port, restrictions)));
    await takeAtOnce(locks, 'a');
    await server.call('SAVE');
    await server.restart();
    await until(async () => (await locks.redis.store().examine())[0].holdOff > 0, 10_000);
  });

  test('a holder finds a restart that a proxy hides, long before its next renewal', async () => {
    const server = await newServer();
    const endpoint = await own(startEndpoint(server.port, { keepConnections: true }));
    const lock = await (await open(client, endpoint)).acquire('a', { lease: 600_000 });
    await server.restart();
    await until(() => lock.signal.aborted, 10_000);
    await expect((await open(client, server)).tryAcquire('a')).rejects.toThrow(HOLDING_OFF);
  });

  test('where scripts may not call TIME, the error says so', async () => {
    const server = await newServer();
    const locks = await open(
      client,
      await own(startEndpoint(server.port, { notInScripts: ['TIME'] })),
    );
    await expect(locks.acquire('a', { wait: Infinity })).rejects.toThrow(/allowed to call TIME/);
  });

  test("locks work for as long as the user's client does, after its password has expired", async () => {
    const server = await newServer({ config: ['user app on >old ~* &* +@all'] });
    const replica = await own(startReplica(server));
    const options = { username: 'app', password: 'old' };
    const locks = await open(client, server, { options, lease: 60_000, store: { replicas: 1 } });
    await server.call('ACL', 'SETUSER', 'app', 'resetpass', '>new');
    const first = await locks.acquire('a');
    const waiting = locks.acquire('a');
    await untilWaiters(locks, 'a', 1);
    await first.release();
    const second = await waiting;
    await replica.freeze();
    await expect(second.extend()).rejects.toThrow(/0 of 1 replicas/);
    await replica.thaw();
    await until(() => second.extend().then(() => true));
  });
});
