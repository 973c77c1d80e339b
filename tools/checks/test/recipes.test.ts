/* Runs the code of docs/recipes.md, as it stands on the page. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { memoryStore } from '@lockline/memory';
import { startPostgres, startServer, until } from '@lockline/servers';
import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { Pool } from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { saveSnippet } from './snippets.js';

const recipe = (heading) =>
  import(saveSnippet('docs/recipes.md', heading, `${heading.replaceAll(' ', '-')}.ts`));

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** What one process of the application has. */
function connect() {
  const redis = new Redis(server.port);
  const locks = createLocker(ioredisStore(redis));
  onTestFinished(() => locks.close().then(() => redis.disconnect()));
  return { redis, locks };
}

/** Work that lasts until the test ends it. */
function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, pass: vi.fn(() => opened) };
}

const calls = (mock) => mock.mock.calls.length;

function bull(name, processor, concurrency = 1) {
  const connection = { host: '127.0.0.1', port: server.port };
  const queue = new Queue(name, { connection });
  const worker = new Worker(name, processor, { connection, concurrency });
  onTestFinished(() => Promise.all([worker.close(true), queue.close()]));
  return { queue, worker };
}

test.each([
  ['a value', { cents: 250 }],
  ['"not found"', null],
])('200 misses over four lockers load %s once', async (key, value) => {
  const { cached } = await recipe('A cache stampede');
  const load = vi.fn(() => sleep(50, value));
  const answers = await Promise.all(
    Array.from({ length: 4 }, connect).flatMap(({ locks, redis }) =>
      Array.from({ length: 50 }, () => cached(locks, redis, key, load)),
    ),
  );
  expect(answers).toEqual(Array(200).fill(value));
  expect(load).toHaveBeenCalledOnce();
});

describe('an idempotent request', () => {
  let postgres;
  let pool;
  let topUp;
  beforeAll(async () => {
    ({ topUp } = await recipe('An idempotent request'));
    postgres = await startPostgres();
    pool = new Pool({ connectionString: postgres.url }).on('error', () => {});
    await pool.query(`
      CREATE TABLE payments (key text PRIMARY KEY, receipt text);
      CREATE TABLE accounts (id text PRIMARY KEY, cents integer CHECK (cents <= 1000))`);
  });
  afterAll(() => pool.end().then(() => postgres.stop()));

  async function customer(id, cents = 0) {
    await pool.query('INSERT INTO accounts VALUES ($1, $2)', [id, cents]);
    const payment = { key: id, account: id, cents: 100 };
    return {
      pay: (charge) => topUp(connect().locks, pool, charge, payment),
      balance: async () =>
        (await pool.query('SELECT cents FROM accounts WHERE id = $1', [id])).rows[0].cents,
    };
  }

  test('is charged and credited once, and every duplicate gets its receipt', async () => {
    const { pay, balance } = await customer('ann');
    const charge = vi.fn(() => sleep(20, 'receipt'));
    const receipts = await Promise.all(Array.from({ length: 5 }, () => pay(charge)));
    expect([...receipts, await pay(charge)]).toEqual(Array(6).fill('receipt'));
    expect([calls(charge), await balance()]).toEqual([1, 100]);
  });

  test('succeeds, and is credited once, when a lost lock lets a duplicate in', async () => {
    const { pay, balance } = await customer('bob');
    const provider = gate();
    const first = pay(provider.pass);
    await until(() => calls(provider.pass) === 1);
    await connect().locks.forceRelease('payment:bob');
    expect(await pay(async () => 'receipt')).toBe('receipt');
    provider.open('receipt');
    expect([await first, await balance()]).toEqual(['receipt', 100]);
  });

  test('leaves no record if the credit fails, so that a retry completes it', async () => {
    const { pay, balance } = await customer('cy', 1_000);
    await expect(pay(async () => 'receipt')).rejects.toThrow('check constraint');
    await pool.query("UPDATE accounts SET cents = 0 WHERE id = 'cy'");
    expect([await pay(async () => 'receipt'), await balance()]).toEqual(['receipt', 100]);
  });
});

describe('a limit for each tenant', () => {
  test("lets another tenant's jobs past a backlog, and uses no attempts", async () => {
    const { limitTenants } = await recipe('A limit for each tenant in BullMQ');
    const big = gate();
    const handle = async ({ data }) => (data.tenant === 'big' ? big.pass() : 'done');
    // Six slots in all, which the backlog would fill if its jobs waited in them.
    const start = () => bull('exports', limitTenants(connect().locks, 2, handle), 3);
    const [{ queue }] = [start(), start()];
    const tenants = [...Array(8).fill('big'), 'small', 'small'];
    await queue.addBulk(tenants.map((tenant) => ({ name: 'export', data: { tenant } })));

    await until(async () => (await queue.getCompletedCount()) === 2);
    expect(calls(big.pass)).toBe(2);
    big.open();
    await until(async () => (await queue.getCompletedCount()) === 10);
    const jobs = await queue.getCompleted();
    expect(jobs.map((job) => job.attemptsMade)).toEqual(Array(10).fill(1));
    expect(calls(big.pass)).toBe(8);
  });

  test("keeps a job through an outage of the locks' store", async () => {
    const { limitTenants } = await recipe('A limit for each tenant in BullMQ');
    const store = memoryStore();
    store.fail();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => store.recover());
    onTestFinished(() => warn.mockRestore());
    const { queue } = bull(
      'outage',
      limitTenants(createLocker(store), 1, async () => 'done'),
    );
    await queue.add('export', { tenant: 'small' });
    await until(async () => (await queue.getCompletedCount()) === 1);
    expect(await queue.getCompleted()).toMatchObject([{ attemptsStarted: 2, attemptsMade: 1 }]);
  });
});

describe('a shutdown', () => {
  /** A request and a job, each of which holds one lock, pauses, and then takes another. */
  async function busyService(name, pause) {
    const { shutDown } = await recipe('Shutting down in order');
    const { locks, redis } = connect();
    const twoSteps = (who) =>
      locks
        .withLock(`${name}:${who}`, async (lock) => {
          await pause(lock);
          return locks.withLock(`${name}:second`, () => 'done');
        })
        .catch((error) => error.code);
    const http = createServer(async (_, response) => response.end(await twoSteps('request')));
    await once(http.listen(0, '127.0.0.1'), 'listening');
    const { queue, worker } = bull(name, () => twoSteps('job'));
    const outcomes = Promise.all([
      fetch(`http://127.0.0.1:${http.address().port}`).then((response) => response.text()),
      once(worker, 'completed').then(([, outcome]) => outcome),
    ]);
    await queue.add('job', {});
    await until(() => calls(pause) === 2);
    return { outcomes, stop: (ms) => shutDown(http, worker, locks, redis, ms) };
  }

  test('lets a request and a job take their second lock', async () => {
    const work = gate();
    const { outcomes, stop } = await busyService('drained', work.pass);
    const stopped = stop();
    work.open();
    expect(await outcomes).toEqual(['done', 'done']);
    await stopped;
  });

  test('stops work that goes on too long, and releases its locks', async () => {
    const untilAborted = vi.fn(({ signal }) => once(signal, 'abort'));
    const { outcomes, stop } = await busyService('stuck', untilAborted);
    await stop(10);
    expect(await outcomes).toEqual(['LOCK_CLOSED', 'LOCK_CLOSED']);
    const next = await connect().locks.tryAcquire(['stuck:request', 'stuck:job']);
    expect(next?.held).toBe(true);
  });
});
