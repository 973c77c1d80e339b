import type { EventEmitter } from 'node:events';
import { Socket, type TcpSocketConnectOpts } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ClientName, type ClientOptions, connect } from '@lockline/clients';
import type { Address } from '@lockline/servers';
import type { WorkerConfig } from '../protocol.js';

/** Makes every connection to the lock servers come from one address, whoever opens it. */
export function connectFrom({ source, resourcePort }: WorkerConfig): void {
  const plain = Socket.prototype.connect;
  // net.connect hands over its arguments as one array, with the options first.
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const options = args.flat()[0] as TcpSocketConnectOpts;
    if (options.port !== resourcePort) options.localAddress = source;
    return Reflect.apply(plain, this, args);
  };
}

/** Loads the client now, so that a newcomer is quick when its moment comes. */
export function preload({ client, oldestNodeRedis }: WorkerConfig): void {
  const paths = [require.resolve('@lockline/clients')];
  require(oldestNodeRedis ? 'redis6.0' : require.resolve(client.replace('node-', ''), { paths }));
}

/** Tries until it works, as a service would that its supervisor starts again. */
export async function openClient(config: WorkerConfig, address: Address): Promise<EventEmitter> {
  for (;;) {
    try {
      if (config.oldestNodeRedis) return await openOldestCluster(address);
      return (await connect(config.client as ClientName, address, clientOptions(config, address)))
        .client;
    } catch {
      await sleep(250);
    }
  }
}

function clientOptions(config: WorkerConfig, { topology, ports }: Address): ClientOptions {
  const { client, reconnectAfter, login } = config;
  const options = { ...config.clientOptions };
  const isIoredis = client === 'ioredis';
  if (reconnectAfter !== undefined) {
    const delay = (): number => reconnectAfter;
    if (isIoredis) options.retryStrategy = delay;
    else options.socket = { host: '127.0.0.1', port: ports[0], reconnectStrategy: delay };
  }
  return {
    ...options,
    ...(!isIoredis && topology === 'sentinel' ? { nodeClientOptions: login } : login),
  };
}

function openOldestCluster({ ports }: Address): Promise<EventEmitter> {
  const rootNodes = ports.map((port) => ({ socket: { host: '127.0.0.1', port } }));
  return require('redis6.0')
    .createCluster({ rootNodes })
    .on('error', () => {})
    .connect();
}
