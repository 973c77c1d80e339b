/*
 * Finds every shard behind a client, by asking where unused names lead. A Cluster's nodes tell their
 * slots, so the search is over when all are accounted for. Behind a proxy it can only be thorough.
 */
import { randomBytes } from 'node:crypto';
import { StoreRefusal } from '@lockline/core';
import { isCrossSlot } from '../connection/errors.js';
import { Script, type ScriptRunner } from '../connection/script.js';
import { hasHashTag } from '../formats/key-text.js';
import type { Keyspace } from '../formats/keyspace.js';
import { INSPECT_SHARD } from '../lua.generated.js';

const SCRIPT = new Script(INSPECT_SHARD);
const SLOTS = 16_384;
const PROBES_AT_ONCE = 128;
/** A shard with an eighth of an even share of the keys is missed once in nine million searches. */
const PROBES_PER_SHARD = 128;
/** Enough to find a node with a single slot, all but once in 3,000 searches. */
const MOST_PROBES = 8 * SLOTS;

export interface Shard {
  /** A lock name that leads to it. */
  readonly name: string;
  readonly runId: string;
  readonly marker: string;
  /** As CLUSTER NODES writes them: `5`, `0-99`, or in brackets one that is being moved. */
  readonly slots: readonly string[];
  /** Ms left of the hold-off that its state key records. */
  readonly holdOff: number;
}

export class Shards {
  readonly #via: ScriptRunner;
  readonly #keyspace: Keyspace;
  readonly #isInOneSlot: boolean;

  constructor(via: ScriptRunner, keyspace: Keyspace, keyPrefix: string) {
    this.#via = via;
    this.#keyspace = keyspace;
    this.#isInOneSlot = hasHashTag(keyPrefix + keyspace.keysNear('')[0]);
  }

  async find(): Promise<Shard[]> {
    const { sharding } = this.#keyspace;
    const first = await this.probe();
    if (sharding.isOneServer || (this.#isInOneSlot && !sharding.hasStateKey)) return [first];
    const found = new Map([[identify(first), first]]);
    for (let probes = 0; probes < MOST_PROBES; probes += PROBES_AT_ONCE) {
      const shards = [...found.values()];
      if (!sharding.hasStateKey && found.has('')) {
        throw new StoreRefusal(
          'The locks cannot be listed: scripts may call neither CLUSTER NODES nor INFO here, so one shard cannot be told from another',
        );
      }
      const slots = countSlots(shards);
      if (slots > 0 ? slots >= SLOTS : probes >= PROBES_PER_SHARD * shards.length) return shards;
      const round = Array.from({ length: PROBES_AT_ONCE }, () => this.probe());
      for (const shard of await Promise.all(round)) found.set(identify(shard), shard);
    }
    throw new Error('some of the shards could not be found');
  }

  /** SCAN misses keys that move between shards, and its cursor means nothing to another server. */
  async assertUnchanged(shards: readonly Shard[]): Promise<void> {
    const check = async (before: Shard): Promise<void> => {
      const { runId, slots } = await this.probe(before.name);
      if (runId !== before.runId) {
        throw new Error('a server was replaced during the listing, so locks may be missing');
      }
      if (slots.join() !== before.slots.join() || slots.some(isMoving)) {
        throw new Error('slots are moving between shards, so locks may be missing');
      }
    };
    await Promise.all(shards.map(check));
  }

  /** The shard of this name, or of a random one. */
  async probe(name: string = randomBytes(12).toString('hex')): Promise<Shard> {
    const { sharding } = this.#keyspace;
    const { hasStateKey } = sharding;
    try {
      const keys = this.#keyspace.keysNear(name);
      const reply = await this.#via.run(SCRIPT, keys, [hasStateKey ? '1' : '0']);
      const [runId, marker, node, left] = reply as [string, string, string, unknown];
      return { name, runId, marker, slots: node.trim().split(' ').slice(6), holdOff: Number(left) };
    } catch (error) {
      if (!hasStateKey || !isCrossSlot(error)) throw error;
      sharding.keepToSlots();
      return this.probe(name);
    }
  }
}

const identify = ({ runId, marker, slots }: Shard): string => runId + marker + slots.join();

const isMoving = (slot: string): boolean => slot.startsWith('[');

/** Each slot once, as one that changes hands during the search is seen on two shards. */
function countSlots(shards: readonly Shard[]): number {
  const isSeen = new Uint8Array(SLOTS);
  for (const range of shards.flatMap(({ slots }) => slots).filter((it) => !isMoving(it))) {
    const [from = 0, to = from] = range.split('-').map(Number);
    isSeen.fill(1, from, to + 1);
  }
  return isSeen.reduce((sum, seen) => sum + seen, 0);
}
