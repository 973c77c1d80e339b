/*
 * node-redis writes its queued commands straight behind the handshake of a new connection. If Redis
 * refuses the SELECT in it, they run in database 0, where every lock looks free, and their replies
 * are passed on. The client reports the refusal within the same turn of the event loop.
 */
import { aroundScripts, type Connection } from '@lockline/redis-store';
import type { Client } from './client.js';
import { nextTurn } from './connection.js';

/** An error from Redis starts with its code, unlike one from the socket. */
const FROM_REDIS = /^[A-Z]+ /;

export interface HandshakeGuard extends Connection {
  /** Call this with each error that the client emits. */
  noteError(error: unknown): void;
}

export function guardHandshakes(client: Client, plain: Required<Connection>): HandshakeGuard {
  let refusal: Error | undefined;

  async function run<T>(sending: Promise<T>): Promise<T> {
    const before = refusal;
    const reply = await sending;
    // A pool does not say whether the member that it used is ready.
    if (client.isReady) return reply;
    await nextTurn();
    if (refusal === before) return reply;
    throw new Error(`the client's connection was refused: ${refusal?.message}`, { cause: refusal });
  }

  return {
    ...aroundScripts(plain, (send) => run(send())),
    noteError(error: unknown): void {
      if (FROM_REDIS.test((error as Error | undefined)?.message ?? '')) refusal = error as Error;
    },
  };
}
