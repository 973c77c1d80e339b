import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Postgres,
  startPgBouncer,
  startPostgres,
  startProxy,
  type TcpProxy,
  until,
} from '@lockline/servers';
import { ABOUT_A_SECOND, type Fault, LEASE, NO_HOLD_OFF } from '../fault.js';
import { clock } from '../protocol.js';
import { type Place, type Stage, seconds, TRAFFIC } from '../stage.js';

/** One name is kept busy, and another is held throughout while a rival waits for it. */
async function underLoad(
  stage: Stage,
  place: Place,
  strike: () => Promise<void>,
): Promise<undefined> {
  const [holder, rival] = await stage.traffic(place);
  await stage.take(holder, 'long');
  stage.want(rival, 'long', { options: { wait: 60_000 } });
  await sleep(300);
  stage.beginFault();
  await strike();
  await stage.nextGrant('hot');
  // Long enough to lose the lock, unless it is being renewed again.
  await sleep(LEASE + 500);
  assert.ok(holder.connected && rival.connected, 'a worker crashed');
  assert.ok(!stage.shown('loss'), 'a lock was lost');
  holder.send('finish');
  await stage.nextGrant('long');
  stage.expectNoFailure();
}

async function killConnections(server: Postgres): Promise<void> {
  let killed = 0;
  for (let i = 0; i < 20; i++) {
    const ended = await server.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`);
    killed += ended.length;
    await sleep(150);
  }
  assert.ok(killed > 5, 'hardly a connection was killed');
}

/** The standby never hears of a lock, and its holder sleeps through the failover. */
async function promoteLagging(stage: Stage, isNewcomer: boolean): Promise<string> {
  const primary = await stage.own(startPostgres());
  const [endpoint, link] = [
    await stage.own(startProxy(primary.port)),
    await stage.own(startProxy(primary.port)),
  ];
  const standby = await stage.own(primary.startStandby(link.port));
  const [holder, keeper] = await stage.traffic(endpoint);
  const rival = await stage.worker(endpoint, { newcomer: isNewcomer });
  await stage.take(keeper, 'kept', { options: { lease: 60_000 } });
  await until(async () => (await standby.query("SELECT FROM lockline WHERE name = 'kept'")).length);
  link.refuse();
  await stage.take(holder, 'forgotten');
  const faultAt = stage.beginFault();
  holder.kill('SIGSTOP');
  if (isNewcomer) keeper.kill('SIGSTOP');
  const lastMoment = sleep(LEASE * 0.8);
  await primary.crash();
  await standby.promote();
  assert.deepEqual(await standby.query("SELECT FROM lockline WHERE name = 'forgotten'"), []);
  endpoint.target = standby.port;
  const granted = stage.take(rival, 'forgotten', { options: { wait: 60_000 } });
  await Promise.race([granted, lastMoment]);
  for (const worker of [holder, keeper]) worker.kill('SIGCONT');
  await granted;
  await Promise.all([stage.untilLost('forgotten'), stage.nextGrant('hot', faultAt + LEASE)]);
  const kept = await standby.query("SELECT FROM lockline WHERE name = 'kept'");
  assert.ok(
    kept.length === 1 && !stage.latest.get('kept')?.lost,
    'a lock that the standby had was lost',
  );
  return 'a lock that the standby had was kept';
}

async function splitWithSynchronousStandby(stage: Stage): Promise<string> {
  const primary = await stage.own(startPostgres());
  const link = await stage.own(startProxy(primary.port));
  const standby = await stage.own(primary.startStandby(link.port));
  await primary.query("ALTER SYSTEM SET synchronous_standby_names = '*'");
  await primary.query('SELECT pg_reload_conf()');
  const synchronous = "SELECT FROM pg_stat_replication WHERE sync_state = 'sync'";
  await until(async () => (await primary.query(synchronous)).length);
  const [holder] = await stage.traffic(primary);
  const rival = await stage.newcomer(standby);
  await stage.take(holder, 'a');
  stage.beginFault();
  link.refuse();
  await standby.promote();
  rival.send(TRAFFIC);
  await stage.take(rival, 'a');
  await stage.untilLost('a');
  await sleep(3_000);
  // Their releases would wait for the standby.
  await primary.crash();
  return 'the old primary granted nothing';
}

/** The new process asks at once, so only the holder's process can show it that a lock is missing. */
async function emptyTable(stage: Stage, sql: string): Promise<undefined> {
  const server = await stage.own(startPostgres());
  const holder = await stage.worker(server);
  const rival = await stage.newcomer(server);
  await stage.take(holder, 'a', { options: { lease: 60_000 } });
  stage.beginFault();
  await server.query(sql);
  await stage.take(rival, 'a', { options: { wait: 60_000 } });
  await stage.untilLost('a');
}

/** The hold-off is shorter than a third of the lease, so no renewal would tell the holder in time. */
async function promoteUnderLongLease(stage: Stage): Promise<undefined> {
  const primary = await stage.own(startPostgres());
  const endpoint = await stage.own(startProxy(primary.port));
  const holder = await stage.worker(endpoint);
  const standby = await stage.own(primary.startStandby());
  const rival = await stage.newcomer(standby);
  await standby.promote();
  await stage.take(holder, 'a', { options: { lease: 60_000 } });
  stage.beginFault();
  await primary.crash();
  endpoint.target = standby.port;
  await stage.take(rival, 'a', { options: { wait: 60_000 } });
  await stage.untilLost('a');
}

async function blackholeConnections(endpoint: TcpProxy): Promise<void> {
  for (let i = 0; i < 4; i++) {
    endpoint.blackholeOpenConnections();
    await sleep(2_000);
  }
}

async function lockOneRow(stage: Stage): Promise<string> {
  const server = await stage.own(startPostgres());
  const [worker] = await stage.traffic(server);
  const names = Array.from({ length: 20 }, (_, i) => `name${i}`);
  await Promise.all(names.map((name) => stage.take(worker, name)));
  stage.beginFault();
  await server.query(
    `SELECT FROM lockline WHERE name = 'name7' FOR UPDATE; SELECT pg_sleep(${LEASE / 1000 + 1})`,
  );
  const lostNames = [...stage.holds.values()].filter(({ lost }) => lost).map(({ name }) => name);
  assert.deepEqual(lostNames, ['name7']);
  stage.expectPauseWithin(ABOUT_A_SECOND);
  stage.expectNoFailure();
  return 'only the lock in that row was lost';
}

const RUNS: Omit<Fault, 'onlyClient'>[] = [
  {
    id: 'postgres-restart',
    title: 'PostgreSQL restarted',
    async run(stage) {
      const server = await stage.own(startPostgres());
      return underLoad(stage, server, () => server.restart());
    },
  },
  {
    id: 'postgres-crash',
    title: 'PostgreSQL crashed, with `synchronous_commit = off`',
    async run(stage) {
      const server = await stage.own(startPostgres(['synchronous_commit = off']));
      return underLoad(stage, server, () => server.crash().then(() => server.start()));
    },
  },
  {
    id: 'postgres-connections',
    title: 'Every connection killed, 20 times in 3 s',
    async run(stage) {
      const server = await stage.own(startPostgres());
      return underLoad(stage, server, () => killConnections(server));
    },
  },
  {
    id: 'postgres-pgbouncer',
    title: 'The same behind PgBouncer in transaction mode',
    async run(stage) {
      const server = await stage.own(startPostgres());
      const bouncer = await stage.own(startPgBouncer(server));
      return underLoad(stage, bouncer, () => killConnections(server));
    },
  },
  {
    id: 'postgres-half-open',
    title: 'Every open connection goes silent, 4 times in 8 s',
    async run(stage) {
      const server = await stage.own(startPostgres());
      const endpoint = await stage.own(startProxy(server.port));
      return underLoad(stage, endpoint, () => blackholeConnections(endpoint));
    },
  },
  {
    id: 'postgres-locked-row',
    title: 'Another transaction locks one row of 20 for longer than a lease',
    costsLocks: true,
    run: lockOneRow,
  },
  {
    id: 'postgres-truncate',
    title: 'The table truncated under a 60 s lease, and a new process asks first',
    costsLocks: true,
    kind: 'quick',
    run: (stage) => emptyTable(stage, 'TRUNCATE lockline'),
  },
  {
    id: 'postgres-drop',
    title: 'The same, with the table dropped',
    costsLocks: true,
    run: (stage) => emptyTable(stage, 'DROP TABLE lockline'),
  },
  {
    id: 'postgres-long-lease',
    title: 'A standby promoted that lacks a lock with a 60 s lease',
    costsLocks: true,
    run: promoteUnderLongLease,
  },
  {
    id: 'postgres-paused',
    title: 'A busy client stopped 40 times, then for longer than its lease',
    costsLocks: true,
    async run(stage) {
      const server = await stage.own(startPostgres());
      const load = { ...TRAFFIC, tasks: 2, hold: 0 };
      const [paused, other] = await stage.traffic(server, {}, load);
      await stage.take(paused, 'a');
      stage.beginFault();
      const open = "SELECT FROM pg_stat_activity WHERE state LIKE 'idle in transaction%'";
      for (let i = 0; i < 40; i++) {
        await sleep(20);
        paused.kill('SIGSTOP');
        assert.deepEqual(await server.query(open), [], 'a stopped client has a transaction open');
        paused.kill('SIGCONT');
      }
      paused.kill('SIGSTOP');
      const stoppedAt = clock();
      await stage.take(other, 'a');
      const pause = (await stage.nextGrant('hot')) - stoppedAt;
      stage.expect(pause < LEASE + ABOUT_A_SECOND, 'pause', `no grant for ${seconds(pause)}`);
      paused.kill('SIGCONT');
      await stage.untilLost('a');
      assert.ok((await stage.finish()).refusedWrites >= 1);
      return 'no transaction left open; its late write was refused';
    },
  },
  {
    id: 'postgres-standby',
    title: 'A lagging standby promoted',
    costsLocks: true,
    control: NO_HOLD_OFF,
    run: (stage) => promoteLagging(stage, false),
  },
  {
    id: 'postgres-standby-newcomer',
    title: 'The same, and a new process asks first',
    costsLocks: true,
    control: NO_HOLD_OFF,
    run: (stage) => promoteLagging(stage, true),
  },
  {
    id: 'postgres-split',
    title: 'A synchronous standby promoted while its primary runs on, with clients on both sides',
    costsLocks: true,
    run: splitWithSynchronousStandby,
  },
];

export const POSTGRES_FAULTS: Fault[] = RUNS.map((run) => ({ ...run, onlyClient: 'pg' }));
