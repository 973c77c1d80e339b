import { isDeepStrictEqual } from 'node:util';
import {
  expectClient,
  type RedisLockStore,
  type RedisStoreOptions,
  redisStore,
} from '@lockline/redis-store';
import type { Client, Config } from './connection.js';
import { glideDriver } from './driver.js';

export type { RedisLockStore, RedisStoreOptions, ServerReport } from '@lockline/redis-store';

/** A `GlideClient` or a `GlideClusterClient`, described by shape so that any copy of GLIDE fits. */
export interface GlideClientLike {
  customCommand(args: string[]): Promise<unknown>;
}

/** What was given to `createClient`. */
export interface GlideConfigLike {
  readonly addresses: readonly { readonly host: string; readonly port?: number }[];
}

/** GLIDE cannot duplicate a client, so the store opens its extra connections from `config`. */
export function glideStore<C extends GlideConfigLike>(
  client: GlideClientLike,
  config: C,
  options?: RedisStoreOptions,
): RedisLockStore {
  expectClient(client, 'glide');
  // Extra connections to another server would take that one for a successor of the client's.
  const { addresses } = Reflect.get(client, 'config') ?? config ?? {};
  if (!addresses || !isDeepStrictEqual(config?.addresses, addresses)) {
    throw new TypeError(
      'glideStore needs, as its second argument, the configuration that the client was created with',
    );
  }
  return redisStore(glideDriver(client as Client, config as unknown as Config), options);
}
