import { connect } from '@lockline/clients';
import type { Redis } from 'ioredis';
import { parseContender } from '../scenario.js';
import {
  type Handle,
  LEASE,
  type Operation,
  type Operations,
  RETRY,
  type Setting,
  severalNames,
} from './contender.js';
import { checkLockCheck } from './flight.js';

type Peer = (clients: Redis[]) => Promise<Operations>;

/** redlock's package does not export its types. */
interface Redlock {
  acquire(names: string[], lease: number, settings?: object): Promise<Handle>;
  using(names: string[], lease: number, work: Work): Promise<undefined>;
}
type Work = (signal: AbortSignal) => Promise<undefined>;

const idle: Work = async () => undefined;
const readSignal: Work = async (signal) => void signal.throwIfAborted();

/** Holds a lock that renews only for as long as a callback runs. */
function heldBy(using: (work: Work) => Promise<unknown>): Promise<Handle> {
  return new Promise((resolve, reject) => {
    const done: Promise<unknown> = using(
      () =>
        new Promise((finish) => {
          const release = (): Promise<unknown> => {
            finish(undefined);
            return done;
          };
          resolve({ release });
        }),
    );
    done.catch(reject);
  });
}

const PEERS: Record<string, Peer> = {
  async 'redis-semaphore'(clients) {
    const { Mutex, RedlockMutex, Semaphore } = await import('redis-semaphore');
    const redis = clients[0] as Redis;
    const options = { lockTimeout: LEASE, acquireTimeout: 60_000, retryInterval: RETRY };
    const once = { ...options, acquireAttemptsLimit: 1, retryInterval: 0 };
    const take = async (lock: Handle & { acquire(): Promise<void> }): Promise<Handle> => {
      await lock.acquire();
      return lock;
    };
    const mutex = (name: string): Promise<Handle> =>
      take(
        clients.length > 1
          ? new RedlockMutex(clients, name, options)
          : new Mutex(redis, name, options),
      );
    return {
      mutex,
      renewed: mutex,
      async try(name) {
        const lock = new Mutex(redis, name, once);
        return (await lock.tryAcquire()) ? lock : null;
      },
      semaphore: (name, limit) => take(new Semaphore(redis, name, limit, options)),
    };
  },

  async redlock(clients) {
    const settings = { retryCount: -1, retryDelay: RETRY, retryJitter: RETRY / 2 };
    const redlock: Redlock = new (require('redlock').default)(clients, settings);
    return {
      mutex: (name) => redlock.acquire([name], LEASE),
      renewed: (name) => heldBy((work) => redlock.using([name], LEASE, work)),
      withLock: (name) => redlock.using([name], LEASE, idle),
      withSignal: (name) => redlock.using([name], LEASE, readSignal),
      try: (name) => redlock.acquire([name], LEASE, { retryCount: 0 }).catch(() => null),
      several: (name, count) => redlock.acquire(severalNames(name, count), LEASE),
    };
  },

  async verrou([connection]) {
    const { LockFactory } = await import('@verrou/core');
    const { redisStore } = await import('@verrou/core/drivers/redis');
    const { memoryStore } = await import('@verrou/core/drivers/memory');
    const store = connection ? redisStore({ connection: connection as never }) : memoryStore();
    const factory = new LockFactory(store.factory(), { retry: { delay: RETRY } });
    return {
      async mutex(name) {
        const lock = factory.createLock(name, LEASE);
        await lock.acquire();
        return lock;
      },
      withLock: async (name) => void (await factory.createLock(name, LEASE).run(async () => {})),
      async try(name) {
        const lock = factory.createLock(name, LEASE);
        return (await lock.acquireImmediately()) ? lock : null;
      },
    };
  },

  async 'redlock-universal'(clients) {
    const { createLock, createRedlock, IoredisAdapter } = await import('redlock-universal');
    const adapters = clients.map((client) => new IoredisAdapter(client as never));
    const create = (key: string): ReturnType<typeof createLock> => {
      const options = { key, ttl: LEASE, retryAttempts: 1e6, retryDelay: RETRY };
      if (adapters.length > 1) return createRedlock({ adapters, ...options });
      return createLock({ adapter: adapters[0] as never, ...options });
    };
    return {
      async mutex(name) {
        const lock = create(name);
        const handle = await lock.acquire();
        return { release: () => lock.release(handle) };
      },
      renewed: (name) => heldBy((work) => create(name).using(work)),
      withLock: (name) => create(name).using(idle),
      withSignal: (name) => create(name).using(readSignal),
    };
  },
};

export async function peer(contender: string, { addresses }: Setting): Promise<Operations> {
  const { library, variant } = parseContender(contender);
  const options = { enableAutoPipelining: variant === 'pipelining' };
  const clients = await Promise.all(
    addresses.map((address) => connect('ioredis', address, options)),
  );
  const operations = await (PEERS[library] as Peer)(clients.map(({ client }) => client as Redis));
  const [cache] = clients;
  return { ...operations, flight: cache && checkLockCheck(cache, operations.mutex as Operation) };
}
