import type { Lock, LockOptions, Names } from '@lockline/core';
import type { Ledger } from './ledger.js';
import type { Process, World } from './world.js';

/** A timer is set in whole ms. */
const TIMER_SLACK = 2;

export interface Violation {
  readonly at: number;
  /** The same words each time that the same promise is broken. */
  readonly kind: string;
  readonly detail: unknown;
}

export interface Outcome {
  readonly grants: number;
  readonly violations: Violation[];
}

interface Holding {
  readonly lock: Lock;
  readonly process: Process;
  readonly weight: number;
  readonly limit: number;
  /** Its work is under way, and no lease can end in this run: it counts whatever `held` says. */
  protected: boolean;
}

/** Watches every grant and refusal from outside, by what its caller can see. */
export class Referee {
  readonly violations: Violation[] = [];
  grants = 0;
  readonly #world: World;
  readonly #ledger: Ledger;
  readonly #holdings = new Map<string, Holding[]>();
  readonly #highest = new Map<string, { any: number; exclusive: number }>();

  constructor(world: World, ledger: Ledger) {
    this.#world = world;
    this.#ledger = ledger;
  }

  expect(condition: boolean, kind: string, detail?: unknown): void {
    if (!condition) this.violations.push({ at: this.#world.now, kind, detail });
  }

  /** Returns a function to call when the holder's work is done. */
  granted(lock: Lock, process: Process, options: LockOptions, protect = false): () => void {
    if (!lock.held) return () => {};
    const { mode, limit = 1, weight = 1 } = options;
    const holding = {
      lock,
      process,
      weight,
      limit: mode === 'shared' ? Infinity : limit,
      protected: protect,
    };
    this.grants++;
    for (const [name, fence] of Object.entries(lock.fences)) {
      this.#checkLimit(name, holding);
      this.#checkFence(name, fence, holding.limit === 1);
    }
    const { signal } = lock;
    const grantedAt = this.#world.now;
    return () => {
      holding.protected = false;
      if (!signal.aborted) this.#checkStillHeld(holding, options, grantedAt);
    };
  }

  /** A caller was told that the lock is busy. Its own tickets and a split vote are no holder. */
  refused(names: Names, { label }: LockOptions, askedAt: number): void {
    const hadAnother = (name: string): boolean =>
      this.#ledger.labelsSince(askedAt, name).some((other) => other !== label);
    this.expect([names].flat().some(hadAnother), 'a busy answer had no holder', label);
  }

  /** Never reads `held`, which would make up for a timer that has died. */
  #checkStillHeld({ lock, process }: Holding, options: LockOptions, grantedAt: number): void {
    const { label, maxHold = Infinity } = options;
    const lately = this.#world.now - TIMER_SLACK;
    if (process.pausedUntil >= lately) return;
    const isKept = (name: string): boolean =>
      this.#ledger.labelsSince(this.#world.now, name).includes(label);
    this.expect(Object.keys(lock.fences).every(isKept), 'a holder was not told of a loss', label);
    this.expect(lately < grantedAt + maxHold, 'a hold outlasted maxHold', label);
  }

  #checkFence(name: string, fence: number, exclusive: boolean): void {
    const highest = this.#highest.get(name) ?? { any: 0, exclusive: 0 };
    this.expect(fence > (exclusive ? highest.any : highest.exclusive), 'a fence fell', name);
    this.#highest.set(name, {
      any: Math.max(highest.any, fence),
      exclusive: exclusive ? fence : highest.exclusive,
    });
  }

  #checkLimit(name: string, holding: Holding): void {
    const fits = (all: Holding[]): boolean =>
      all.reduce((sum, { weight }) => sum + weight, 0) <=
      Math.min(...all.map(({ limit }) => limit));
    // Paused and crashed holders count too, for as long as they would see the lock as held.
    const counts = (other: Holding): boolean =>
      other.protected || this.#world.as(other.process, () => other.lock.held);
    let all = [...(this.#holdings.get(name) ?? []), holding];
    if (!fits(all)) all = all.filter(counts);
    this.expect(fits(all), 'a limit was exceeded', name);
    this.#holdings.set(name, all);
  }
}
