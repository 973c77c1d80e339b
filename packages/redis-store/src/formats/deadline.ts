import type { Ticket } from '@lockline/core';
import { Script } from '../connection/script.js';
import type { RedisDriver } from '../driver.js';
import { DEADLINE_BATCH, DEADLINE_INSPECT } from '../lua.generated.js';
import type { Format } from './format.js';
import { escapeGlob, hasHashTag } from './key-text.js';

const SCRIPTS = { batch: new Script(DEADLINE_BATCH), inspect: new Script(DEADLINE_INSPECT) };

const nameOfClaim = (key: string): string | undefined =>
  (/^\{(.*)_LOCK\}:claim$/s.exec(key) ?? /^(.*)_LOCK:tagged$/s.exec(key))?.[1];

/** A lock is `<name>_LOCK`, shared with clients that lock by SETNX and a deadline, and a claim. */
export function deadlineFormat(prefix: string, { cluster, keyPrefix }: RedisDriver): Format {
  if (keyPrefix) {
    throw new TypeError(
      "format: 'deadline' needs a client without keyPrefix, which would rename the shared key",
    );
  }
  if (cluster && prefix.includes('{')) {
    throw new RangeError("In a Cluster, format: 'deadline' needs a prefix without a hash tag");
  }
  return {
    ...SCRIPTS,
    features: ['adopt', 'runOnce', 'minFence'],
    addKeys(keys: string[], name: string): void {
      const key = `${name}_LOCK`;
      // The claim must lie in the same Cluster slot.
      keys.push(key, hasHashTag(name) ? `${prefix}${key}:tagged` : `${prefix}{${key}}:claim`);
    },
    refusal(name: string, ticket?: Ticket): string | undefined {
      if (ticket && ticket.limit !== 1) {
        return "format: 'deadline' has exclusive locks only: no readers and no limit above 1";
      }
      if (cluster && name.includes('}') && !hasHashTag(name)) {
        return "In a Cluster, format: 'deadline' takes a '}' in a name only as part of a hash tag";
      }
      return undefined;
    },
    keyType: 'string',
    nameOf: nameOfClaim,
    // Another client's lock has only the shared key, and one that it has deleted only the claim.
    keysStartingWith: (text) => `*${escapeGlob(text)}*_LOCK*`,
    nameOfAnyKey(key: string): string | undefined {
      if (key.endsWith('_LOCK')) return key.slice(0, -'_LOCK'.length);
      return key.startsWith(prefix) ? nameOfClaim(key.slice(prefix.length)) : undefined;
    },
  };
}
