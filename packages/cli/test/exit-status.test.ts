import { symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildRunArgs, createTempDirectory, LOCKLINE, launch, locks, runLockline } from './harness';

/** Executes the bin file itself, as a shell does. */
const EXECUTABLE = LOCKLINE.slice(1);
const isLinux = process.platform === 'linux';

test.each([9, 15, ...(isLinux ? [34, 64] : [])])(
  'a command killed by signal %i gives 128 plus that number, and does not count for --once',
  async (signal) => {
    const result = await runLockline(buildRunArgs(`kill -${signal} $$`, '--once=1h'));
    expect(result).toEqual({ code: 128 + signal, stdout: '', stderr: '' });
    expect((await locks.inspect('job')).holders).toEqual([]);
  },
);

test.each([
  ['dies of it', '', ''],
  ['handles it', 'trap "exit 130" INT;', 'next 130\n'],
])('after SIGINT, a script behaves as for a bare command that %s', async (_, trap, expected) => {
  const command = buildRunArgs(`${trap} echo up; read line`);
  const script = launch(['bash', '-c', '"$@"; echo next $?', 'bash', ...EXECUTABLE, ...command]);
  await script.waitForOutput(/up/);
  process.kill(-script.child.pid, 'SIGINT');
  expect((await script.ended).stdout).toBe(`up\n${expected}`);
  expect((await locks.inspect('job')).holders).toEqual([]);
});

test.each(isLinux ? ['HUP', 'INT', 'TERM', 'ALRM'] : [])(
  'an ignored SIG%s stays ignored in lockline and in the command',
  async (signal) => {
    const command = buildRunArgs(`echo up; read line; kill -${signal} $$; echo survived`);
    const holder = launch([
      'sh',
      '-c',
      `trap '' ${signal}; exec "$@"`,
      'sh',
      ...EXECUTABLE,
      ...command,
    ]);
    await holder.waitForOutput(/up/);
    holder.child.kill(`SIG${signal}`);
    holder.child.stdin.end('\n');
    expect(await holder.ended).toEqual({ code: 0, stdout: 'up\nsurvived\n', stderr: '' });
  },
);

test.each([[[]], [['nohup']]])('variables of any name reach the command: %j', async (prefix) => {
  const args = [...prefix, ...EXECUTABLE, 'run', 'job', 'printenv', 'app.name'];
  expect((await launch(args, { 'app.name': 'é $(x)\n=' }).ended).stdout).toBe('é $(x)\n=\n');
});

test('every spawn error gives 126 or 127, and releases the lock', async () => {
  const directory = createTempDirectory();
  writeFileSync(`${directory}/file`, '');
  symlinkSync('loop', `${directory}/loop`);
  const paths = ['file/x', 'file', 'loop', 'x'.repeat(300)].map((name) => `${directory}/${name}`);
  const results = await Promise.all(
    [...paths, ''].map((path) => runLockline(['run', 'job', path])),
  );
  expect(results.map(({ code }) => code)).toEqual([126, 126, 126, 126, 127]);
  expect((await locks.inspect('job')).holders).toEqual([]);
});
