/*
 * Applications often make a store for each request. With one store for each client and set of
 * options, those share their batches and connections, and what is known of the server.
 */
import type { RedisDriver } from './driver.js';
import type { RedisStoreOptions } from './options.js';
import { RedisStore } from './store.js';

type ByOptions = Map<string, WeakRef<RedisStore>>;

const byClient = new WeakMap<object, ByOptions>();
const cleanUp = new FinalizationRegistry<[ByOptions, string]>(([stores, key]) => {
  if (!stores.get(key)?.deref()) stores.delete(key);
});

export function sharedStore(driver: RedisDriver, options: RedisStoreOptions): RedisStore {
  const client = driver.client ?? driver;
  const stores: ByOptions = byClient.get(client) ?? new Map();
  byClient.set(client, stores);
  const key = JSON.stringify(options, Object.keys(options).sort());
  const existing = stores.get(key)?.deref();
  if (existing) return existing;
  const store = new RedisStore(driver, options);
  stores.set(key, new WeakRef(store));
  cleanUp.register(store, [stores, key]);
  return store;
}
