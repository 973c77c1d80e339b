/* The restrictions of hosted services and proxies, imitated on local servers. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Endpoint,
  type EndpointOptions,
  type Server,
  startEndpoint,
  startLoneClusterNode,
  startProxy,
  startReplica,
  startSentinelGroup,
  startServer,
  startTwemproxy,
  TWEMPROXY_CLIENT_OPTIONS,
  until,
} from '@lockline/servers';
import { lockline } from '../command-line.js';
import { ABOUT_A_SECOND, type Fault, LEASE, NO_HOLD_OFF } from '../fault.js';
import { clock, USER_CONNECTION } from '../protocol.js';
import type { Place, Stage, WorkerOptions } from '../stage.js';
import { restartAndForget, restartBehindHolder, takeThroughProxy } from './restarts.js';

async function startHosted(stage: Stage, options: EndpointOptions): Promise<[Endpoint, Server]> {
  const server = await stage.own(startServer());
  return [await stage.own(startEndpoint(server.port, options)), server];
}

/** Two processes, each with calls on several names in the same turn of its event loop. */
async function contendForMany(
  stage: Stage,
  place: Place,
  options?: WorkerOptions,
): Promise<undefined> {
  const names = [...'abcdefgh'];
  const workers = await Promise.all([1, 2].map(() => stage.newcomer(place, options)));
  for (const worker of workers) worker.send({ names, tasks: 8, hold: 100 });
  await until(() => stage.holds.size >= 200 || stage.failures.length > 0);
  stage.expectNoFailure();
  await Promise.all(names.map((name) => stage.nextGrant(name)));
}

/** `doctor` must pass the server, and name each guard that is off. */
async function expectDoctorToPass(
  stage: Stage,
  { url }: Endpoint,
  guardsOff: string[] = [],
): Promise<void> {
  const { succeeded, output } = await lockline(url, 'doctor');
  stage.expect(succeeded, 'wrong report', '`doctor` fails the server');
  for (const guard of guardsOff) {
    stage.expect(output.includes(guard), 'wrong report', `\`doctor\` does not name ${guard}`);
  }
}

function hiddenFailover(id: string, how: string, keepConnections: boolean): Fault {
  return {
    id: `hosted-failover-${id}`,
    title: `Scripts may not call INFO; a lagging replica takes over ${how}`,
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const [endpoint, primary] = await startHosted(stage, {
        notInScripts: ['INFO'],
        keepConnections,
      });
      const link = await stage.own(startProxy(primary.port));
      const replica = await stage.own(startReplica(primary, link.port));
      // Either way the replica gets a state that Lockline wrote.
      const running = await stage.worker(endpoint);
      const rival = keepConnections ? running : await stage.newcomer(endpoint);
      if (rival !== running) await stage.dismiss([running]);
      link.refuse();
      const holdersNetwork = await takeThroughProxy(stage, endpoint.port);
      stage.beginFault();
      holdersNetwork.silence();
      await primary.kill();
      await replica.call('REPLICAOF', 'NO', 'ONE');
      assert.equal(await replica.call('EXISTS', 'lockline:a'), 0, 'the replica did not lag');
      endpoint.switchTo(replica.port);
      await stage.take(rival, 'a');
      holdersNetwork.restore();
      return undefined;
    },
  };
}

function hiddenRestart(
  id: string,
  what: string,
  options: EndpointOptions,
  canTell: boolean,
): Fault {
  return {
    id: `hosted-restart-${id}`,
    title: `INFO has ${what}; restart empty behind open connections`,
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const [endpoint, server] = await startHosted(stage, { ...options, keepConnections: true });
      const [rival] = await stage.traffic(endpoint);
      await restartBehindHolder(stage, server, endpoint.port, rival);
      const guards = new Set(stage.guardsOff.map(({ guard }) => guard));
      stage.expect(guards.size > 0 || !canTell, 'wrong report', 'no guard was reported to be off');
      await expectDoctorToPass(stage, endpoint, canTell ? [...guards] : []);
      return guards.size > 0 ? `reported as off: ${[...guards].join(', ')}` : undefined;
    },
  };
}

const NO_SECTION: EndpointOptions = { withoutInfoSections: ['Replication'] };

const constantIds = (digit: string): EndpointOptions => ({
  infoFields: { master_replid: digit.repeat(40), run_id: digit.repeat(40) },
});

/** Only the user's own connection learns the new password, and every other one is closed. */
async function expirePassword(
  stage: Stage,
  place: Place,
  nodes: [Server, ...Server[]],
): Promise<undefined> {
  const [primary] = nodes;
  const setPassword = async (password: string): Promise<WorkerOptions> => {
    const rules = ['on', 'resetpass', `>${password}`, '~*', '&*', '+@all'];
    for (const node of nodes) await node.call('ACL', 'SETUSER', 'app', ...rules);
    return { login: { username: 'app', password } };
  };
  const connections = async (): Promise<string[]> =>
    (await primary.call('CLIENT', 'LIST')).split('\n').filter((line) => line.includes(' user=app'));
  const isUsers = (line: string): boolean => line.includes(` name=${USER_CONNECTION} `);

  const workers = await stage.traffic(place, await setPassword('first'));
  await stage.take(workers[0], 'a');
  stage.beginFault();
  const order = await setPassword('second');
  for (const worker of workers) worker.send(order);
  await until(async () => (await connections()).filter(isUsers).length === workers.length);
  for (const line of await connections()) {
    if (!isUsers(line)) await primary.call('CLIENT', 'KILL', 'ID', line.split(/[= ]/)[1] as string);
  }
  const closedAt = clock();
  await sleep(1.2 * LEASE);
  stage.expectPauseWithin(ABOUT_A_SECOND, closedAt);
  stage.expectNoFailure();
  await Promise.all(workers.map((worker, i) => stage.take(worker, `after${i}`)));
}

export const HOSTED_FAULTS: Fault[] = [
  hiddenFailover('open', 'behind open connections', true),
  hiddenFailover('newcomer', 'and a new process asks first', false),
  hiddenRestart('no-section', 'no replication section', NO_SECTION, true),
  // Only a process that has lived through a restart can tell a constant id from a real one.
  hiddenRestart('constant-id', 'constant ids', constantIds('7'), false),
  hiddenRestart('zero-id', 'ids of zeros', constantIds('0'), true),
  {
    id: 'hosted-restart-young',
    title: 'INFO has constant ids; restart empty as soon as the server has granted a lock',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const [endpoint, server] = await startHosted(stage, {
        ...constantIds('7'),
        keepConnections: true,
      });
      const holdersNetwork = await stage.own(startProxy(endpoint.port));
      const [holder, rival] = await Promise.all([
        stage.newcomer(holdersNetwork),
        stage.newcomer(endpoint),
      ]);
      // So the two lives of the server begin only a second or so apart.
      await server.restart();
      await Promise.all([stage.take(holder, 'a'), stage.take(rival, 'b')]);
      holdersNetwork.silence();
      await restartAndForget(stage, server);
      await stage.take(rival, 'a');
      holdersNetwork.restore();
      return undefined;
    },
  },
  {
    id: 'hosted-restart-newcomer',
    title: 'Restart empty behind open connections; a new process asks first',
    costsLocks: true,
    async run(stage) {
      const [endpoint, server] = await startHosted(stage, { keepConnections: true });
      const [holder, newcomer] = await Promise.all([
        stage.worker(endpoint),
        stage.newcomer(endpoint),
      ]);
      await stage.take(holder, 'a');
      await restartAndForget(stage, server, 200);
      await stage.take(newcomer, 'a');
      return undefined;
    },
  },
  {
    id: 'hosted-restart-snapshot',
    title: 'INFO has no replication section; restart from a recent snapshot, with a call under way',
    costsLocks: true,
    control: NO_HOLD_OFF,
    kind: 'quick',
    async run(stage) {
      const [endpoint, server] = await startHosted(stage, { ...NO_SECTION, keepConnections: true });
      const [rival] = await stage.traffic(endpoint);
      await server.call('SAVE');
      const holdersNetwork = await takeThroughProxy(stage, endpoint.port);
      holdersNetwork.silence();
      stage.beginFault();
      await server.kill();
      await Promise.all([stage.take(rival, 'a'), sleep(500).then(() => server.start())]);
      holdersNetwork.restore();
      return undefined;
    },
  },
  {
    id: 'hosted-slots',
    title: "A plain client, where a script's keys must share a slot",
    kind: 'quick',
    run: async (stage) => contendForMany(stage, await stage.own(startLoneClusterNode())),
  },
  {
    id: 'hosted-twemproxy',
    title: 'twemproxy over two shards',
    kind: 'quick',
    async run(stage) {
      const proxy = await stage.own(startTwemproxy());
      const clientOptions = TWEMPROXY_CLIENT_OPTIONS[stage.client as 'ioredis' | 'node-redis'];
      await contendForMany(stage, proxy, { clientOptions });
      for (const shard of proxy.shards) assert.ok(await shard.info('cmdstat_evalsha'));
      return undefined;
    },
  },
  {
    id: 'hosted-password',
    title: 'The password expires, on a primary with a replica',
    async run(stage) {
      const primary = await stage.own(startServer());
      return expirePassword(stage, primary, [primary, await stage.own(startReplica(primary))]);
    },
  },
  {
    id: 'hosted-password-sentinel',
    title: 'The same under Sentinel',
    async run(stage) {
      const group = await stage.own(startSentinelGroup());
      return expirePassword(stage, group, group.nodes);
    },
  },
  {
    id: 'hosted-no-time',
    title: 'Scripts may not call TIME, and need a key',
    kind: 'quick',
    async run(stage) {
      const [endpoint] = await startHosted(stage, {
        notInScripts: ['TIME'],
        refuseKeylessScripts: true,
      });
      stage.want(await stage.newcomer(endpoint), 'a', { options: { wait: 5_000 } });
      await until(() => stage.failures.length > 0);
      const named = /\bTIME\b/.test(stage.failures[0]?.message ?? '');
      stage.expect(named, 'wrong report', 'the error does not name TIME');
      return 'refused, with an error that names TIME';
    },
  },
  {
    id: 'hosted-keyless',
    title: 'Scripts need a key',
    kind: 'quick',
    async run(stage) {
      const [endpoint] = await startHosted(stage, { refuseKeylessScripts: true });
      return contendForMany(stage, endpoint);
    },
  },
  {
    id: 'hosted-old-version',
    title: 'The server calls itself version 4.0.0',
    kind: 'quick',
    async run(stage) {
      const [endpoint] = await startHosted(stage, { infoFields: { redis_version: '4.0.0' } });
      await contendForMany(stage, endpoint);
      await expectDoctorToPass(stage, endpoint);
      return '`doctor` passes it';
    },
  },
];
