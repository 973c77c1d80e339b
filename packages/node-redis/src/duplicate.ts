/* The store's own connections, each with the settings of the user's client. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Lifeline } from '@lockline/redis-store';
import type { Client } from './client.js';

const OWN = { commandOptions: undefined, clientSideCache: undefined };
const COMMAND_START = 'tracing:node-redis:command:start';

export async function openDuplicate(
  client: Client,
  keyPrefix: string,
  lifeline: Lifeline,
  reportedDatabase: number | undefined,
): Promise<Client> {
  // A pool keeps the prefix to itself, and lends a member only while it has a connection.
  if (client.execute) {
    const own = await client.execute((member) => member.duplicate?.({ ...OWN, keyPrefix }));
    return connect(own as Client, lifeline);
  }
  // A Cluster would otherwise connect to every node first, and fail if one is down.
  const overrides = { ...OWN, minimizeConnections: true };
  // node-redis 4 cannot close a socket that is still connecting, so the signal does.
  const socket = { ...client.options?.socket, signal: lifeline.signal, reconnectStrategy: false };
  const own = client.duplicate?.(client.destroy ? overrides : { ...overrides, socket }) as Client;
  const isTraced = client.destroy && !client.nodeClient;
  const database = (isTraced ? selectedDatabase(client) : undefined) ?? reportedDatabase;
  await connect(own, lifeline);
  if (database !== undefined && database !== (own.options?.database ?? 0)) {
    await own.select?.(database);
  }
  return own;
}

export async function connect(own: Client, { signal, lost }: Lifeline): Promise<Client> {
  const destroy = async (): Promise<unknown> => (own.destroy ? own.destroy() : own.disconnect());
  signal.throwIfAborted();
  signal.addEventListener('abort', () => destroy().catch(() => {}));
  own.on('error', lost).on('end', lost);
  own.unref?.();
  try {
    await own.connect();
  } finally {
    // Again, as a connection attempt that is under way can outlive the first.
    if (signal.aborted) await destroy().catch(() => {});
  }
  return own;
}

/**
 * A duplicate forgets `select()`, and node-redis shows the database only in its trace of a command.
 * So this traces one that is cancelled before it can be sent.
 */
function selectedDatabase(client: Client): number | undefined {
  let database: number | undefined;
  const note = (context: unknown): void => {
    database = (context as { database: number }).database;
  };
  subscribe(COMMAND_START, note);
  client.sendCommand(['PING'], { abortSignal: AbortSignal.abort() }).catch(() => {});
  unsubscribe(COMMAND_START, note);
  return database;
}
