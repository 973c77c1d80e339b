import {
  startEndpoint,
  startLoneClusterNode,
  startReplica,
  startServer,
  startTwemproxy,
} from '@lockline/servers';
import { expect, test } from 'vitest';
import { buildRunArgs, runLockline, server, start, stopAfterTest } from './harness';

const withDefaults = (url, args) => runLockline(['--url', url, ...args], { holdOff: true });

/** `problems` has the level and topic of each line that is not ok. A busy machine is not one. */
async function doctor(url, ...args) {
  const { code, stdout } = await withDefaults(url, ['doctor', ...args]);
  const problems = [...new Set(stdout.match(/^(warn|FAIL) (?!round trip)\S+/gm))].sort();
  return { code, stdout, problems };
}

async function createUserUrl(denied, target = server) {
  await target.call('ACL', 'SETUSER', 'app', 'reset', 'on', '>pw', '~*', '&*', '+@all', ...denied);
  return `redis://app:pw@127.0.0.1:${target.port}`;
}

const startEvictingServer = (policy) =>
  stopAfterTest(startServer({ config: ['maxmemory 100mb', `maxmemory-policy ${policy}`] }));
const startRestrictedEndpoint = (restrictions) =>
  stopAfterTest(startEndpoint(server.port, restrictions));

test.each([
  ['a server that has just started', () => stopAfterTest(startServer())],
  ['a volatile-* policy', () => startEvictingServer('volatile-lru')],
  [
    'a server that calls itself 4.0.0',
    () => startRestrictedEndpoint({ infoFields: { redis_version: '4.0.0' } }),
  ],
  [
    'a server whose scripts may not call INFO',
    () => startRestrictedEndpoint({ notInScripts: ['INFO'] }),
  ],
  ['shards behind one endpoint', () => stopAfterTest(startLoneClusterNode())],
])('doctor finds nothing wrong with %s', async (_, setUp) => {
  expect(await doctor((await setUp()).url)).toEqual({
    code: 0,
    problems: [],
    stdout: expect.stringMatching(/ok +locking/),
  });
});

test.each([
  [
    'INFO has no replication section',
    async () => (await startRestrictedEndpoint({ withoutInfoSections: ['Replication'] })).url,
    ['failover', 'replicas'],
  ],
  [
    'the replication id is all zeros',
    async () =>
      (await startRestrictedEndpoint({ infoFields: { master_replid: '0'.repeat(40) } })).url,
    ['failover'],
  ],
  ['INFO is denied', () => createUserUrl(['-info']), ['eviction', 'failover', 'replicas']],
  [
    'SCAN is denied where keys have no TTL',
    async () => createUserUrl(['-scan'], await startEvictingServer('volatile-lru')),
    ['sweep'],
  ],
])('when %s, doctor and run name just the guards that are off', async (_, setUp, guards) => {
  const url = await setUp();
  const { code, stdout, problems } = await doctor(url);
  expect([code, problems]).toEqual([0, guards.map((guard) => `warn ${guard}`)]);
  expect(stdout).not.toMatch(new RegExp(`^ok +(${guards.join('|')})|is a replica`, 'm'));
  const run = await withDefaults(url, buildRunArgs('echo ran; sleep 1', '--lease', '1500ms'));
  expect(run).toMatchObject({ code: 0, stdout: 'ran\n' });
  expect(run.stderr.match(/\w+(?= guard is off)/g).sort()).toEqual(guards);
});

test('with WAIT denied, the replicas are not called ok', async () => {
  const primary = await stopAfterTest(startServer());
  await stopAfterTest(startReplica(primary));
  expect((await doctor(primary.url)).stdout).toMatch(/ok +replicas +1 connected/);
  const { stdout, problems } = await doctor(await createUserUrl(['-wait'], primary));
  expect(problems).toEqual(['warn WAIT', 'warn replicas']);
  expect(stdout).not.toMatch(/ok +replicas/);
});

test('an allkeys-* policy fails with the remedy, and --allow-eviction accepts it', async () => {
  const { url } = await startEvictingServer('allkeys-lru');
  expect(await doctor(url)).toEqual({
    code: 1,
    problems: ['FAIL eviction'],
    stdout: expect.stringMatching(/allkeys-lru.*\n +Set maxmemory-policy.*--allow-eviction/),
  });
  expect(await withDefaults(url, buildRunArgs('echo ran'))).toEqual({
    code: 69,
    stdout: '',
    stderr: expect.stringMatching(/allkeys-lru.*--allow-eviction/),
  });
  expect(await doctor(url, '--allow-eviction')).toMatchObject({
    code: 0,
    problems: ['warn eviction'],
  });
  expect((await withDefaults(url, buildRunArgs('echo ran', '--allow-eviction'))).stdout).toBe(
    'ran\n',
  );
});

test.each([
  ['a denied script', () => createUserUrl(['-eval', '-evalsha']), /FAIL scripts +NOPERM.*\n.*ACL/],
  ['a denied write', () => createUserUrl(['-hset']), /FAIL (scripts|locking) .*\n.*ACL/],
  [
    'a refused TIME',
    async () => (await startRestrictedEndpoint({ notInScripts: ['TIME'] })).url,
    /FAIL.*TIME/,
  ],
  [
    'a replica',
    async () => (await stopAfterTest(startReplica(await stopAfterTest(startServer())))).url,
    /FAIL.*\n.*Connect to its primary/,
  ],
])('doctor fails for %s, and gives the cause', async (_, setUp, cause) => {
  expect(await doctor(await setUp())).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(cause),
  });
});

test('through twemproxy, doctor examines each shard and says that waiters poll', async () => {
  expect(await doctor((await stopAfterTest(startTwemproxy())).url)).toEqual({
    code: 0,
    problems: ['warn WAIT', 'warn pub/sub'],
    stdout: expect.stringMatching(/shard 2.*ok +locking.*waiters have to poll/s),
  });
});

test('during the hold-off that --hold-off sets, doctor says so and run is refused', async () => {
  const restarting = await stopAfterTest(startServer());
  const { url } = restarting;
  const holder = start(buildRunArgs('echo up; exec sleep 600', '--url', url, '--hold-off', '10m'));
  await holder.waitForOutput(/up/);
  await restarting.restart();
  expect((await holder.ended).code).toBe(70);
  const { code, stdout, problems } = await doctor(url);
  expect([code, problems]).toEqual([0, ['warn hold-off']]);
  expect(stdout).toMatch(/hold-off +(9|10)m left/);
  expect(stdout).not.toMatch(/ACL|ok +locking/);
  expect(await withDefaults(url, buildRunArgs('echo ran', '--wait', '0'))).toEqual({
    code: 69,
    stdout: '',
    stderr: expect.stringMatching(/restart|hold/),
  });
});

test('doctor warns that --hold-off 0 turns a guard off', async () => {
  expect((await doctor(server.url, '--hold-off', '0')).problems).toEqual(['warn hold-off']);
});
