import { type Channel, channel } from 'node:diagnostics_channel';
import type { Blocker } from '../store/contract.js';
import type { LockLostError, LockTimeoutError } from './errors.js';

interface AttemptEvent {
  /** The same in all the events of one attempt and of the hold that follows, and in no others. */
  readonly attempt: string;
  /** Of several names, the first in sorted order. */
  readonly name: string;
  readonly names: readonly string[];
  readonly label: string | undefined;
}

type AttemptEnd = AttemptEvent & { readonly waited: number };
type HoldEnd = AttemptEvent & { readonly fence: number; readonly heldFor: number };

/** The messages on the diagnostics channels `lockline:<event>`. Durations are in ms. */
export interface LockEvents {
  waiting: AttemptEvent & { readonly blocker: Blocker | undefined };

  // Every attempt ends in exactly one of these five.
  acquired: AttemptEnd & { readonly fence: number; readonly reentered?: true };
  /** A try, or `runOnce`, found the lock taken. */
  busy: AttemptEnd & { readonly blocker: Blocker | undefined };
  'timed-out': AttemptEnd & { readonly error: LockTimeoutError };
  /** By the caller's signal, whose reason is `error`, or by `close()`. */
  cancelled: AttemptEnd & { readonly error: unknown };
  /** The store failed, held off or refused, or a lock to be adopted was gone. */
  unavailable: AttemptEnd & { readonly error: Error };

  // Every `acquired` is followed by exactly one of these three.
  released: HoldEnd & { readonly detached?: true };
  /** The store did not answer the release. The lock may stay taken until its lease ends. */
  'release-unconfirmed': HoldEnd & { readonly error: unknown };
  lost: HoldEnd & { readonly error: LockLostError };

  // These are about a store, and come once however many callers it has.
  outage: { readonly error: unknown };
  'outage-ended': { readonly lasted: number };
  'hold-off': { readonly retryAfter: number };
  'hold-off-ended': { readonly lasted: number };
  /** One of a store's safety guards cannot work on its server. */
  'guard-off': { readonly guard: string; readonly reason: string };
}

export type EventType = keyof LockEvents;
export type StoreEventType = `${'outage' | 'hold-off'}${'' | '-ended'}` | 'guard-off';
export type AttemptEventType = Exclude<EventType, StoreEventType>;

const named = (type: EventType): Channel => channel(`lockline:${type}`);

export const attemptChannels: Readonly<Record<AttemptEventType, Channel>> = {
  waiting: named('waiting'),
  acquired: named('acquired'),
  busy: named('busy'),
  'timed-out': named('timed-out'),
  cancelled: named('cancelled'),
  unavailable: named('unavailable'),
  released: named('released'),
  'release-unconfirmed': named('release-unconfirmed'),
  lost: named('lost'),
};

export const storeChannels: Readonly<Record<StoreEventType, Channel>> = {
  outage: named('outage'),
  'outage-ended': named('outage-ended'),
  'hold-off': named('hold-off'),
  'hold-off-ended': named('hold-off-ended'),
  'guard-off': named('guard-off'),
};

const ATTEMPT_CHANNELS = Object.values(attemptChannels);

export function attemptsHaveSubscribers(): boolean {
  for (const channel of ATTEMPT_CHANNELS) if (channel.hasSubscribers) return true;
  return false;
}
