import { join } from 'node:path';
import { binarySource } from './binary.js';
import { unpackDebian } from './debian.js';
import { freePort } from './ports.js';
import { type Address, HOST, Server, startServers, stopAll } from './server.js';

export interface Twemproxy {
  readonly port: number;
  readonly url: string;
  readonly address: Address;
  readonly shards: Server[];
  stop(): Promise<void>;
}

/** What each client needs, since twemproxy hangs up on HELLO, INFO and CLIENT. */
export const TWEMPROXY_CLIENT_OPTIONS = {
  ioredis: { protocol: 2, enableReadyCheck: false, disableClientInfo: true },
  'node-redis': { RESP: 2, disableClientInfo: true },
} as const;

/** The real twemproxy, over two shards. It sends a script to the shard of its first key. */
export async function startTwemproxy(): Promise<Twemproxy> {
  const { root, libraries } = unpackDebian('nutcracker', ['nutcracker', 'libyaml-0-2']);
  const shards = await startServers(2);
  const [port, statsPort] = [await freePort(), await freePort()];
  const config = `locks:
  listen: ${HOST}:${port}
  redis: true
  hash: murmur
  hash_tag: "{}"
  distribution: modula
  servers:
${shards.map((shard, i) => `    - ${HOST}:${shard.port}:1 shard${i}\n`).join('')}`;
  const source = binarySource(join(root, 'usr/sbin/nutcracker'), { LD_LIBRARY_PATH: libraries }, [
    '--conf-file',
  ]);
  const args = ['--output=log', `--stats-addr=${HOST}`, `--stats-port=${statsPort}`];
  const proxy = new Server(port, source({ config, args, env: {} }));
  const stop = (): Promise<void> => stopAll([proxy, ...shards]);
  await proxy.start().catch(async (error) => {
    await stop();
    throw error;
  });
  const { url, address } = proxy;
  return { port, url, address, shards, stop };
}
