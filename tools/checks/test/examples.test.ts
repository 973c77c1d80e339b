import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { startServer, until } from '@lockline/servers';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const settings = (example, env) => ({
  cwd: `${__dirname}/../../../examples/${example}`,
  env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: '0', REDIS_URL: server.url, ...env },
});

async function run(example, { args = ['dist/main.js'], env } = {}) {
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    args,
    settings(example, env),
  );
  return stdout + stderr;
}

function start(example, env) {
  const child = spawn(process.execPath, ['dist/main.js'], settings(example, env));
  onTestFinished(() => void child.kill('SIGKILL'));
  const started = { child, output: '', exited: once(child, 'close') };
  child.stdout.on('data', (text) => {
    started.output += text;
  });
  return started;
}

test.each([
  ['real Redis', {}],
  ['in-memory fake', { REDIS_URL: '', PATH: '' }],
  // It starts a server of its own, if there is one on PATH.
  ['worker 4', { REDIS_URL: '' }],
])('the demonstration that prints "%s" oversells only without the lock', async (where, env) => {
  const output = await run('oversell', { env });
  expect(output).toContain(where);
  expect(output).not.toContain('Error');
  expect(output).toMatch(
    /Without the lock: sold \d+ of 8, oversold.*With the lock: sold 8 of 8, exact.*\.#/s,
  );
});

async function startStockService() {
  const service = start('stock-service', { PORT: '0' });
  await until(() => service.output.includes('Listening'));
  const url = `http://127.0.0.1:${/\d+/.exec(service.output)}`;
  const redis = new Redis(server.port);
  const locks = createLocker(ioredisStore(redis));
  onTestFinished(() => locks.close().then(() => redis.disconnect()));
  return {
    service,
    url,
    locks,
    buy: (basket, signal) => fetch(`${url}/buy/${basket}`, { method: 'POST', signal }),
    untilWaiters: (name, count) =>
      until(async () => (await locks.inspect(name)).waiters.length === count, 4_000),
  };
}

test('the stock service sells exactly, and drops a cancelled request', async () => {
  const { locks, buy, untilWaiters } = await startStockService();
  await server.call('SET', 'stock:hat', 3);
  const responses = await Promise.all(Array.from({ length: 5 }, () => buy('hat')));
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409, 409]);

  await locks.acquire('stock:hat');
  const controller = new AbortController();
  buy('hat', controller.signal).catch(() => {});
  await untilWaiters('stock:hat', 1);
  controller.abort();
  await untilWaiters('stock:hat', 0);
});

test('on SIGTERM the stock service finishes a request that needs a second lock', async () => {
  const { service, url, locks, buy, untilWaiters } = await startStockService();
  await server.call('MSET', 'stock:coat', 1, 'stock:scarf', 1);
  const scarf = await locks.acquire('stock:scarf');
  const response = buy('coat,scarf');
  await untilWaiters('stock:scarf', 1);

  service.child.kill('SIGTERM');
  const isRefused = () =>
    fetch(url, { method: 'HEAD' }).then(
      () => false,
      () => true,
    );
  await until(isRefused);
  await scarf.release();
  expect(await (await response).text()).toBe('sold,sold\n');
  expect(await service.exited).toEqual([0, null]);
});

test("the stock service's unit tests pass in default Jest", async () => {
  const args = ['node_modules/jest/bin/jest.js', 'jest/'];
  expect(await run('stock-tests', { args })).toMatch(/Tests: +2 passed, 2 total/);
});

test('two schedulers report each tick once, and the second leads when the first stops', async () => {
  const first = start('scheduler');
  await until(() => first.output.includes('leading'));
  const second = start('scheduler');
  const reports = () =>
    [...(first.output + second.output).matchAll(/report at (\d+)/g)].map(([, at]) =>
      Math.floor(at / 2_000),
    );
  await until(() => reports().length >= 3);
  expect(new Set(reports()).size).toBe(reports().length);
  expect(second.output).not.toContain('leading');
  first.child.kill('SIGTERM');
  expect(await first.exited).toEqual([0, null]);
  await until(() => second.output.includes('leading'));
});

test("SQL rejects a paused holder's write", async () => {
  expect(await run('fenced-sql')).toMatch(
    /next holder.*saved\n.*paused holder.*rejected\nThe document is by the next holder/,
  );
});
