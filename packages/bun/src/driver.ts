import type { Connection, Lifeline, RedisDriver } from '@lockline/redis-store';
import { guardDatabase } from './database.js';

/** Bun's `RedisClient`, described by shape so that this package needs none of Bun's types. */
export interface BunRedisClient {
  readonly connected: boolean;
  onconnect: (() => void) | null;
  onclose: ((error: Error) => void) | null;
  connect(): Promise<unknown>;
  close(): void;
  duplicate(): Promise<BunRedisClient>;
  send(command: string, args: string[]): Promise<unknown>;
  subscribe(channel: string, listener: (message: string) => void): Promise<unknown>;
}

type Send = BunRedisClient['send'];

/** What every command fails with once the client is closed, or has given up reconnecting. */
const CLOSED = 'Connection has failed';
/** What the queued commands fail with when the client gives up, which `close()` never causes. */
const GAVE_UP = /^(Max reconnection attempts|Connection timeout|WRONGPASS|Authentication failed)/;
const LOGIN_CHECK_TIMEOUT = 1_000;

/** There is no `watch`: the client has one slot for each callback, and those are the user's. */
export function bunDriver(client: BunRedisClient): RedisDriver {
  let hasConnected = client.connected;
  let hasClosed = false;
  // Such a client is not closed: its duplicates work, and the store continues on one.
  let hasGivenUp = false;
  let loginCheck: Promise<boolean> | undefined;
  const send: Send = async (command, args) => {
    try {
      const reply = await client.send(command, args);
      hasConnected = true;
      hasClosed = false;
      hasGivenUp = false;
      return reply;
    } catch (error) {
      const { message } = error as Error;
      hasGivenUp ||= GAVE_UP.test(message);
      // A refused login also ends the client, and only a command that was queued then is told why.
      if (message === CLOSED && !hasGivenUp && !hasClosed) {
        loginCheck ??= isLoginRefused(client);
        if (await loginCheck) hasGivenUp = true;
        loginCheck = undefined;
      }
      hasClosed = message === CLOSED && !hasGivenUp;
      throw error;
    }
  };
  return {
    ...guardDatabase(connection(send), () => send('CLIENT', ['INFO'])),
    client,
    isClosed: () => hasClosed && !client.connected,
    isDown: () => hasConnected && !client.connected,
    async openConnection(lifeline: Lifeline, database: number | undefined): Promise<Connection> {
      const own = await openDuplicate(client, lifeline);
      // A duplicate forgets `select()`. A user who may not SELECT is in database 0 already.
      if (database !== undefined) {
        await own.send('SELECT', [`${database}`]).catch((error) => {
          if (database !== 0) throw error;
        });
      }
      return connection((command, args) => own.send(command, args));
    },
    openSubscriber: async (channel, onMessage, lifeline) =>
      (await openDuplicate(client, lifeline)).subscribe(channel, onMessage),
  };
}

/** Whether the server answers a new connection, within 1 s, by refusing its credentials. */
async function isLoginRefused(client: BunRedisClient): Promise<boolean> {
  const signal = AbortSignal.timeout(LOGIN_CHECK_TIMEOUT);
  try {
    (await openDuplicate(client, { signal, lost: () => {} })).close();
    return false;
  } catch (error) {
    return (error as { code?: string }).code === 'ERR_REDIS_AUTHENTICATION_FAILED';
  }
}

function connection(send: Send): Required<Connection> {
  const run = (command: string, script: string, keys: string[], args: string[]): Promise<unknown> =>
    send(command, [script, `${keys.length}`, ...keys, ...args]);
  return {
    eval: (source, keys, args) => run('EVAL', source, keys, args),
    evalSha: (sha, keys, args) => run('EVALSHA', sha, keys, args),
    evalThen: ({ command, script, keys, args }, [name = '', ...rest]) =>
      Promise.all([run(command, script, keys, args), send(name, rest)]),
  };
}

async function openDuplicate(
  client: BunRedisClient,
  { signal, lost }: Lifeline,
): Promise<BunRedisClient> {
  const own = await client.duplicate();
  if (signal.aborted) own.close();
  signal.throwIfAborted();
  signal.addEventListener('abort', () => own.close());
  own.onclose = lost;
  await own.connect();
  // Bun reconnects by itself, and only this shows that the connection had broken.
  own.onconnect = lost;
  return own;
}
