import { startServer } from '@lockline/servers';
import { expect, test } from 'vitest';
import {
  buildRunArgs,
  LOCKLINE,
  launch,
  locks,
  runLockline,
  server,
  start,
  stopAfterTest,
} from './harness';

const UNTIL = /\d{4}-\S+Z/;
const getMinutesUntil = (text) =>
  Math.round((Date.parse(UNTIL.exec(text)[0]) - Date.now()) / 60_000);

test('commands that start during a hold-off say so, and until when', async () => {
  const restarting = await stopAfterTest(startServer());
  const at = (...args) => runLockline(['--url', restarting.url, ...args], { holdOff: true });
  const holder = start(
    buildRunArgs('echo up; exec sleep 600', '--url', restarting.url, '--hold-off=1h'),
  );
  await holder.waitForOutput(/up/);
  await restarting.restart();
  await holder.ended;
  const commands = [['show', 'job'], ['ls'], ['release', 'job'], ['doctor'], ['doctor', '--json']];
  for (const { code, stdout } of await Promise.all(commands.map((args) => at(...args)))) {
    expect(stdout).toMatch(/after a restart or failover: no lock is given until/);
    expect(stdout).not.toMatch(/is free|ACL/);
    expect(code).toBe(0);
    expect(getMinutesUntil(stdout)).toBeOneOf([59, 60]);
  }
  const [show, ls] = await Promise.all([at('show', 'job', '--json'), at('ls', '--json')]);
  expect(ls.stdout).toBe('[]\n');
  for (const { holdOff, holdOffUntil } of [JSON.parse(show.stdout), JSON.parse(ls.stderr)]) {
    expect(holdOff).toBeGreaterThan(3_500_000);
    expect(getMinutesUntil(holdOffUntil)).toBeOneOf([59, 60]);
  }
});

test('show finds a restart that no other process has noticed', async () => {
  const restarting = await stopAfterTest(startServer());
  const at = (...args) => runLockline(['--url', restarting.url, '--hold-off=1h', ...args]);
  await at('run', 'job', '--', 'true');
  await restarting.call('SAVE');
  await restarting.restart();
  expect((await at('show', 'job')).stdout).toMatch(/no known holder.*\nHold-off: (1h|60m) left/);
});

test('a finished run is shown as done, and only --rerun lets it run again', async () => {
  const runs = async () => (await locks.runOnce('job', { within: 3_600_000 }, () => {})).ran;
  await runs();
  const [show, ls, json, release] = await Promise.all([
    runLockline(['show', 'job']),
    runLockline(['ls']),
    runLockline(['ls', '--json']),
    runLockline(['release', 'job', '--force']),
  ]);
  expect(show.stdout).toMatch(/^done .*\nThe job has finished/m);
  expect(getMinutesUntil(show.stdout)).toBeOneOf([59, 60]);
  expect(ls.stdout).toMatch(/^job +\(done\)/m);
  expect(JSON.parse(json.stdout)).toMatchObject([{ holders: [{ done: true }] }]);
  expect(release).toMatchObject({ code: 1, stderr: expect.stringContaining('--rerun') });
  expect(await runs()).toBe(false);
  expect((await runLockline(['release', 'job', '--rerun'], { input: 'y\n' })).code).toBe(0);
  expect(await runs()).toBe(true);
});

test('a job that finishes while release is asking stays done', async () => {
  let asking;
  await locks.runOnce('job', { within: 3_600_000 }, async () => {
    asking = launch([...LOCKLINE, 'release', 'job']);
    await asking.waitForOutput(/holds/);
  });
  asking.child.stdin.end('y\n');
  expect((await asking.ended).stdout).toContain('already left');
  expect((await locks.inspect('job')).holders).toMatchObject([{ done: true }]);
});

test('release takes one holder of a semaphore, by the id that show gives', async () => {
  for (const label of ['one', 'two', 'three']) await locks.acquire('pool', { limit: 3, label });
  const labels = async () => (await locks.inspect('pool')).holders.map(({ label }) => label);
  const [, id] = /^holds +(\S+) .* two /m.exec((await runLockline(['show', 'pool'])).stdout);
  expect((await runLockline(['release', 'pool'])).stderr).toMatch(/--id.*Release all 3\?/);
  expect((await runLockline(['release', 'pool', '--id', id, '--force'])).code).toBe(0);
  expect(await runLockline(['release', 'pool', '--id', id, '--force'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no holder has the id'),
  });
  expect(await labels()).toEqual(['one', 'three']);
});

test('when nothing is found, each command says where it looked', async () => {
  const connectionArgs = ['--db', '3', '--key-prefix', 'app:', '--prefix', 'locks:'];
  const commands = [['ls'], ['show', 'a'], ['release', 'a'], ['show', 'a', '--json']];
  const results = await Promise.all(
    commands.map((args) => runLockline([...connectionArgs, ...args])),
  );
  const where = `127.0.0.1:${server.port}`;
  const { lookedIn } = JSON.parse(results.pop().stdout);
  expect(lookedIn).toEqual({ server: where, database: 3, keyPrefix: 'app:', prefix: 'locks:' });
  for (const { stdout } of results)
    expect(stdout).toContain(`Looked at ${where}, database 3, keyPrefix "app:", prefix "locks:".`);
});

test('release and show take one name, and say what ls finds for a pattern', async () => {
  await locks.acquire(['order:1', 'order:2']);
  const stderr = expect.stringMatching(/takes one name.*ls finds 2.*"order:1", "order:2"/);
  expect(await runLockline(['release', 'order:*', '--force'])).toEqual({
    code: 1,
    stdout: '',
    stderr,
  });
  expect(await runLockline(['show', 'order:?', '--json'])).toMatchObject({ code: 0, stderr });
  await locks.acquire('order:*');
  expect((await runLockline(['release', 'order:*', '--force'])).stdout).toContain('Released.');
  expect(await Array.fromAsync(locks.list('order:*'))).toHaveLength(2);
});
