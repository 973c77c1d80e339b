import { existsSync, writeFileSync } from 'node:fs';
import { until } from '@lockline/servers';
import { describe, expect, test } from 'vitest';
import { listFromPs, listProcesses } from '../src/processes';
import {
  buildRunArgs,
  createTempDirectory,
  LOCKLINE,
  launch,
  locks,
  runLockline,
  start,
} from './harness';

const quote = (words) => words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ');
const holders = async () => (await locks.inspect('job')).holders;
const isLockHeld = async () =>
  (await runLockline(buildRunArgs('true', '--wait', '300ms'))).code === 75;

function createWorker() {
  const file = `${createTempDirectory()}/finish`;
  const command = quote([process.execPath, `${import.meta.dirname}/worker.cjs`, file]);
  return { command, finish: () => writeFileSync(file, '') };
}

/** Runs a line of shell on a pseudo-terminal. What is written to its stdin is typed there. */
function launchOnTerminal(line) {
  const args =
    process.platform === 'linux'
      ? ['-qec', line, '/dev/null']
      : ['-q', '/dev/null', 'sh', '-c', line];
  return launch(['script', ...args], { SHELL: '/bin/sh' });
}

const DAEMONIZE = quote([
  process.execPath,
  '-e',
  "child_process.spawn(process.argv[1], process.argv.slice(2), { detached: true, stdio: 'inherit' }).unref()",
]);
/** The `cat` keeps the terminal open for as long as any process has lockline's output. */
const startOnTerminal = (args) => launchOnTerminal(`${quote([...LOCKLINE, ...args])} | cat`);
const signalHolder = async (signal) => process.kill((await holders())[0].pid, signal);

describe.each([
  ['without a terminal', start],
  ['at a terminal', startOnTerminal],
])('%s', (_, begin) => {
  test.each([
    ['a background worker', (worker) => `${worker} &`],
    ['a daemon', (worker) => `${DAEMONIZE} ${worker}`],
  ])('the lock is kept for %s that the command leaves', async (_, script) => {
    const worker = createWorker();
    const holder = begin(buildRunArgs(script(worker.command)));
    await holder.waitForOutput(/up/);
    expect(await isLockHeld()).toBe(true);
    worker.finish();
    expect((await holder.ended).code).toBe(0);
    expect(await holders()).toEqual([]);
  });

  test('the lock is kept for a relay of processes that each start the next and exit', async () => {
    const directory = createTempDirectory();
    const hop = `if [ $1 -gt 0 ]; then bash $0 $(($1 - 1)) & else touch ${directory}/done; fi`;
    // With job control on, each one has a group of its own.
    writeFileSync(`${directory}/hop`, `set -m; ${hop}`);
    const holder = begin(buildRunArgs(`bash ${directory}/hop 200 </dev/null >/dev/null 2>&1 &`));
    await holder.ended;
    expect(existsSync(`${directory}/done`)).toBe(true);
  });

  test.each([
    ['a worker', (worker) => `${worker}; true`],
    ['a worker with an empty environment', (worker) => `env -i ${worker}; true`],
    ['a daemon', (worker) => `${DAEMONIZE} ${worker}; sleep 600`],
  ])('after SIGTERM, the lock is kept while %s drains', async (_, script) => {
    const worker = createWorker();
    const holder = begin(buildRunArgs(script(worker.command)));
    await holder.waitForOutput(/up/);
    await signalHolder('SIGTERM');
    await holder.waitForOutput(/got SIGTERM/);
    expect(await isLockHeld()).toBe(true);
    worker.finish();
    expect((await holder.ended).stdout.match(/got SIGTERM/g)).toHaveLength(1);
    expect(await holders()).toEqual([]);
  });

  test.each([
    ['the lock is lost', () => locks.forceRelease('job')],
    ['lockline is killed', () => signalHolder('SIGKILL')],
  ])('when %s, no descendant lives on, even if it ignores SIGTERM', async (_, injectFault) => {
    const { command } = createWorker();
    const script = `(${command} &); ${DAEMONIZE} ${command}; env -i ${command}; true`;
    const holder = begin(buildRunArgs(script, '--lease', '3s', '--kill-after', '100ms'));
    await holder.waitForOutput(/(up \d+\s+){3}/);
    const pids = holder.output.stdout.match(/\d+/g).map(Number);
    const alive = () => listProcesses().filter(({ pid }) => pids.includes(pid));
    expect(alive()).toHaveLength(3);
    await injectFault();
    await until(() => alive().length === 0, 20_000);
  });
});

test('the lock is kept for an orphan with an empty environment, and its loss stops it', async () => {
  const script = `env -i ${createWorker().command} &`;
  const holder = start(buildRunArgs(script, '--lease', '3s', '--kill-after', '500ms'));
  await holder.waitForOutput(/up/);
  expect(await isLockHeld()).toBe(true);
  await locks.forceRelease('job');
  expect(await holder.ended).toEqual({
    code: 70,
    stdout: expect.stringContaining('got SIGTERM'),
    stderr: expect.stringContaining('no longer held'),
  });
});

test('the command dies with lockline when a supervisor has first sent SIGTERM to all', async () => {
  const holder = start(buildRunArgs(`exec ${createWorker().command}`));
  await holder.waitForOutput(/up/);
  for (const { pid, parent } of listProcesses()) if (parent === holder.child.pid) process.kill(pid);
  await holder.waitForOutput(/got SIGTERM/);
  holder.child.kill('SIGKILL');
  // The output closes only when the worker, which shares it, has ended.
  expect((await holder.ended).code).toBeNull();
});

test('--leave-background releases at the exit, and a daemon lives on', async () => {
  const worker = createWorker();
  const holder = start(buildRunArgs(`${DAEMONIZE} ${worker.command}`, '--leave-background'));
  await until(() => holder.child.exitCode === 0);
  await holder.waitForOutput(/up/);
  expect(await isLockHeld()).toBe(false);
  expect(holder.child.stdout.readableEnded).toBe(false);
  worker.finish();
});

describe('at a terminal', () => {
  const run = (script) => quote([...LOCKLINE, ...buildRunArgs(script)]);
  const PROMPT = 'echo Password: >/dev/tty; read word </dev/tty; echo "read $word"';

  test('the command can prompt, wherever its stdio leads', async () => {
    const terminal = launchOnTerminal(`${run(PROMPT)} </dev/null 2>&1 | cat`);
    await terminal.waitForOutput(/Password:|tty/);
    terminal.child.stdin.write('sesame\n');
    expect((await terminal.ended).stdout).toContain('read sesame');
  });

  test('Ctrl-C, Ctrl-\\ and a signal to lockline alone each reach the command once', async () => {
    const worker = createWorker();
    const terminal = launchOnTerminal(`exec ${run(`exec ${worker.command} </dev/tty`)}`);
    await terminal.waitForOutput(/up|tty/);
    const got = () => terminal.output.stdout.match(/(?<=got SIG)\w+/g) ?? [];
    const expected = [];
    for (const [name, send] of [
      ['INT', () => terminal.child.stdin.write('\x03')],
      ['INT', () => signalHolder('SIGINT')],
      ['QUIT', () => terminal.child.stdin.write('\x1c')],
      ['INT', () => terminal.child.stdin.write('\x03')],
    ]) {
      await send();
      await until(() => got().length > expected.length);
      // A second copy would come before a signal that is passed on later.
      await signalHolder('SIGUSR2');
      await until(() => got().at(-1) === 'USR2');
      expected.push(name, 'USR2');
    }
    worker.finish();
    expect((await terminal.ended).code).toBe(0);
    expect(got()).toEqual(expected);
  });

  test('Ctrl-Z suspends neither the command nor its renewals', async () => {
    const worker = createWorker();
    const terminal = launchOnTerminal(`set -m; ${run(worker.command)}; echo "ended $?"`);
    await terminal.waitForOutput(/up/);
    terminal.child.stdin.write('\x1a');
    await terminal.waitForOutput(/got SIGCONT/);
    worker.finish();
    expect((await terminal.ended).stdout).toContain('ended 0');
  });

  test('a background job that prompts gets its answer after fg', async () => {
    const terminal = launchOnTerminal(`set -m; ${run(PROMPT)} & read go; fg >/dev/null`);
    await terminal.waitForOutput(/Password:/);
    expect(await isLockHeld()).toBe(true);
    terminal.child.stdin.write('go\nsesame\n');
    expect((await terminal.ended).stdout).toContain('read sesame');
  });
});

test('ps, which is used outside Linux, describes a process as /proc does', async () => {
  const { child, waitForOutput } = launch(['sh', '-c', 'echo up; read line'], { MARKED: '1' });
  await waitForOutput(/up/);
  for (const list of [listProcesses, listFromPs]) {
    const find = () => list().find(({ pid }) => pid === child.pid);
    expect(find()).toMatchObject({
      parent: process.pid,
      group: child.pid,
      identity: find().identity,
    });
    expect(find().environment).toContain('MARKED=1');
  }
});
