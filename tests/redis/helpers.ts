import { spawn } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import { startProxy, startServer, until } from '@lockline/servers';
import { expect, onTestFinished } from 'vitest';

export const STATE_KEY = 'lockline:__lockline__';

/** Stops the server, proxy or cluster when the test ends. */
export async function own(starting) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

export const newServer = (options) => own(startServer(options));
export const newProxy = (server) => own(startProxy(server.port));

/** A client, a store and a locker that are closed when the test ends. */
export async function open(client, { address }, { options, store, ...lockerOptions } = {}) {
  const redis = await connect(client, address, options);
  const locks = createLocker(redis.store(store), lockerOptions);
  onTestFinished(async () => {
    await redis.close();
    await locks.close();
  });
  return { ...locks, redis };
}

export const lockKeys = async (server) =>
  (await server.call('KEYS', '*')).filter((key) => key !== STATE_KEY);

export const untilWaiters = (locks, name, count) =>
  until(async () => (await locks.inspect(name)).waiters.length === count);

export const untilAborted = ({ signal }) => until(() => signal.aborted);

export const HOLDING_OFF = /unavailable: .*restart or failover/;

/** Fails at once in a hold-off, where an acquire would only be slow. */
export const takeAtOnce = async (locks, name) =>
  expect(await locks.tryAcquire(name)).not.toBe(null);

export const untilConnected = (locks) => until(() => locks.inspect('any'));

/** The guards that are reported as off, from now until the test ends. */
export function guardsReported() {
  const guards = [];
  const note = ({ guard }) => guards.push(guard);
  subscribe('lockline:guard-off', note);
  onTestFinished(() => void unsubscribe('lockline:guard-off', note));
  return guards;
}

export async function commandCount(server, pattern) {
  const stats = [
    ...(await server.call('INFO', 'commandstats')).matchAll(/cmdstat_(\S+):calls=(\d+)/g),
  ];
  return stats.reduce((sum, [, name, calls]) => sum + (pattern.test(name) ? Number(calls) : 0), 0);
}

/** Runs a file of `programs/` in a process of its own. */
export function run(program, input) {
  const child = spawn(process.execPath, [
    `${__dirname}/programs/${program}.cjs`,
    JSON.stringify(input),
  ]);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (data) => {
      output[stream] += data;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, ended };
}
