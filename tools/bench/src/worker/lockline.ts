import { subscribe } from 'node:diagnostics_channel';
import { connect } from '@lockline/clients';
import { createLocker, type Locker, type LockStore, quorumStore } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { parseContender } from '../scenario.js';
import {
  expectCount,
  LISTED,
  type Operation,
  type Operations,
  type Setting,
  severalNames,
} from './contender.js';
import { checkLockCheck, singleFlight } from './flight.js';

const idle = async (): Promise<undefined> => undefined;
const plain =
  (locks: Locker): Operation =>
  (name) =>
    locks.withLock(name, idle);

/** Other ways to use `withLock`. */
const VARIANTS: Record<string, (locks: Locker) => Operation | Promise<Operation>> = {
  options(locks) {
    let calls = 0;
    return (name) => {
      const options = {
        label: `request ${++calls}`,
        lease: 5_000 * (1 + (calls % 6)),
        wait: 2_000,
      };
      return locks.withLock(name, options, idle);
    };
  },
  listener(locks) {
    for (const event of ['acquired', 'released']) subscribe(`lockline:${event}`, () => {});
    return plain(locks);
  },
  async opentelemetry(locks) {
    (await import('./opentelemetry.js')).instrument();
    return plain(locks);
  },
  decorator: async (locks) => (await import('./nest.js')).decorated(locks),
};

/** Lockline with its defaults: fences, renewal, hold-off and replica acknowledgement. */
export async function lockline(
  contender: string,
  { addresses, format }: Setting,
): Promise<Operations> {
  const { client, variant } = parseContender(contender);
  const clients = await Promise.all(addresses.map((address) => connect(client, address)));
  const stores = clients.map((redis) => redis.store(format && { format }));
  const store: LockStore = stores.length > 1 ? quorumStore(stores) : (stores[0] ?? memoryStore());
  const locks = createLocker(store);
  const mutex: Operation = (name) => locks.acquire(name);
  const [cache] = clients;
  return {
    mutex,
    renewed: mutex,
    withLock: await (VARIANTS[variant] ?? plain)(locks),
    withSignal: (name) => locks.withLock(name, async (lock) => void lock.signal.throwIfAborted()),
    try: (name) => locks.tryAcquire(name),
    reader: (name) => locks.acquire(name, { mode: 'shared' }),
    semaphore: (name, limit) => locks.acquire(name, { limit }),
    several: (name, count) => locks.acquire(severalNames(name, count)),
    flight:
      cache && (variant === 'mutex' ? checkLockCheck(cache, mutex) : singleFlight(cache, locks)),
    async list(_, count) {
      let found = 0;
      for await (const { holders } of locks.list(`${LISTED}*`)) found += holders.length;
      return expectCount(found, count);
    },
  };
}
