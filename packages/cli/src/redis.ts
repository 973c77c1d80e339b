/* Every command, on Redis. */
import { type EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { Cluster, Redis } from 'ioredis';
import { formatLocation } from './address.js';
import { createClient, type Target } from './client.js';
import {
  CONNECT_TIMEOUT,
  type Connection,
  type ConnectionOptions,
  type Scope,
} from './connection.js';
import { examineRedis } from './doctor.js';
import { ConnectFailure, Exit, Failure, getExitCode } from './exit.js';
import { getCertificateAdvice, isTlsError } from './tls.js';

/** Connects, calls back and disconnects. */
export async function withRedis<T>(
  options: ConnectionOptions,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  const target = createClient(options);
  const { client } = target;
  const emitter: EventEmitter = client;
  // Errors reach the user through the commands that they fail, except for these two.
  let suppressedError: Error | undefined;
  emitter.on('node error', (error) => {
    if (isTlsError(error.code)) suppressedError = error;
  });
  emitter.on('error', (error) => {
    if (error.command?.name !== 'select') return;
    suppressedError = error;
    // ioredis would go on in database 0, beside the real holder.
    client.disconnect();
  });
  try {
    const { prefix, format, holdOff, allowEviction } = options;
    const store = ioredisStore(client, { prefix, format, holdOff, allowEviction });
    await connectOrFail(target);
    await using locks = createLocker(store);
    const primaries = (): Redis[] =>
      client instanceof Cluster ? client.nodes('master') : [client];
    const redis = { options, store, locks, primaries };
    return await use({
      locks,
      scope: getScope(target, options),
      holdOff: () => store.holdOff(),
      examine: () => examineRedis(redis),
    });
  } catch (error) {
    if (!suppressedError || getExitCode(error) !== Exit.unavailable) throw error;
    const message = describeConnectError(target, suppressedError);
    // Only a failure to connect may be retried: after that, the command may have run.
    throw error instanceof ConnectFailure
      ? new ConnectFailure(message, isTransient(suppressedError))
      : new Failure(Exit.unavailable, message);
  } finally {
    client.disconnect();
  }
}

function getScope({ client, locations }: Target, options: ConnectionOptions): Scope {
  const { prefix, keyPrefix, format, sentinel, sentinelName } = options;
  return {
    server: locations.map(formatLocation).join(),
    ...(sentinel && { sentinelName }),
    database: client instanceof Cluster ? 0 : (client.options.db ?? 0),
    ...(keyPrefix && { keyPrefix }),
    prefix,
    ...(format !== 'native' && { format }),
  };
}

async function connectOrFail(target: Target): Promise<void> {
  const { client, locations, seedOptions } = target;
  const timeout = sleep(CONNECT_TIMEOUT, undefined, { ref: false }).then(
    () => new Error(`no answer in ${CONNECT_TIMEOUT / 1000} s`),
  );
  const getConnectError = (candidate: Redis | Cluster): Promise<Error | undefined> =>
    Promise.race([checkConnection(candidate), timeout]);
  const error = await getConnectError(client);
  if (!error) return;
  // Of a node or a sentinel, ioredis says only that the connection is closed, so we ask each.
  const seeds = seedOptions
    ? locations.map((location) => new Redis({ ...seedOptions, ...location }))
    : [];
  const errors = await Promise.all(
    seeds.map((seed) => getConnectError(seed.on('error', () => {}))),
  );
  for (const seed of seeds) seed.disconnect();
  const cause = errors.every(Boolean) ? errors[0] : undefined;
  const rootCause = cause ?? Reflect.get(error, 'lastNodeError') ?? error;
  throw new ConnectFailure(describeConnectError(target, rootCause), isTransient(rootCause));
}

/** The first word of a reply is its error code. A full server has only the generic `ERR`. */
function isTransient({ name, message, code }: NodeJS.ErrnoException): boolean {
  if (name !== 'ReplyError') return !isTlsError(code);
  return /^(LOADING|BUSY|CLUSTERDOWN|MASTERDOWN|TRYAGAIN|ERR max number of clients)/.test(message);
}

function describeConnectError(
  { locations }: Target,
  { message, code }: NodeJS.ErrnoException,
): string {
  const where = locations.map(formatLocation).join();
  const reason = (message || code) + getCertificateAdvice(code);
  return `cannot use Redis at ${where}: ${reason}`;
}

/** Resolves to what is wrong, if anything. */
async function checkConnection(client: Redis | Cluster): Promise<Error | undefined> {
  try {
    await once(client as EventEmitter, 'ready');
    // A Cluster is ready once a node has answered, and a server as soon as it is connected.
    if (client instanceof Cluster) return undefined;
    await client.ping().catch((error: Error) => {
      // Any other refusal shows that we are in: the store waits out LOADING, and needs no PING.
      if (error.name !== 'ReplyError' || /^(NOAUTH|DENIED)/.test(error.message)) throw error;
    });
    return undefined;
  } catch (error) {
    return error as Error;
  }
}
