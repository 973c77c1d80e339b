/* Whether an operation costs the same in a long line as in a short one, and leaves nothing behind. */
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@lockline/clients';
import { createLocker, type Lock, type Locker, type LockStore } from '@lockline/core';
import { type Server, startServer } from '@lockline/servers';
import { format } from './report/summary.js';
import { usageIn } from './sites/site.js';
import { cpuSince, heapUsed } from './usage.js';
import { LEASE, severalNames } from './worker/contender.js';

const OPERATIONS = 30_000;
const CROWD = 10_000;
const SHARED = { mode: 'shared' } as const;

interface Rig {
  readonly server: Server;
  readonly store: LockStore;
  readonly locks: Locker;
}

const times = <T>(count: number, task: (i: number) => Promise<T>): Promise<T[]> =>
  Promise.all(Array.from({ length: count }, (_, i) => task(i)));

/** Shares out `count` steps among 256 tasks. */
async function inTasks(count: number, step: (i: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  await times(256, async () => {
    while (next < count) await step(next++);
  });
}

async function costOf(
  { server }: Rig,
  count: number,
  work: () => Promise<unknown>,
): Promise<string> {
  const before = usageIn(await server.call('INFO', 'cpu'));
  const start = process.cpuUsage();
  await work();
  const node = cpuSince(start);
  const redis = usageIn(await server.call('INFO', 'cpu')).cpu - before.cpu;
  return `Node ${format((1000 * node) / count)} µs, Redis ${format((1000 * redis) / count)} µs`;
}

async function longestScript({ server }: Rig, work: () => Promise<unknown>): Promise<string> {
  await server.call('CONFIG', 'SET', 'slowlog-log-slower-than', '200');
  await server.call('CONFIG', 'SET', 'slowlog-max-len', '10000');
  await server.call('SLOWLOG', 'RESET');
  await work();
  const log = (await server.call('SLOWLOG', 'GET', '10000')) as [number, number, number][];
  return `${format(Math.max(200, ...log.map(([, , micros]) => micros)) / 1000)} ms`;
}

function waiters(rig: Rig, count: number): Promise<string> {
  return costOf(rig, OPERATIONS, async () => {
    for (let done = 0; done < OPERATIONS; done += count) {
      await times(count, () => rig.locks.withLock('line', () => {}));
    }
  });
}

async function readers(rig: Rig, count: number): Promise<string> {
  await times(count, () => rig.locks.acquire('doc', SHARED));
  const read = (): Promise<void> => rig.locks.withLock('doc', SHARED, () => {});
  return costOf(rig, OPERATIONS, () => inTasks(OPERATIONS, read));
}

function together(rig: Rig, count: number): Promise<string> {
  const names = severalNames('item', count);
  return costOf(rig, OPERATIONS, async () => {
    for (let done = 0; done < OPERATIONS; done += count) await rig.locks.withLock(names, () => {});
  });
}

function misses(rig: Rig, count: number): Promise<string> {
  const miss = (i: number): Promise<number> =>
    rig.locks.singleFlight(`price:${i}`, { read: () => null }, () => i);
  return costOf(rig, OPERATIONS, async () => {
    for (let done = 0; done < OPERATIONS; done += count) await times(count, miss);
  });
}

async function held(rig: Rig, count: number): Promise<string> {
  const before = heapUsed();
  const locks: Lock[] = [];
  await inTasks(count, async (i) => locks.push(await rig.locks.acquire(`name:${i}`)));
  const heap = (heapUsed() - before) / count;
  const cost = await costOf(rig, count, () => sleep(LEASE));
  for (const lock of locks) lock.assertHeld();
  return `${cost}, heap ${format(heap)} B`;
}

async function cancelled(rig: Rig): Promise<string> {
  const cancel = new AbortController();
  await rig.locks.acquire('line');
  const waits = times(CROWD, () => rig.locks.acquire('line', { signal: cancel.signal }));
  await rig.locks.inspect('line');
  return longestScript(rig, async () => {
    cancel.abort();
    await waits.catch(() => rig.locks.close());
  });
}

async function dead(rig: Rig): Promise<string> {
  const holder = await rig.locks.acquire('line');
  const terms = { name: 'line', lease: 2_000, weight: 1, limit: 1, owner: { host: '', pid: 0 } };
  await times(CROWD, (i) => rig.store.enter({ ...terms, id: `dead${i}` }, { queue: true }));
  return longestScript(rig, async () => {
    await sleep(terms.lease);
    await Promise.all([rig.locks.acquire('line'), holder.release()]);
  });
}

async function distinctNames({ server, locks }: Rig): Promise<string> {
  const after = async (count: number): Promise<string> => {
    await inTasks(count, (i) => locks.withLock(`${count}:${i}`, () => {}));
    return `${format(heapUsed() / 2 ** 20)} MB and ${await server.call('DBSIZE')} key`;
  };
  return `${await after(CROWD)} before; ${await after(1_000_000)} after`;
}

type Probe = (rig: Rig) => Promise<string>;

function bySize(
  title: string,
  sizes: number[],
  probe: (rig: Rig, size: number) => Promise<string>,
): [string, Probe][] {
  return sizes.map((size) => [title.replace('#', format(size)), (rig) => probe(rig, size)]);
}

const PROBES: [string, Probe][] = [
  ...bySize('A turn among # waiters', [100, 1_000, 10_000], waiters),
  ...bySize('A read beside # readers', [10, 10_000], readers),
  ...bySize('One of # names in a call', [100, 1_000, 10_000], together),
  ...bySize('One of # `singleFlight` misses on different names', [1_000, 10_000], misses),
  ...bySize('Holding one of # locks for 10 s', [10_000, 100_000], held),
  ['The longest script while 10,000 waiters are cancelled', cancelled],
  ['The longest script while 10,000 dead waiters are dropped', dead],
  ['Heap and keys around a million distinct names', distinctNames],
];

async function run(probe: Probe): Promise<string> {
  const server = await startServer();
  const redis = await connect('ioredis', server.address);
  const store = redis.store();
  const locks = createLocker(store);
  try {
    await inTasks(CROWD, (i) => locks.withLock(`warm:${i % 100}`, () => {}));
    return await probe({ server, store, locks });
  } finally {
    await locks.close();
    await redis.close();
    await server.stop();
  }
}

/** A table, with its header. */
export async function measureGrowth(): Promise<string[][]> {
  const rows = [['', 'Cost']];
  for (const [title, probe] of PROBES) {
    const row = [title, await run(probe)];
    console.log(row.join(': '));
    rows.push(row);
  }
  return rows;
}
