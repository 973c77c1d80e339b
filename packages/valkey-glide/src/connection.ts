import type { Connection, ScriptCall } from '@lockline/redis-store';
import {
  ClusterBatch,
  Decoder,
  type GlideClusterClient,
  type GlideClusterClientConfiguration,
} from '@valkey/valkey-glide';
import { rethrowAsRedisSaidIt } from './errors.js';

/** A standalone client takes the same calls, and ignores their routes. */
export type Client = GlideClusterClient;
export type Config = GlideClusterClientConfiguration;

/** A default decoder of the user's could turn replies into Buffers. */
const AS_TEXT = { decoder: Decoder.String };
/** A WAIT takes longer than GLIDE's usual 250 ms. The store has a deadline of its own. */
const PIPELINE_TIMEOUT = 5_000;

export function send(client: Client, command: string[]): Promise<unknown> {
  return client.customCommand(command, AS_TEXT).catch(rethrowAsRedisSaidIt);
}

export function connection(client: Client): Required<Connection> {
  return {
    eval: (script, keys, args) => send(client, words({ command: 'eval', script, keys, args })),
    evalSha: (script, keys, args) =>
      send(client, words({ command: 'evalsha', script, keys, args })),
    async evalThen(call: ScriptCall, command: string[]): Promise<unknown[]> {
      const pipeline = new ClusterBatch(false).customCommand(words(call)).customCommand(command);
      const route = { type: 'primarySlotKey', key: call.keys[0] ?? '' } as const;
      const options = { ...AS_TEXT, route, timeout: PIPELINE_TIMEOUT };
      return (await client.exec(pipeline, true, options).catch(rethrowAsRedisSaidIt)) ?? [];
    },
  };
}

function words({ command, script, keys, args }: ScriptCall): string[] {
  return [command.toUpperCase(), script, `${keys.length}`, ...keys, ...args];
}
