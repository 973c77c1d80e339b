import { randomUUID } from 'node:crypto';
import type { Locker } from '@lockline/core';
import type { RedisLockStore, ServerReport } from '@lockline/ioredis';
import type { Redis } from 'ioredis';
import type { Connection, ConnectionOptions } from './connection.js';
import { Exit } from './exit.js';
import { CONNECT_TO_PRIMARY, describeServer, type Finding, STARTUP_HOLD_OFF } from './findings.js';
import { escapeControls, toJson } from './text.js';

export interface RedisConnection {
  readonly options: ConnectionOptions;
  readonly store: RedisLockStore;
  readonly locks: Locker;
  primaries(): Redis[];
}

const SLOW_ROUND_TRIP = 20;

export async function doctor(connection: Connection, json: boolean): Promise<number> {
  const findings = await connection.examine();
  console.log(json ? toJson(findings) : findings.map(formatFinding).join('\n'));
  return findings.some(({ level }) => level === 'FAIL') ? Exit.failed : 0;
}

function formatFinding({ level, topic, fact, advice }: Finding): string {
  const line = level.padEnd(5) + topic.padEnd(13) + escapeControls(fact);
  return advice ? `${line}\n${' '.repeat(18)}${advice}` : line;
}

export function examineRedis(connection: RedisConnection): Promise<Finding[]> {
  // To the farthest primary. A refusal makes the same round trip.
  const ping = (): Promise<unknown> =>
    Promise.allSettled(connection.primaries().map((primary) => primary.ping()));
  return connection.store.examine().then(
    async (reports) => [
      ...(await checkServers(connection, reports)),
      await checkRoundTrip(ping),
      ...(await checkExtras(connection)),
    ],
    (error) => [toFailedFinding('scripts', error)],
  );
}

async function checkServers(
  connection: RedisConnection,
  reports: ServerReport[],
): Promise<Finding[]> {
  const findings = reports.flatMap((report, i) => {
    const shardPrefix = reports.length > 1 ? `shard ${i + 1}: ` : '';
    return describeServer(report).map((finding) => ({
      ...finding,
      fact: shardPrefix + finding.fact,
    }));
  });
  if (connection.options.holdOff === 0) {
    const fact = 'turned off by --hold-off 0, so a restart or failover can admit a second holder';
    findings.push({ level: 'warn', topic: 'hold-off', fact });
  }
  // A lock would fail for a cause that has been given already.
  const skipLockCheck =
    findings.some(({ level }) => level === 'FAIL') ||
    reports.some(({ holdOff }) => holdOff > STARTUP_HOLD_OFF);
  return skipLockCheck ? findings : [...findings, await checkLocking(connection.locks)];
}

export function checkLocking(locks: Locker): Promise<Finding> {
  const name = `doctor:${randomUUID()}`;
  const cycle = locks.withLock(name, { wait: 2 * STARTUP_HOLD_OFF }, async (lock) => {
    await Promise.all([lock.extend(), locks.tryAcquire(name), locks.inspect(name)]);
  });
  return cycle.then(
    () => ({ level: 'ok', topic: 'locking', fact: 'a lock can be taken, renewed and released' }),
    (error) => toFailedFinding('locking', error),
  );
}

function toFailedFinding(topic: string, { message }: Error): Finding {
  const finding = { level: 'FAIL', topic, fact: message } as const;
  if (message.includes('READONLY')) return { ...finding, advice: CONNECT_TO_PRIMARY };
  if (message.includes('MOVED'))
    return { ...finding, advice: 'This is a Cluster: pass --cluster.' };
  if (!/NOPERM|ACL|can't (run|access)/.test(message)) return finding;
  return { ...finding, advice: 'Allow it. The manual lists the ACL under "Deploying".' };
}

export async function checkRoundTrip(ping: () => Promise<unknown>): Promise<Finding> {
  const times: number[] = [];
  while (times.length < 5) {
    const start = performance.now();
    await ping();
    times.push(performance.now() - start);
  }
  const median = times.sort((a, b) => a - b)[2] as number;
  const finding = { level: 'ok', topic: 'round trip', fact: `${median.toFixed(2)} ms` } as const;
  const advice =
    'A lock costs two round trips. Run nearer to the server, and keep leases far longer.';
  return median > SLOW_ROUND_TRIP ? { ...finding, level: 'warn', advice } : finding;
}

/** The store finds these out only when a replica joins, or when somebody waits. */
async function checkExtras({ options, primaries }: RedisConnection): Promise<Finding[]> {
  const channels = (options.keyPrefix ?? '') + options.prefix;
  const checkCommand = async (
    topic: string,
    action: (probeClient: Redis) => Promise<unknown>,
    advice: string,
  ): Promise<Finding> => {
    // A connection for each, since a proxy hangs up on a command that it does not know.
    const probeClient = (primaries()[0] as Redis)
      .duplicate({ retryStrategy: null })
      .on('error', () => {});
    try {
      await action(probeClient);
      return { level: 'ok', topic, fact: 'allowed' };
    } catch (error) {
      return { level: 'warn', topic, fact: (error as Error).message, advice };
    } finally {
      probeClient.disconnect();
    }
  };
  const channel = `${channels}doctor`;
  return Promise.all([
    checkCommand(
      'WAIT',
      (probeClient) => probeClient.wait(0, 1),
      'Allow WAIT, or grants cannot wait for a replica.',
    ),
    checkCommand(
      'pub/sub',
      (probeClient) => probeClient.publish(channel, '').then(() => probeClient.subscribe(channel)),
      `Allow PUBLISH and SUBSCRIBE on &${escapeControls(channels)}*, or waiters have to poll.`,
    ),
  ]);
}
