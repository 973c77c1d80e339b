import { type NamedLine, type NamePattern, StoreRefusal } from '@lockline/core';
import { isDenied } from '../connection/errors.js';
import type { ScriptRunner } from '../connection/script.js';
import { escapeGlob } from '../formats/key-text.js';
import type { Keyspace } from '../formats/keyspace.js';
import { readLines } from './lines.js';
import { scan } from './scan.js';
import type { Shard, Shards } from './shards.js';

/** Such a script takes Redis a few ms. */
const NAMES_AT_ONCE = 256;

export interface ListingParts {
  readonly via: ScriptRunner;
  readonly keyspace: Keyspace;
  readonly shards: Shards;
  /** What the client puts before keys, though not before a pattern. */
  readonly keyPrefix: string;
}

/** Walks the keys of every shard, and reads the lines of those that match. */
export async function* listLines(
  parts: ListingParts,
  pattern: NamePattern,
): AsyncGenerator<NamedLine[]> {
  const { via, keyspace, shards } = parts;
  const { format, sharding } = keyspace;
  const found = await shards.find();
  const canShareScript = found.length === 1 && sharding.hasStateKey;
  for (const shard of found) {
    for await (const names of namesOn(shard, parts, pattern)) {
      // A page for every step, so that a long walk past other keys is not taken for a silence.
      do {
        const batch = names.slice(0, NAMES_AT_ONCE);
        const groups = canShareScript && batch.length > 0 ? [batch] : batch.map((name) => [name]);
        const lines = (await Promise.all(groups.map((it) => readLines(via, format, it)))).flat();
        names.splice(0, lines.length);
        yield lines;
      } while (names.length > 0);
    }
  }
  await shards.assertUnchanged(found);
}

async function* namesOn(
  shard: Shard,
  { via, keyspace, keyPrefix }: ListingParts,
  pattern: NamePattern,
): AsyncGenerator<string[]> {
  const { format } = keyspace;
  const route = keyspace.keysNear(shard.name);
  const filters = ['MATCH', escapeGlob(keyPrefix) + format.keysStartingWith(pattern.prefix)];
  let cursor = '0';
  do {
    const [next, keys] = await scan(via, route, cursor, filters).catch(explainDenial);
    cursor = next;
    yield keys
      .flatMap((key) => format.nameOfAnyKey(key.slice(keyPrefix.length)) || [])
      .filter((name) => pattern.matches(name) && !format.refusal(name));
  } while (cursor !== '0');
}

function explainDenial(cause: Error): never {
  if (!isDenied(cause)) throw cause;
  const message = `The locks cannot be listed: that needs SCAN in a script (${cause.message})`;
  throw new StoreRefusal(message, { cause });
}
