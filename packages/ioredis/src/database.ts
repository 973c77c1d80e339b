/*
 * When Redis refuses the SELECT of a new connection, ioredis reports an error and carries on in
 * database 0, where every lock looks free. So a reply counts only if it came on a socket that this
 * file has seen Redis accept a SELECT on.
 */
import { aroundScripts, type Connection } from '@lockline/redis-store';
import type { Redis } from 'ioredis';
import { databaseOf } from './client.js';

export function inSelectedDatabase(client: Redis, plain: Required<Connection>): Connection {
  let confirmed: { stream: unknown; database: number } | undefined;
  let confirming: Promise<void> | undefined;

  const database = (): number =>
    databaseOf(client) ?? (client.condition?.select || client.options.db || 0);
  const isSure = (): boolean =>
    database() === 0 || (confirmed?.database === database() && confirmed.stream === client.stream);

  async function confirm(): Promise<void> {
    // Only a client that is ready knows its database. This waits for that as any command would.
    if (client.status !== 'ready') {
      await client.ping().catch((error) => {
        if (client.status !== 'ready') throw error;
      });
    }
    const wanted = database();
    try {
      await client.select(wanted);
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new Error(`the client could not select database ${wanted}: ${reason}`, { cause });
    }
    confirmed = { stream: client.stream, database: wanted };
  }

  async function run<T>(send: () => Promise<T>): Promise<T> {
    if (!isSure()) {
      confirming ??= confirm().finally(() => {
        confirming = undefined;
      });
      await confirming;
    }
    const reply = await send();
    // ioredis sends a command again on its next socket. Scripts are safe to run twice.
    return isSure() ? reply : run(send);
  }

  return aroundScripts(plain, run);
}
