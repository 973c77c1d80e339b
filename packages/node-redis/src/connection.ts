import timers from 'node:timers/promises';
import type { Connection, ScriptCall } from '@lockline/redis-store';
import type { Client } from './client.js';

const LARGE_BATCH = 32;
/** Taken once, so that a test's fake timers do not replace it. */
export const nextTurn = timers.setImmediate;

export function connection(client: Client): Required<Connection> {
  // A mapping of the user's could turn replies into Buffers.
  const plain = client.withTypeMapping?.({}) ?? client;
  let lastTurn: Promise<unknown> = Promise.resolve();

  // node-redis writes once per turn of the event loop. If all replies were handled in one turn,
  // Redis would idle until the last was done, and then Node would idle in its turn.
  const inOwnTurn = (reply: unknown): Promise<unknown> => {
    lastTurn = lastTurn.then(() => nextTurn()).then(() => nextTurn(reply));
    return lastTurn;
  };

  return {
    eval: (source, keys, args) => plain.eval(source, { keys, arguments: args }),
    evalSha(sha: string, keys: string[], args: string[]): Promise<unknown> {
      const reply = plain.evalSha(sha, { keys, arguments: args });
      return keys.length < LARGE_BATCH ? reply : reply.then(inOwnTurn);
    },
    evalThen({ command, script, keys, args }: ScriptCall, then: string[]): Promise<unknown[]> {
      const method = command === 'eval' ? 'eval' : 'evalSha';
      const pipeline = plain.multi()[method](script, { keys, arguments: args });
      // Each kind of client takes a raw command in its own way, but these two alike.
      const [name, replicas, ms] = then;
      if (name === 'INFO') return pipeline.info().execAsPipeline();
      return pipeline.wait(Number(replicas), Number(ms)).execAsPipeline();
    },
  };
}
