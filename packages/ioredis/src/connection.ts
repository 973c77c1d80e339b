import type { Writable } from 'node:stream';
import type { Connection, ScriptCall } from '@lockline/redis-store';
import type { Cluster } from 'ioredis';
import type { Client } from './client.js';

export function connection(client: Client): Required<Connection> {
  return {
    eval: (source, keys, args) => client.eval(source, keys.length, ...keys, ...args),
    evalSha: (sha, keys, args) => client.evalsha(sha, keys.length, ...keys, ...args),
    async evalThen(call: ScriptCall, [name = '', ...rest]: string[]): Promise<unknown[]> {
      const { command, script, keys, args } = call;
      const replies = await client
        .pipeline([
          [command, script, keys.length, ...keys, ...args],
          [name.toLowerCase(), ...rest],
        ])
        .exec();
      return (replies ?? []).map(([error, reply]) => {
        if (error) throw error;
        return reply;
      });
    },
  };
}

/**
 * A Cluster gets a script for each name, and ioredis would make a system call for each. So those
 * that are sent together share one write to each node, but for the first, which is often alone.
 */
export function corkingConnection(cluster: Cluster): Connection {
  const plain = connection(cluster);
  let sentTogether = 0;
  let corked: Writable[] = [];
  const uncork = (): void => {
    for (const stream of corked) stream.uncork();
    corked = [];
    sentTogether = 0;
  };
  return {
    ...plain,
    evalSha(sha: string, keys: string[], args: string[]): Promise<unknown> {
      // By a promise, as a test's fake timers would hold back nextTick.
      if (++sentTogether === 1) void Promise.resolve().then(uncork);
      else if (sentTogether === 2) {
        corked = cluster.nodes('master').flatMap((node) => node.stream ?? []);
        for (const stream of corked) stream.cork();
      }
      return plain.evalSha(sha, keys, args);
    },
  };
}
