/* States that both the fault runs and the soak put a server in. */
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOST, type Server, startServer } from '@lockline/servers';

const MAX_MEMORY = 16 * 2 ** 20;

export const evicting = (policy: string): string[] => [
  `maxmemory ${MAX_MEMORY}`,
  `maxmemory-policy ${policy}`,
];

/** Fills the memory for a while with data that has no TTL. In a Cluster, `key` picks the slot. */
export async function fillMemory(server: Server, ms: number, key = 'any'): Promise<void> {
  const [canary, ballast] = [`{${key}}canary`, `{${key}}ballast`];
  await server.call('SET', canary, '', 'EX', 3_600);
  await server.call('SETRANGE', ballast, MAX_MEMORY, 'x');
  await sleep(ms);
  // Under an allkeys policy the ballast itself may go first.
  const left = await server.call<number>('EXISTS', canary, ballast);
  assert.ok(left < 2, 'the server evicted nothing');
  await server.call('DEL', ballast);
}

const SLOW_KEYS = 50;

/** Gives a server the keys that `loadingFor` counts on. */
export async function addSlowKeys(server: Server): Promise<void> {
  await server.call(
    'MSET',
    ...Array.from({ length: SLOW_KEYS }, (_, i) => [`data:${i}`, randomBytes(1_024)]).flat(),
  );
}

/** Settings under which a server takes this long to load those keys, and says LOADING meanwhile. */
export const loadingFor = (ms: number): string[] => [
  `key-load-delay ${Math.round((ms * 1_000) / SLOW_KEYS)}`,
  'loading-process-events-interval-bytes 1024',
  'repl-diskless-load disabled',
];

export async function startSlowReplica(primary: Server, loadMs: number): Promise<Server> {
  await addSlowKeys(primary);
  const replica = await startServer({ config: loadingFor(loadMs) });
  await replica.call('REPLICAOF', HOST, primary.port);
  return replica;
}
