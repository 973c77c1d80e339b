import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import {
  startCluster,
  startSentinelGroup,
  startServer,
  startTwemproxy,
  TWEMPROXY_CLIENT_OPTIONS,
  until,
} from '@lockline/servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  buildRunArgs,
  createTempDirectory,
  runLockline,
  server,
  start,
  stopAfterTest,
} from './harness';

async function createAppLocker(client, address, clientOptions, storeOptions = {}) {
  const redis = await connect(client, address, clientOptions);
  const locks = createLocker(redis.store({ holdOff: 0, ...storeOptions }));
  onTestFinished(async () => {
    await locks.close();
    await redis.close();
  });
  return locks;
}

/** The application holds a lock, and each command must mean that very lock. */
async function expectSameLock(locks, connectionArgs) {
  const { fence } = await locks.acquire('job');
  const [run, show, ls] = await Promise.all([
    runLockline([...connectionArgs, ...buildRunArgs('echo ran', '--wait', '0')]),
    runLockline([...connectionArgs, 'show', 'job', '--json']),
    runLockline([...connectionArgs, 'ls', '--json']),
  ]);
  expect(run).toMatchObject({ code: 75, stdout: '' });
  expect(JSON.parse(show.stdout)).toMatchObject({ holders: [{ fence }] });
  expect(JSON.parse(ls.stdout)).toMatchObject([{ name: 'job', holders: [{ fence }] }]);
  expect((await runLockline([...connectionArgs, 'release', 'job', '--force'])).stdout).toContain(
    'Released.',
  );
  const holder = start([...connectionArgs, ...buildRunArgs('echo up; exec sleep 600')]);
  await holder.waitForOutput(/up/);
  expect(await locks.tryAcquire('job')).toBeNull();
  holder.child.kill();
  await holder.ended;
}

const seeds = ({ ports }) => ports.map((port) => `127.0.0.1:${port}`).join();

describe('run, ls, show and release mean the lock that the application holds', () => {
  test.each([
    ['/3', 'ioredis', { db: 3 }],
    ['/3?db=4&family=4&connectTimeout=1', 'node-redis', { database: 3 }],
    ['?db=3 --db 3', 'ioredis', { db: 3 }],
    ['?db=3 --db 0', 'node-redis', {}],
    ['?keyPrefix=a[1]: --key-prefix a[1]:', 'ioredis', { keyPrefix: 'a[1]:' }],
    [
      '/2 --key-prefix a: --prefix b*',
      'node-redis',
      { database: 2, keyPrefix: 'a:' },
      { prefix: 'b*' },
    ],
    ['/0 --prefix=', 'ioredis', {}, { prefix: '' }],
    [
      '/5 --format deadline --prefix b:',
      'ioredis',
      { db: 5 },
      { format: 'deadline', prefix: 'b:' },
    ],
  ])('with URL%s', async (line, client, clientOptions, storeOptions = {}) => {
    const locks = await createAppLocker(client, server.address, clientOptions, storeOptions);
    await expectSameLock(locks, `--url ${server.url}${line}`.split(' '));
  });

  test('on a unix socket, and with credentials in the query', async () => {
    const path = `${createTempDirectory()}/redis.sock`;
    const guarded = await stopAfterTest(startServer({ config: [`unixsocket ${path}`] }));
    await guarded.call('ACL', 'SETUSER', 'app', 'on', '>p@ss', '~*', '&*', '+@all');
    await guarded.call('ACL', 'SETUSER', 'default', 'off');
    const login = { username: 'app', password: 'p@ss', db: 2 };
    const locks = await createAppLocker('ioredis', guarded.address, login);
    const query = 'username=app&password=p%40ss';
    for (const url of [
      `${path}?db=2&${query}`,
      `unix://app:p%40ss@${path}?db=2`,
      `${guarded.url}/2?${query}`,
    ])
      await expectSameLock(locks, ['--url', url]);
    expect((await runLockline(['ls', '--url', path])).stderr).toMatch(/redis.sock: NOAUTH/);
  });

  test('under Sentinel, with a database and a keyPrefix', async () => {
    const { address } = await stopAfterTest(startSentinelGroup());
    const locks = await createAppLocker('ioredis', address, { db: 8, keyPrefix: 'a:' });
    const connectionArgs = `--sentinel ${seeds(address)} --sentinel-name locks --key-prefix a:`;
    await expectSameLock(locks, `${connectionArgs} --url ${server.url}/8`.split(' '));
  });

  test('in a Cluster, with a keyPrefix', async () => {
    const { address } = await stopAfterTest(startCluster({ replicas: false }));
    const locks = await createAppLocker('ioredis', address, { keyPrefix: 'a:' });
    await expectSameLock(locks, ['--cluster', seeds(address), '--key-prefix', 'a:']);
  });

  test('through twemproxy', async () => {
    const { address, url } = await stopAfterTest(startTwemproxy());
    const locks = await createAppLocker('ioredis', address, TWEMPROXY_CLIENT_OPTIONS.ioredis);
    await expectSameLock(locks, ['--url', url]);
  });

  test('for a user who may call neither INFO nor PING', async () => {
    const config = ['user app on >pw ~* &* +@all -info -ping'];
    const { address, port } = await stopAfterTest(startServer({ config }));
    const locks = await createAppLocker('ioredis', address, {});
    await expectSameLock(locks, ['--url', `redis://app:pw@127.0.0.1:${port}`]);
  });
});

test.each([
  ['--url URL?db=3', /\?db=.*--db/],
  ['--url URL?keyPrefix=a:', /--key-prefix/],
  ['--url URL?path=/redis.sock', /\?path=/],
  ['--url URL?tls=true', /rediss:/],
  ['--url URL?family=5', /family/],
  ['--url URL/1e1', /whole number/],
  ['--url URL/-1', /whole number/],
  ['--url SEED/3', /a Redis address is/],
  ['--url URL/3 --cluster SEED', /database must be 0/],
  ['--cluster SEED,URL/3', /database must be 0/],
  ['--sentinel URL/3', /sentinel has no database/],
  ['--cluster ,', /HOST:PORT/],
  ['--key-prefix a: --format deadline', /without keyPrefix/],
])('`%s` is refused, since it could mean other keys', async (line, expectedError) => {
  const connectionArgs = line
    .replaceAll('URL', server.url)
    .replaceAll('SEED', seeds(server.address));
  expect(await runLockline([...connectionArgs.split(' '), ...buildRunArgs('echo ran')])).toEqual({
    code: 64,
    stdout: '',
    stderr: expect.stringMatching(expectedError),
  });
});

test('a database that the server refuses never turns into database 0', async () => {
  const refusing = await stopAfterTest(startServer());
  expect(await runLockline(buildRunArgs('echo ran', '--url', `${refusing.url}/99`))).toEqual({
    code: 69,
    stdout: '',
    stderr: expect.stringContaining('DB index is out of range'),
  });

  const locks = await createAppLocker('ioredis', refusing.address, { db: 3 });
  await locks.acquire('job');
  const waiter = start(buildRunArgs('echo ran', '--url', `${refusing.url}/3`, '--lease=1s'));
  await until(async () => (await locks.inspect('job')).waiters.length === 1);
  await refusing.call('ACL', 'SETUSER', 'default', '-select');
  await refusing.call('CLIENT', 'KILL', 'TYPE', 'normal');
  expect(await waiter.ended).toEqual({
    code: 69,
    stdout: '',
    stderr: expect.stringMatching(/NOPERM.*select/),
  });
});
