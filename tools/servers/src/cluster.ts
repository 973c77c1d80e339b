import {
  type Address,
  HOST,
  type Server,
  type ServerOptions,
  startServer,
  startServers,
  stopAll,
  untilReplicated,
} from './server.js';
import { until } from './until.js';

const SLOTS = 16_384;
const ALL_SLOTS = Array.from({ length: SLOTS }, (_, slot) => slot);

const CONFIG = [
  'cluster-enabled yes',
  'cluster-node-timeout 2000',
  'cluster-replica-validity-factor 0',
  'cluster-allow-replica-migration no',
  'repl-ping-replica-period 1',
];

/** Three primaries, with or without a replica each. */
export async function startCluster({
  replicas = true,
  config = [],
  env,
}: ServerOptions & { replicas?: boolean } = {}): Promise<Cluster> {
  const nodes = await startServers(replicas ? 6 : 3, { config: [...CONFIG, ...config], env });
  const primaries = nodes.slice(0, 3);
  for (const [i, node] of nodes.entries()) {
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', i + 1);
    const share = ALL_SLOTS.filter((slot) => Math.floor((slot * 3) / SLOTS) === i);
    if (share.length > 0) await node.call('CLUSTER', 'ADDSLOTS', ...share);
  }
  for (const [i, node] of nodes.entries()) {
    for (const other of nodes.slice(0, i)) await node.call('CLUSTER', 'MEET', HOST, other.port);
  }
  for (const [i, replica] of nodes.slice(3).entries()) {
    const id = await (primaries[i] as Server).call('CLUSTER', 'MYID');
    await until(() => replica.call('CLUSTER', 'REPLICATE', id));
  }
  for (const node of nodes) {
    await untilClusterUp(node);
    await until(
      async () => (await node.call('CLUSTER', 'NODES')).split('slave').length === nodes.length - 2,
    );
  }
  if (replicas) await Promise.all(primaries.map((primary) => untilReplicated(primary)));
  return new Cluster(nodes);
}

/** One Cluster node with every slot, for a plain client: a script's keys must share a slot. */
export async function startLoneClusterNode(): Promise<Server> {
  const node = await startServer({ config: ['cluster-enabled yes'] });
  await node.call('CLUSTER', 'ADDSLOTS', ...ALL_SLOTS);
  await untilClusterUp(node);
  return node;
}

function untilClusterUp(node: Server): Promise<void> {
  return until(async () => (await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok'));
}

export class Cluster {
  readonly address: Address;
  /** Three that start as primaries, then their replicas in the same order. */
  readonly nodes: Server[];

  constructor(nodes: Server[]) {
    this.nodes = nodes;
    this.address = { topology: 'cluster', ports: nodes.map(({ port }) => port) };
  }

  async primaryOf(key: string, asked = this.nodes[0] as Server): Promise<Server> {
    const slot = await asked.call<number>('CLUSTER', 'KEYSLOT', key);
    const ranges = await asked.call<[number, number, [string, number]][]>('CLUSTER', 'SLOTS');
    const port = ranges.find(([from, to]) => from <= slot && slot <= to)?.[2][1];
    return this.nodes.find((node) => node.port === port) as Server;
  }

  /** A new primary without slots, once every node knows it. */
  async addPrimary(): Promise<Server> {
    const added = await startServer({ config: CONFIG });
    const others = [...this.nodes];
    this.nodes.push(added);
    const id = await added.call('CLUSTER', 'MYID');
    for (const node of others) await added.call('CLUSTER', 'MEET', HOST, node.port);
    for (const node of others)
      await until(async () => (await node.call('CLUSTER', 'NODES')).includes(id));
    await untilClusterUp(added);
    return added;
  }

  /** The other node of the same shard. */
  partnerOf(node: Server): Server {
    return this.nodes[(this.nodes.indexOf(node) + 3) % 6] as Server;
  }

  /** Moves the key's slot as redis-cli does, calling `pause` before and after the keys move. */
  async migrate(
    key: string,
    from: Server,
    to: Server,
    pause: () => Promise<unknown>,
  ): Promise<void> {
    const slot = await from.call<number>('CLUSTER', 'KEYSLOT', key);
    const [fromId, toId] = [await from.call('CLUSTER', 'MYID'), await to.call('CLUSTER', 'MYID')];
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    await pause();
    const keys = await from.call<string[]>('CLUSTER', 'GETKEYSINSLOT', slot, 10_000);
    if (keys.length > 0) await from.call('MIGRATE', HOST, to.port, '', 0, 5_000, 'KEYS', ...keys);
    await pause();
    for (const node of [to, from]) await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
  }

  stop(): Promise<void> {
    return stopAll(this.nodes);
  }
}
