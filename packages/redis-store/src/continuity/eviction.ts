/*
 * A Redis that is short of memory may evict a lock that is held. Under a `volatile-*` policy it
 * takes only keys with a TTL, so there a lock has none: its tickets carry their own expiry, and
 * sweep.ts removes what is left. Under `allkeys-*` nothing protects a key, so locks are refused.
 */
import { Misconfiguration } from '../connection/errors.js';
import type { ServerInfo } from './sighting.js';

/** A policy that cannot be read counts as one that evicts. As in lua/check-server.lua. */
export function mayEvict({ policy, hasMemoryLimit }: ServerInfo): boolean {
  return hasMemoryLimit && policy !== 'noeviction';
}

export function evictionRefusal(info: ServerInfo): Error | undefined {
  if (!mayEvict(info) || !info.policy.startsWith('allkeys-')) return undefined;
  return new Misconfiguration(
    `under maxmemory-policy ${info.policy}, Redis can evict a lock that is held. Use noeviction ` +
      'or a volatile-* policy, or accept the risk with allowEviction: true (--allow-eviction)',
  );
}
