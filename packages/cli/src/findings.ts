import type { ServerReport } from '@lockline/ioredis';
import { formatHoldOff } from './text.js';

export interface Finding {
  readonly level: 'ok' | 'warn' | 'FAIL';
  readonly topic: string;
  readonly fact: string;
  readonly advice?: string;
}

/** A wait up to this is the moment that a new server takes, and is simply sat out. */
export const STARTUP_HOLD_OFF = 1_500;

export const CONNECT_TO_PRIMARY = 'This server is a replica. Connect to its primary.';

const NEEDS_INFO = 'Allow INFO if you can; a hosted service may not give it in full.';
const ADVICE: Record<ServerReport['guardsOff'][number]['guard'], string> = {
  restart: NEEDS_INFO,
  failover: NEEDS_INFO,
  replicas: 'Allow INFO and WAIT if you can. It matters only if the server can fail over.',
  sentinels: 'Allow SENTINEL MASTER on the sentinels, and INFO on the primary.',
  eviction: 'Make sure that maxmemory-policy is noeviction or volatile-*.',
  sweep: 'Allow SCAN, or set maxmemory-policy to noeviction.',
};

/** Puts into words what the store sees of a server. What it cannot see is not guessed at. */
export function describeServer(report: ServerReport): Finding[] {
  const { version, role, replicas, policy, refusal, holdOff, guardsOff } = report;
  const isOn = (name: string): boolean => !guardsOff.some(({ guard }) => guard === name);
  const findings: Finding[] = [];
  const add = (level: Finding['level'], topic: string, fact: string, advice?: string): void =>
    void findings.push({ level, topic, fact, advice });

  // Servers that only speak Redis's protocol give any number. Taking a lock is the real test.
  if (version) add('ok', 'version', version);

  if (refusal) {
    const advice =
      'Set maxmemory-policy to noeviction or volatile-*, or accept the risk with --allow-eviction.';
    add('FAIL', 'eviction', `${policy} can evict a lock that is held`, advice);
  } else if (policy && isOn('eviction')) {
    add('ok', 'eviction', policy + (policy.startsWith('allkeys') ? ', with no memory limit' : ''));
  }

  if (role === 'slave' || role === 'replica') add('FAIL', 'role', role, CONNECT_TO_PRIMARY);
  else if (isOn('replicas')) {
    const advice = 'Fine for one server. If it can fail over, attach a replica.';
    add('ok', 'replicas', `${replicas} connected`, replicas === 0 ? advice : undefined);
  }

  for (const { guard, reason } of guardsOff)
    add('warn', guard, `the guard is off: ${reason}`, ADVICE[guard]);

  if (holdOff > STARTUP_HOLD_OFF) findings.push(describeHoldOff(holdOff));
  return findings;
}

export function describeHoldOff(left: number): Finding {
  const advice = 'It ends by itself. No lock was tried, so run doctor again afterwards.';
  return { level: 'warn', topic: 'hold-off', fact: formatHoldOff(left), advice };
}
