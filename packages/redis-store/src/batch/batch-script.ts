import { isCrossSlot } from '../connection/errors.js';
import type { ScriptRunner } from '../connection/script.js';
import type { Continuity } from '../continuity/continuity.js';
import type { Keyspace } from '../formats/keyspace.js';
import { decodeReply, Encoder, Kind, type Reply, type Request } from './wire.js';

/** Runs calls as one script, and reads its reply. */
export class BatchScript {
  readonly #keyspace: Keyspace;
  readonly #continuity: Continuity;
  readonly #channel: string;
  readonly #encoder: Encoder;

  constructor(keyspace: Keyspace, continuity: Continuity, channel: string) {
    this.#keyspace = keyspace;
    this.#continuity = continuity;
    this.#channel = channel;
    this.#encoder = new Encoder((lease) => continuity.holdOff.longerFor(lease));
  }

  run(calls: readonly Request[], via: ScriptRunner, known: string): Promise<Reply> {
    const script = this.#keyspace.format.batch;
    const keys = this.#keyspace.keysOf(calls);
    const args = this.#encoder.encode(calls, this.#channel, known);
    return this.#continuity.outsideInfo.isInUse && calls.some(({ kind }) => kind !== Kind.free)
      ? this.#continuity.outsideInfo
          .sendBehind(via, script, keys, args)
          .then(([reply, info]) => decodeReply(reply, info))
      : via.run(script, keys, args).then(decodeReply);
  }

  /** Asks which server has this name, by a call that changes no live lock. */
  async visit(name: string, via: ScriptRunner, known: string): Promise<Reply> {
    const calls = [{ kind: Kind.tidy, ticket: { name, id: '' }, options: {} }];
    const { sharding } = this.#keyspace;
    const hadStateKey = sharding.hasStateKey;
    try {
      return await this.run(calls, via, known);
    } catch (error) {
      if (!hadStateKey || !isCrossSlot(error)) throw error;
      sharding.keepToSlots();
      return this.run(calls, via, known);
    }
  }
}
