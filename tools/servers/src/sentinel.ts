import { Network } from './network.js';
import {
  type Address,
  HOST,
  type Server,
  type ServerOptions,
  startServer,
  stopAll,
  untilReplicated,
} from './server.js';
import { until } from './until.js';

export const SENTINEL_NAME = 'locks';

export interface SentinelGroup {
  readonly address: Address;
  readonly sentinels: Server[];
  /** The first starts as the primary. */
  readonly nodes: [Server, Server, ...Server[]];
  /** The primary according to the first Sentinel. */
  primary(): Promise<Server>;
  stop(): Promise<void>;
}

export interface SentinelOptions {
  /** Default 1. */
  readonly replicas?: number;
  /** Lines for the configuration files of the primary and the replicas. */
  readonly config?: string[];
}

type Host = Pick<Network, 'startServer' | 'portOf'>;

/** A primary, its replicas and three Sentinels. */
export function startSentinelGroup(options: SentinelOptions = {}): Promise<SentinelGroup> {
  return startGroup({ startServer, portOf: ({ port }) => port }, options);
}

/** The same, on a network that can be cut. */
export async function startCuttableSentinelGroup(
  options: SentinelOptions = {},
): Promise<SentinelGroup & { network: Network }> {
  const network = new Network();
  return { ...(await startGroup(network, options)), network, stop: () => network.stop() };
}

async function startGroup(host: Host, options: SentinelOptions): Promise<SentinelGroup> {
  const { replicas = 1, config = [] } = options;
  const start = (count: number, options: ServerOptions): Promise<Server[]> =>
    Promise.all(Array.from({ length: count }, () => host.startServer(options)));
  const first = await host.startServer({ config });
  const primaryAddress = `${HOST} ${host.portOf(first)}`;
  const others = await start(replicas, { config: [...config, `replicaof ${primaryAddress}`] });
  const nodes = [first, ...others] as SentinelGroup['nodes'];
  await untilReplicated(first, replicas);
  const sentinels = await start(3, {
    sentinel: true,
    config: [
      `sentinel monitor ${SENTINEL_NAME} ${primaryAddress} 2`,
      `sentinel down-after-milliseconds ${SENTINEL_NAME} 2000`,
      `sentinel failover-timeout ${SENTINEL_NAME} 4000`,
    ],
  });
  for (const sentinel of sentinels) {
    const complete = `slaves=${replicas},sentinels=3`;
    await until(async () => (await sentinel.info('master0'))?.includes(complete));
  }
  return {
    address: { topology: 'sentinel', ports: sentinels.map((sentinel) => host.portOf(sentinel)) },
    sentinels,
    nodes,
    async primary(): Promise<Server> {
      const reply = await sentinels[0]?.call<string[]>(
        'SENTINEL',
        'GET-MASTER-ADDR-BY-NAME',
        SENTINEL_NAME,
      );
      return nodes.find((node) => host.portOf(node) === Number(reply?.[1])) as Server;
    },
    stop: () => stopAll([...sentinels, ...nodes]),
  };
}
