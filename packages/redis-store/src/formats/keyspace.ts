import type { Sharding } from '../batch/sharding.js';
import type { Request } from '../batch/wire.js';
import { type Format, STATE_NAME } from './format.js';

/** Which keys a store's scripts name. */
export class Keyspace {
  readonly prefix: string;
  readonly stateKey: string;
  readonly format: Format;
  readonly sharding: Sharding;

  constructor(prefix: string, format: Format, sharding: Sharding) {
    this.prefix = prefix;
    this.stateKey = prefix + STATE_NAME;
    this.format = format;
    this.sharding = sharding;
  }

  /** The keys of a batch. */
  keysOf(calls: readonly Pick<Request, 'ticket'>[]): string[] {
    const keys: string[] = [];
    for (const { ticket } of calls) this.format.addKeys(keys, ticket.name);
    if (this.sharding.hasStateKey) keys.push(this.stateKey);
    return keys;
  }

  /** Keys that lead a script to the shard of this name. The last is the state, if there is one. */
  keysNear(name: string): string[] {
    return this.keysOf([{ ticket: { name, id: '' } }]);
  }
}
