import { execFile } from 'node:child_process';
import net from 'node:net';
import { freePort, postgresUrl, startPostgres, until } from '@lockline/servers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect } from './helpers.js';

const BIN = `${__dirname}/node_modules/@lockline/cli/bin/lockline.js`;

let server;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server?.stop());

const runAtUrl = (url, ...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [BIN, '--url', url, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const lockline = (...args) => runAtUrl(server.url, ...args);

test("run gives the command a fence, and shares the application's locks", async () => {
  const { locks } = connect(server.url);
  const lock = await locks.acquire('job');
  const job = ['job', '--', 'printenv', 'LOCKLINE_FENCE'];
  expect((await lockline('run', '--wait=0', ...job)).code).toBe(75);
  expect((await lockline('--table=other', 'run', '--wait=0', ...job)).code).toBe(0);
  const waiting = lockline('run', ...job);
  await until(async () => (await locks.inspect('job')).waiters.length > 0);
  await lock.release();
  expect((await waiting).code).toBe(0);
  const first = await lockline('run', '--once=1h', 'hourly', ...job.slice(1));
  expect(Number(first.stdout)).toBeGreaterThan(lock.fence);
  const second = await lockline('run', '--once=1h', 'hourly', ...job.slice(1));
  expect(second).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('ls, show and release see the locks, and take names as text', async () => {
  const { locks } = connect(server.url);
  const lock = await locks.acquire('order:(库) 1', { label: 'billing' });
  await locks.acquire(['order:2', 'order-3']);
  const names = async (pattern) =>
    JSON.parse((await lockline('ls', '--json', pattern)).stdout).map(({ name }) => name);
  expect(await names('order:*')).toEqual(['order:(库) 1', 'order:2']);
  expect(await names('order:(?) 1')).toEqual(['order:(库) 1']);
  expect((await lockline('show', lock.name)).stdout).toMatch(new RegExp(`billing.*${lock.fence}`));
  expect((await lockline('release', '--force', lock.name)).stdout).toContain('Released.');
  expect(await lock.release()).toBe(false);
  expect((await lockline('ls', 'none*')).stdout).toContain(
    'database "postgres", table "public.lockline"',
  );
});

test('doctor describes the server and takes a lock', async () => {
  const { code, stdout } = await lockline('doctor');
  expect(stdout).toMatch(/public\.lockline.*by NOTIFY.*ok +locking/s);
  expect(code).toBe(0);
});

test("a server that is away, a bad URL and another store's option are each named", async () => {
  const port = await freePort();
  const unreachable = await runAtUrl(postgresUrl(port, 'app:secret'), 'ls');
  expect(unreachable.stderr).toContain(`cannot use PostgreSQL at 127.0.0.1:${port}`);
  const bad = await runAtUrl('postgres://app:secret@127.0.0.1:port/db', 'ls');
  expect([unreachable.code, bad.code]).toEqual([69, 64]);
  expect(unreachable.stderr + bad.stderr).not.toContain('secret');
  expect(await lockline('--prefix=a:', 'ls')).toMatchObject({
    code: 64,
    stderr: expect.stringContaining('--prefix is only for Redis'),
  });
});

test('run waits for a server that is down, until --wait ends', async () => {
  const port = await freePort();
  const url = server.url.replace(`:${server.port}`, `:${port}`);
  expect((await runAtUrl(url, 'run', '--wait=300ms', 'outage', 'true')).code).toBe(69);
  let connectionCount = 0;
  const proxy = net.createServer((socket) => {
    if (++connectionCount <= 3) return socket.resetAndDestroy();
    const upstream = net.connect(server.port, '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await using _listener = proxy.listen(port, '127.0.0.1');
  expect(await runAtUrl(url, 'run', 'outage', 'echo', 'ran')).toMatchObject({
    code: 0,
    stdout: 'ran\n',
  });
});
