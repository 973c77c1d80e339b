/* The servers that a scenario runs on. */
import {
  HOST,
  type Server,
  startCluster,
  startPostgres,
  startReplica,
  startServers,
  stopAll,
  until,
} from '@lockline/servers';
import { Redis } from 'ioredis';
import { Pool } from 'pg';
import type { Place, Scenario } from '../scenario.js';
import type { Setting } from '../worker/contender.js';
import { SlowNetwork } from './delay.js';

export interface Usage {
  /** In ms. */
  readonly cpu: number;
  readonly scripts: number;
}

export interface Site {
  readonly setting: Setting;
  readonly network?: SlowNetwork;
  /** Of the primaries, since they started. */
  usage(): Promise<Usage>;
  /** Between rounds. */
  tidy?(): Promise<unknown>;
  stop(): Promise<void>;
}

const PRIMARIES: Partial<Record<Place, number>> = { quorum: 3, fake: 0 };
const VOLATILE = ['maxmemory 1gb', 'maxmemory-policy volatile-lru'];

export async function startSite({ place, far }: Pick<Scenario, 'place' | 'far'>): Promise<Site> {
  if (place === 'postgres') return startPostgresSite();
  const primaries =
    place === 'cluster'
      ? (await startCluster({ replicas: false })).nodes
      : await startServers(PRIMARIES[place] ?? 1, { config: place === 'volatile' ? VOLATILE : [] });
  const replicas = place === 'replica' ? [await startReplica(primaries[0] as Server)] : [];
  const network = far ? new SlowNetwork() : undefined;
  const ports = await Promise.all(primaries.map(({ port }) => network?.routeTo(port) ?? port));
  if (place === 'cluster' && far) await announce(primaries, ports);
  const meters = primaries.map(({ port }) => new Redis(port, HOST));
  return {
    setting: {
      addresses:
        place === 'cluster'
          ? [{ topology: 'cluster', ports }]
          : ports.map((port) => ({ topology: 'standalone', ports: [port] })),
      format: place === 'deadline' ? place : undefined,
    },
    network,
    usage: async () =>
      usageIn((await Promise.all(meters.map((it) => it.info('cpu', 'commandstats')))).join('')),
    async stop(): Promise<void> {
      for (const meter of meters) meter.disconnect();
      await network?.stop();
      await stopAll([...replicas, ...primaries]);
    },
  };
}

/** Has a Cluster send its clients to these ports. */
async function announce(nodes: Server[], ports: number[]): Promise<void> {
  for (const [i, node] of nodes.entries()) {
    await node.call('CONFIG', 'SET', 'cluster-announce-port', `${ports[i]}`);
  }
  for (const node of nodes) {
    await until(async () => {
      const known = await node.call('CLUSTER', 'NODES');
      return ports.every((port) => known.includes(`:${port}@`));
    });
  }
}

/** `info` is the reply to INFO, or several of them. */
export function usageIn(info: string): Usage {
  const sum = (pattern: RegExp): number =>
    [...info.matchAll(pattern)].reduce((total, [, value]) => total + Number(value), 0);
  return {
    cpu: 1000 * sum(/^used_cpu_(?:sys|user):([\d.]+)/gm),
    scripts: sum(/^cmdstat_eval(?:sha)?:calls=(\d+)/gm),
  };
}

async function startPostgresSite(): Promise<Site> {
  const server = await startPostgres();
  const meter = new Pool({ connectionString: server.url, max: 1, idleTimeoutMillis: 0 });
  const cpuByPid = new Map<number, number>();
  return {
    setting: { addresses: [], postgres: server.url },
    // PostgreSQL does not report its CPU time. Linux does, for each of its processes.
    async usage(): Promise<Usage> {
      const { rows } = await meter.query(`
        SELECT pid, pg_read_file('/proc/' || pid || '/schedstat', 0, 100, true) AS times
        FROM pg_stat_activity WHERE pid <> pg_backend_pid()`);
      for (const { pid, times } of rows) if (times) cpuByPid.set(pid, parseFloat(times) / 1e6);
      return { cpu: [...cpuByPid.values()].reduce((a, b) => a + b, 0), scripts: 0 };
    },
    // Or autovacuum would pick a turn to run in, and until then each round would be slower.
    tidy: () => meter.query('VACUUM'),
    stop: () => meter.end().then(() => server.stop()),
  };
}
