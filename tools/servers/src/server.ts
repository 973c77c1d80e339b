import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Instance } from './instance.js';
import { freePort } from './ports.js';
import { findHostSource, findSource } from './source.js';
import { until } from './until.js';

export const HOST = '127.0.0.1';

/** Where a client connects, in a form that can be sent to another process. */
export interface Address {
  readonly topology: 'standalone' | 'sentinel' | 'cluster';
  readonly ports: readonly number[];
}

export interface ServerOptions {
  /** Lines for the configuration file. */
  config?: string[];
  env?: Record<string, string>;
  sentinel?: boolean;
}

/** A Redis on loopback that keeps nothing on disk, so that it restarts empty. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { config = [], env = {}, sentinel = false } = options;
  const port = await freePort();
  const data = [
    'save ""',
    'repl-diskless-sync yes',
    'repl-diskless-sync-delay 0',
    'repl-diskless-load swapdb',
  ];
  const lines = [`port ${port}`, `bind ${HOST}`, ...(sentinel ? [] : data), ...config];
  const spec = { config: `${lines.join('\n')}\n`, args: sentinel ? ['--sentinel'] : [], env };
  // Such as a certificate, a unix socket or a preloaded library.
  const namesAFile = [...config, ...Object.values(env)].some((text) => /(^|\s)\//.test(text));
  const source = await (namesAFile ? findHostSource() : findSource());
  const server = new Server(port, source(spec));
  await server.start().catch(async (error) => {
    await server.stop();
    throw error;
  });
  return server;
}

export class Server {
  readonly port: number;
  readonly url: string;
  readonly address: Address;
  readonly #instance: Instance;

  constructor(port: number, instance: Instance) {
    this.port = port;
    this.url = `redis://${HOST}:${port}`;
    this.address = { topology: 'standalone', ports: [port] };
    this.#instance = instance;
  }

  /** One command, on a connection of its own. */
  async call<T = string>(command: string, ...args: (string | number | Buffer)[]): Promise<T> {
    const redis = new Redis(this.port, HOST, {
      protocol: 2,
      retryStrategy: null,
      enableReadyCheck: false,
      disableClientInfo: true,
      commandTimeout: 10_000,
      disconnectTimeout: 0,
    });
    redis.on('error', () => {});
    try {
      return (await redis.call(command, ...args)) as T;
    } finally {
      redis.disconnect();
    }
  }

  /** One field of INFO. */
  async info(field: string): Promise<string | undefined> {
    return new RegExp(`^${field}:(.*)$`, 'm').exec(await this.call('INFO', 'all'))?.[1];
  }

  async start(): Promise<void> {
    await this.#instance.start();
    await until(() => this.call('PING'), 20_000);
  }

  kill(): Promise<void> {
    return this.#instance.kill();
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  async freeze(): Promise<void> {
    await this.#instance.signal('SIGSTOP');
    // Sending a signal does not wait until every thread has stopped.
    await sleep(50);
  }

  thaw(): Promise<void> {
    return this.#instance.signal('SIGCONT');
  }

  async stop(): Promise<void> {
    await this.kill();
    await this.#instance.remove();
  }
}

export function startServers(count: number, options?: ServerOptions): Promise<Server[]> {
  return Promise.all(Array.from({ length: count }, () => startServer(options)));
}

export async function stopAll(servers: readonly { stop(): Promise<void> }[]): Promise<void> {
  await Promise.all(servers.map((server) => server.stop()));
}

/** Until this many replicas acknowledge writes, which can be a second after they show as online. */
export async function untilReplicated(primary: Server, replicas = 1): Promise<void> {
  await until(async () => {
    const text = await primary.call('INFO', 'replication');
    const online = [...text.matchAll(/state=online,offset=(\d+)/g)];
    // In a Cluster a PUBLISH is not replicated, but the primary's own pings are.
    await primary.call('PUBLISH', 'replication', 'probe');
    return online.filter(([, offset]) => Number(offset) > 0).length >= replicas;
  });
}

/** `via` is the port that it reaches the primary on, if there is a proxy between them. */
export async function startReplica(primary: Server, via = primary.port): Promise<Server> {
  const before = Number(await primary.info('connected_slaves'));
  const replica = await startServer();
  await replica.call('REPLICAOF', HOST, via);
  await untilReplicated(primary, before + 1);
  return replica;
}
