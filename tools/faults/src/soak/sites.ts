/* The topologies of the soak, each with the faults that are its own. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  HOST,
  SENTINEL_NAME,
  type Server,
  startCluster,
  startCuttableSentinelGroup,
  startEndpoint,
  startProxy,
  startReplica,
  startServer,
  until,
  untilReplicated,
} from '@lockline/servers';
import { evicting, fillMemory, startSlowReplica } from '../conditions.js';
import { LEASE } from '../fault.js';
import type { Place, Stage } from '../stage.js';

export const NAMES = Array.from({ length: 24 }, (_, i) => `n${i}`);

export type Strikes = Record<string, () => Promise<unknown>>;

export interface Site {
  readonly places: Place[];
  readonly servers: Server[];
  readonly strikes: Strikes;
  /** The address that half of the workers connect from. */
  readonly source?: string;
}

export const pick = <T>(choices: readonly T[]): T =>
  choices[Math.floor(Math.random() * choices.length)] as T;

export const upTo = (ms: number): number => Math.random() * ms;

async function freezeAWhile(server: Server): Promise<void> {
  await server.freeze();
  await sleep(upTo(1.2 * LEASE));
  await server.thaw();
}

async function stopAWhile(server: Server): Promise<void> {
  await server.kill();
  await sleep(upTo(6_000));
  await server.start();
}

async function crashPrimary(primary: Server, replica: Server): Promise<void> {
  await primary.kill();
  await until(async () => (await replica.info('role')) === 'master');
  await sleep(2_000);
  await primary.start();
  await untilReplicated(replica);
}

async function pressMemory(server: Server, key?: string): Promise<void> {
  for (let burst = 0; burst < 8; burst++) {
    await fillMemory(server, upTo(1_000), key);
    await sleep(upTo(500));
  }
}

const config = evicting('volatile-lru');

export const SITES: Record<string, (stage: Stage) => Promise<Site>> = {
  async standalone(stage) {
    const folder = stage.folder();
    const server = await stage.own(startServer({ config: [...config, `dir ${folder}`] }));
    const proxy = await stage.own(startProxy(server.port));
    const strikes: Strikes = {
      async 'restart empty'() {
        rmSync(join(folder, 'dump.rdb'), { force: true });
        await stopAWhile(server);
        // A later restart goes back to this, however long ago it is by then.
        await stage.nextGrant(pick(NAMES));
        await server.call('SAVE');
      },
      'restart from the last snapshot': () => stopAWhile(server),
      freeze: () => freezeAWhile(server),
      'memory full': () => pressMemory(server),
      'lost reply': async () => proxy.loseReplyTo(/evalsha/i),
      async silence() {
        proxy.silence();
        await sleep(upTo(1.2 * LEASE));
        proxy.restore();
      },
      async 'replica joins and leaves'() {
        const replica = await stage.own(startSlowReplica(server, upTo(8_000)));
        await until(async () => (await replica.info('master_link_status')) === 'up');
        await sleep(2_000);
        await replica.kill();
      },
    };
    await server.call('SAVE');
    return { places: [proxy], servers: [server], strikes };
  },
  async hosted(stage) {
    let primary = await stage.own(startServer());
    let replica = await stage.own(startReplica(primary));
    const endpoint = await stage.own(
      startEndpoint(primary.port, { notInScripts: ['INFO'], keepConnections: true }),
    );
    const strikes: Strikes = {
      async 'failover to a lagging replica'() {
        await replica.freeze();
        await primary.call('CLIENT', 'KILL', 'TYPE', 'replica');
        await sleep(upTo(2_000));
        await primary.kill();
        await replica.thaw();
        await replica.call('REPLICAOF', 'NO', 'ONE');
        [primary, replica] = [replica, primary];
        endpoint.switchTo(primary.port);
        await replica.start();
        await replica.call('REPLICAOF', HOST, primary.port);
        await untilReplicated(primary);
      },
      'primary freeze': () => freezeAWhile(primary),
      'replica freeze': () => freezeAWhile(replica),
    };
    return { places: [endpoint], servers: [primary, replica], strikes };
  },
  async sentinel(stage) {
    const group = await stage.own(startCuttableSentinelGroup());
    const source = group.network.newSource();
    /** Waits until the last fault is over, so that the Sentinels can deal with the next. */
    const withRoles =
      (strike: (primary: Server, replica: Server) => Promise<unknown>) => async () => {
        for (const sentinel of group.sentinels) {
          await until(async () => {
            const replicas = await sentinel.call<string[][]>('SENTINEL', 'REPLICAS', SENTINEL_NAME);
            return /,flags,slave,.*master-link-status,ok/.test(replicas.join());
          });
        }
        const primary = await group.primary();
        await strike(primary, group.nodes.find((node) => node !== primary) as Server);
      };
    const strikes: Strikes = {
      'primary crash': withRoles(crashPrimary),
      'replica freeze': withRoles((_, replica) => freezeAWhile(replica)),
      'replica crash': withRoles((_, replica) => stopAWhile(replica)),
      'Sentinel freeze': () => freezeAWhile(pick(group.sentinels)),
      'Sentinel crash': () => stopAWhile(pick(group.sentinels)),
      'manual failover': withRoles(async (_, replica) => {
        await until(() => group.sentinels[0]?.call('SENTINEL', 'FAILOVER', SENTINEL_NAME));
        await untilReplicated(replica);
      }),
      partition: withRoles(async (primary, replica) => {
        group.network.isolate([primary, pick(group.sentinels), source], pick(['reset', 'silent']));
        await until(async () => (await replica.info('role')) === 'master', 90_000);
        await sleep(2_000 + upTo(25_000));
        group.network.heal();
        await untilReplicated(replica);
      }),
    };
    return { places: [group], servers: group.nodes, strikes, source };
  },
  async cluster(stage) {
    const cluster = await stage.own(startCluster({ config }));
    const someKey = (): string => `lockline:${pick(NAMES)}`;
    const somePrimary = (): Promise<Server> => cluster.primaryOf(someKey());
    const strikes: Strikes = {
      'primary crash': () =>
        somePrimary().then((primary) => crashPrimary(primary, cluster.partnerOf(primary))),
      'replica freeze': async () => freezeAWhile(cluster.partnerOf(await somePrimary())),
      async 'manual failover'() {
        const replica = cluster.partnerOf(await somePrimary());
        await replica.call('CLUSTER', 'FAILOVER');
        await untilReplicated(replica);
      },
      async migration() {
        const key = someKey();
        const [from, to] = [await cluster.primaryOf(key), await somePrimary()];
        if (from !== to) await cluster.migrate(key, from, to, () => sleep(300));
      },
      async 'memory full'() {
        const key = someKey();
        await pressMemory(await cluster.primaryOf(key), key);
      },
    };
    return { places: [cluster], servers: cluster.nodes, strikes };
  },
  async quorum(stage) {
    const servers = await Promise.all([1, 2, 3].map(() => stage.own(startServer({ config }))));
    const strikes: Strikes = {
      restart: () => stopAWhile(pick(servers)),
      freeze: () => freezeAWhile(pick(servers)),
      'memory full': () => pressMemory(pick(servers)),
    };
    return { places: servers, servers, strikes };
  },
};

export const TOPOLOGIES = Object.keys(SITES);
