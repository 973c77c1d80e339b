/*
 * Where a server's first sighting and its hold-off are kept, so that every process agrees on them.
 *
 * That is the state key, if there is one. Where keys must share a slot, each server has a record
 * under its own id instead. No key is sure to lie on that server, so the record has three copies,
 * one in each third of the slots. Any one will do, and a shard that is down stops no other.
 */
import { Script, type ScriptRunner } from '../connection/script.js';
import type { Keyspace } from '../formats/keyspace.js';
import { RECORD_SERVER } from '../lua.generated.js';
import { sleep } from '../time.js';
import type { HoldOff } from './hold-off.js';
import type { Server } from './server.js';
import { readRecord, recordedName, type ServerRecord } from './sighting.js';

const RECORD = new Script(RECORD_SERVER);
/** Hash tags for slots 3300, 7365 and 15495. */
const COPIES = ['{b}', '{c}', '{a}'];
/** How long the other copies get, once one has answered. */
const STRAGGLER_WAIT = 100;

/** Runs `write` on the key of each copy of a record, and returns the answers: at least one. */
export async function writeCopies<T>(
  { stateKey }: Keyspace,
  id: string,
  write: (keys: string[]) => Promise<T>,
): Promise<T[]> {
  const answers: T[] = [];
  const writes = COPIES.map(async (copy) => {
    answers.push(await write([`${stateKey}${copy}${id}`]));
  });
  await Promise.any(writes).catch((failure: AggregateError) => Promise.reject(failure.errors[0]));
  await Promise.race([Promise.allSettled(writes), sleep(STRAGGLER_WAIT)]);
  return answers;
}

export class Records {
  readonly #keyspace: Keyspace;
  readonly #holdOff: HoldOff;

  constructor(keyspace: Keyspace, holdOff: HoldOff) {
    this.#keyspace = keyspace;
    this.#holdOff = holdOff;
  }

  /** Adds what the store knows of the server to its record, and gives the result. */
  async merge(server: Server, via: ScriptRunner, at: number): Promise<ServerRecord> {
    const { info, marker, record } = server.sighting;
    const left = Math.ceil(server.holdOffEndsAt - at);
    const args = [
      recordedName(info),
      `${Math.max(Math.floor(at - server.firstSeenAt), 0)}`,
      this.#holdOff.stillMatters(left) ? `${left}` : '',
      marker,
      server.keysExpire ? '1' : '0',
    ];
    const write = (keys: string[]): Promise<ServerRecord> =>
      via.run(RECORD, keys, args).then(readRecord);
    if (record) return write(this.#keyspace.keysNear(server.name));

    // The run id outlasts a first replica. The replication id tells one promotion from the next.
    const id = info.wasPromoted ? info.id : info.runId || info.id;
    const answers = await writeCopies(this.#keyspace, id, write);
    return {
      ...(answers[0] as ServerRecord),
      firstSeenAgo: Math.max(...answers.map((answer) => answer.firstSeenAgo)),
      holdOffLeft: Math.max(...answers.map((answer) => answer.holdOffLeft)),
    };
  }
}
