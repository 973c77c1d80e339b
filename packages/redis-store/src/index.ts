import { wrapDriver } from './connection/wrap-driver.js';
import type { RedisDriver } from './driver.js';
import { checkOptions, type RedisStoreOptions } from './options.js';
import { sharedStore } from './shared-stores.js';
import type { RedisLockStore } from './store.js';

export { expectClient } from './client-kind.js';
export { aroundScripts } from './connection/around-scripts.js';
export { listenTo } from './connection/listen-to.js';
export type { ServerReport } from './continuity/continuity.js';
export type { GuardOff } from './continuity/guards.js';
export type * from './driver.js';
export type { RedisStoreOptions } from './options.js';
export type { RedisLockStore } from './store.js';

/** A lock store on whichever Redis client the driver wraps. It does no I/O until first used. */
export function redisStore(driver: RedisDriver, options: RedisStoreOptions = {}): RedisLockStore {
  if (typeof driver?.eval !== 'function') {
    throw new TypeError('A Redis driver needs a method eval(source, keys, args)');
  }
  checkOptions(options);
  return sharedStore(wrapDriver(driver), options);
}
