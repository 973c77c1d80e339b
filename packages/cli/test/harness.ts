// Importing this gives a test file a server, and a locker that stands for an application.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { startServer, until } from '@lockline/servers';
import { afterAll, beforeAll, beforeEach, onTestFinished } from 'vitest';

export let server;
let redis;
export let locks;
beforeAll(async () => {
  server = await startServer();
  redis = await connect('node-redis', server.address);
});
beforeEach(async () => {
  locks = createLocker(redis.store({ holdOff: 0 }));
  await server.call('FLUSHALL');
  return () => locks.close();
});
afterAll(async () => {
  await redis.close();
  await server.stop();
});

const PLAIN = [process.execPath, `${import.meta.dirname}/../bin/lockline.js`];
/** Every server here has just started, which would cost each run a second. */
export const LOCKLINE = [...PLAIN, '--hold-off=0'];

/** In a session of its own, so that it has no terminal even where the tests have one. */
export function launch([file, ...args], env = {}) {
  const child = spawn(file, args, {
    env: { ...process.env, REDIS_URL: server.url, ...env },
    detached: true,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  // 'close' also waits for every descendant that shares the output.
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return {
    child,
    ended,
    output,
    waitForOutput: (pattern) => until(() => pattern.test(output.stdout)),
  };
}

export function start(args, { input = '', env = {}, holdOff = false } = {}) {
  const started = launch([...(holdOff ? PLAIN : LOCKLINE), ...args], env);
  started.child.stdin.end(input);
  return started;
}

export const runLockline = (args, options) => start(args, options).ended;
export const buildRunArgs = (script, ...options) => [
  'run',
  ...options,
  'job',
  '--',
  'sh',
  '-c',
  script,
];

export async function stopAfterTest(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

export function createTempDirectory() {
  const directory = mkdtempSync(`${tmpdir()}/lockline-cli-`);
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}
