import type { Held, Waiting } from '../store/contract.js';

const MAX_BACKOFF = 1_000;

/**
 * Until when a ticket surely lives, given when its last confirmed call was sent. The store counted
 * the lease from a later moment; the margin covers clock drift and a late timer.
 */
export function safeUntil(sentAt: number, lease: number): number {
  return sentAt + lease * 0.99 - 3;
}

/** When the call that was made at `madeAt` went out at the earliest, if the store held it back. */
export function sendingTime(madeAt: number, { heldBack = 0 }: Held | Waiting, now: number): number {
  return heldBack > 0 ? Math.min(madeAt + heldBack, now) : madeAt;
}

/** A third into the lease, rounded down to a grid so that renewals share a store call. */
export function renewalTime(sentAt: number, lease: number): number {
  const grid = lease / 30;
  return Math.floor((sentAt + lease / 3) / grid) * grid;
}

/** The pause after a failed store call, doubling from `retry`. */
export function backoff(retry: number, failures: number): number {
  return Math.min(retry * 2 ** (failures - 1), Math.max(retry, MAX_BACKOFF));
}

/** From half of `ms` to all of it, so that callers who got in each other's way do not do so again. */
export function jittered(ms: number): number {
  return ms * (1 - Math.random() / 2);
}
