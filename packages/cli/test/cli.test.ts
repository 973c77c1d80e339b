import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { freePort, startCluster, startProxy, startSentinelGroup, until } from '@lockline/servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseDuration } from '../src/text';
import { buildRunArgs, locks, runLockline, server, start, stopAfterTest } from './harness';

test('durations read as people type them', () => {
  const typed = ['500ms', '30s', '5m', '1h30m', '1.5 hours', '30', '0', '5M', 'forever'];
  expect(typed.map(parseDuration)).toEqual([
    500,
    30e3,
    300e3,
    5400e3,
    5400e3,
    30e3,
    0,
    300e3,
    Infinity,
  ]);
  for (const text of ['', 'soon', '-5s', '5 parsecs', '1m30'])
    expect(parseDuration(text)).toBeNaN();
});

describe('run', () => {
  test('passes on stdio, arguments, the fence and the exit code, and releases', async () => {
    const script = 'cat; echo "$LOCKLINE_FENCE $0 $1"; echo oops >&2; exit 3';
    const end = await runLockline([...buildRunArgs(script), '--url', '$(x) *'], { input: 'in\n' });
    expect(end).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/^in\n\d{16} --url \$\(x\) \*\n$/),
      stderr: 'oops\n',
    });
    expect((await locks.inspect('job')).holders).toEqual([]);
  });

  test('a busy lock, a missing command and bad usage have their own codes', async () => {
    expect((await runLockline(['run', 'job', '--', 'no-such-program'])).code).toBe(127);
    await locks.acquire('job', { label: 'deploy' });
    expect(await runLockline(buildRunArgs('echo ran', '--wait', '0'))).toMatchObject({
      code: 75,
      stdout: '',
      stderr: expect.stringContaining('"deploy"'),
    });
    for (const args of [
      buildRunArgs('true', '--wait', 'soon'),
      buildRunArgs('true', '--lease', '0'),
      ['run', 'job'],
    ]) {
      expect((await runLockline(args)).code).toBe(64);
    }
  });

  test.each([
    'run job',
    'run job --',
    'run --wait 0 job',
    'run job --wait=0 --label --prefix',
    'run job --wait 0 --',
    '--format native run --label run job',
    'run -- -job --',
    'run -1',
  ])('after `%s`, nothing from the command on is read as ours', async (ours) => {
    const theirs = '--prefix web --url=x -- --wait 5m --shared -h -V --unknown --'.split(' ');
    const { code, stdout } = await runLockline([...ours.split(' '), 'printf', '%s ', ...theirs]);
    expect([code, stdout]).toEqual([0, `${theirs.join(' ')} `]);
  });

  test.each([
    ['run -- env echo ran', /name is missing/],
    ['run job --prefix -- echo ran', /--prefix needs a value/],
    ['run job --wiat 0 echo ran', /unknown option '--wiat'/],
  ])(
    '`%s` is refused, with no word of the command taken to fill the gap',
    async (line, expectedError) => {
      expect(await runLockline(line.split(' '))).toEqual({
        code: 64,
        stdout: '',
        stderr: expect.stringMatching(expectedError),
      });
    },
  );

  test('--shared and --limit hold beside others', async () => {
    await locks.acquire('job', { mode: 'shared' });
    const results = [];
    for (const options of [['--shared'], ['--limit', '2'], ['--limit', '1']])
      results.push((await runLockline(buildRunArgs('true', '--wait', '0', ...options))).code);
    expect(results).toEqual([0, 0, 75]);
  });

  test('--once skips silently after a success, but not after a failure', async () => {
    const results = [];
    for (const code of [1, 0, 0])
      results.push(await runLockline(buildRunArgs(`echo ran; exit ${code}`, '--once', '5m')));
    expect(results).toEqual([
      { code: 1, stdout: 'ran\n', stderr: '' },
      { code: 0, stdout: 'ran\n', stderr: '' },
      { code: 0, stdout: '', stderr: '' },
    ]);
  });

  test('a signal goes to the command, or results the wait', async () => {
    const holder = start(buildRunArgs('trap "exit 9" TERM; echo up; sleep 600 & wait'));
    await holder.waitForOutput(/up/);
    const waiter = start(buildRunArgs('true'));
    await until(async () => (await locks.inspect('job')).waiters.length === 1);
    waiter.child.kill('SIGINT');
    await waiter.ended;
    expect(waiter.child.signalCode).toBe('SIGINT');
    holder.child.kill('SIGTERM');
    expect((await holder.ended).code).toBe(9);
    expect(await locks.inspect('job')).toEqual({ holders: [], waiters: [] });
  });
});

describe('ls, show and release', () => {
  test('they show holders and waiters, with control characters escaped', async () => {
    const name = 'a[1]\u001b[2J';
    const { fence } = await locks.acquire(name, { label: 'x\ny\u009b' });
    locks.acquire(name, { mode: 'shared' }).catch(() => {});
    await locks.acquire('a1');
    const list = (await runLockline(['ls', 'a[1]*'])).stdout;
    expect(list).toMatch(/^NAME .*\na\[1\]\\u001b\[2J +\d+@\S+ +x\\u000ay\\u009b +\S+ ago +1\n$/);
    expect((await runLockline(['show', name])).stdout).toMatch(
      new RegExp(`holds .* exclusive .*${fence}\nwaits .* shared`),
    );
    const json = (await runLockline(['ls', '--json'])).stdout;
    expect(json).not.toContain('\u009b');
    expect(JSON.parse(json)).toMatchObject([
      { name: 'a1' },
      { name, holders: [{ fence }], waiters: [{}] },
    ]);
    expect((await runLockline(['ls', '--prefix', '*'])).stdout).toMatch(/^No locks\./);
  });

  test("ls leaves out the store's own keys", async () => {
    await locks.acquire('a');
    await server.call('SET', 'lockline:__lockline__{7}', 'LS1');
    await runLockline(buildRunArgs('true'), { holdOff: true });
    expect((await server.call('KEYS', 'lockline:__lockline__*')).length).toBeGreaterThan(1);
    expect(JSON.parse((await runLockline(['ls', '--json'])).stdout)).toMatchObject([{ name: 'a' }]);
  });

  test('--watch follows a change', async () => {
    const watcher = start(['show', 'a', '--watch']);
    await watcher.waitForOutput(/a is free/);
    await locks.acquire('a');
    await expect(watcher.waitForOutput(/holds/)).resolves.toBeUndefined();
  });

  test('release asks first, unless forced', async () => {
    const holders = async () => (await locks.inspect('a')).holders.length;
    await locks.acquire('a', { label: 'import' });
    for (const input of ['', 'n\n']) {
      expect(await runLockline(['release', 'a'], { input })).toMatchObject({
        code: 1,
        stdout: expect.stringContaining('import'),
      });
    }
    expect([
      await holders(),
      (await runLockline(['release', 'a'], { input: 'y\n' })).code,
      await holders(),
    ]).toEqual([1, 0, 0]);
    await locks.acquire('a');
    expect([(await runLockline(['release', 'a', '--force'])).code, await holders()]).toEqual([
      0, 0,
    ]);
  });
});

describe('connecting', () => {
  test('an unreachable Redis is one line, for every command, and no password is waitForOutput', async () => {
    const [closed, silent] = [await freePort(), await stopAfterTest(startProxy(server.port))];
    silent.silence();
    const env = { REDIS_URL: `redis://app:hunter2@127.0.0.1:${closed}` };
    const commands = [
      buildRunArgs('true', '--wait=1s'),
      ['ls'],
      ['show', 'a'],
      ['release', 'a'],
      ['doctor'],
    ];
    for (const port of [closed, silent.port])
      for (const option of ['--url', '--cluster', '--sentinel'])
        commands.push(['ls', option, `127.0.0.1:${port}`]);
    for (const end of await Promise.all(commands.map((args) => runLockline(args, { env })))) {
      expect(end).toEqual({
        code: 69,
        stdout: '',
        stderr: expect.stringMatching(/^(?!.*hunter2)lockline: cannot use Redis at .*\n$/),
      });
    }
    for (const args of [
      ['ls', '--url', 'redis://:hunter2#@127.0.0.1'],
      ['ls', `--ulr=${env.REDIS_URL}`],
      ['ls', '--ulr=redis://127.0.0.1?password=hunter2'],
    ]) {
      expect(await runLockline(args)).toMatchObject({
        code: 64,
        stderr: expect.not.stringContaining('hunter2'),
      });
    }
  });

  test.each([
    ['--cluster', () => startCluster({ replicas: false })],
    ['--sentinel', startSentinelGroup],
  ])('with %s, ls sees every primary', async (option, startTopology) => {
    const { address } = await stopAfterTest(startTopology());
    const client = await connect('ioredis', address);
    onTestFinished(client.close);
    await createLocker(client.store({ holdOff: 0 })).acquire([...'abcdefgh']);
    const connectionArgs = [
      option,
      address.ports.map((port) => `127.0.0.1:${port}`).join(),
      '--sentinel-name',
      'locks',
    ];
    expect(
      JSON.parse((await runLockline(['ls', '--json', ...connectionArgs])).stdout),
    ).toHaveLength(8);
    expect((await runLockline([...connectionArgs, ...buildRunArgs('true')])).code).toBe(0);
    expect((await runLockline(['doctor', ...connectionArgs])).code).toBe(0);
  });

  test('doctor points to --cluster when it is given one node as a URL', async () => {
    const { nodes } = await stopAfterTest(startCluster({ replicas: false }));
    expect((await runLockline(['doctor', '--url', nodes[0].url])).stdout).toContain(
      'pass --cluster',
    );
  });
});
