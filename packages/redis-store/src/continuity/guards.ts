/* A guard that cannot work on some server is never silently off. */
import { mayEvict } from './eviction.js';
import type { Server } from './server.js';

export interface GuardOff {
  readonly guard: 'restart' | 'failover' | 'replicas' | 'sentinels' | 'eviction' | 'sweep';
  /** Why, and what can happen without it. */
  readonly reason: string;
}

export class Guards {
  readonly #allowEviction: boolean;
  readonly #report: (off: GuardOff) => void;
  readonly #reported = new Set<GuardOff['guard']>();

  constructor(allowEviction: boolean, report: (off: GuardOff) => void) {
    this.#allowEviction = allowEviction;
    this.#report = report;
  }

  /** Notes that a guard has failed on this server, or with no reason that it works again. */
  set(server: Server, guard: GuardOff['guard'], reason?: string): void {
    if (reason === undefined) server.failedGuards.delete(guard);
    else {
      server.failedGuards.set(guard, reason);
      this.review(server);
    }
  }

  /** Reports what has not been reported yet. */
  review(server: Server): void {
    for (const off of this.offOn(server)) {
      if (this.#reported.has(off.guard)) continue;
      this.#reported.add(off.guard);
      this.#report(off);
    }
  }

  offOn({ sighting, failedGuards }: Server): GuardOff[] {
    const { info, infoError, record } = sighting;
    const lacks = (what: string): string =>
      infoError === '' ? `INFO gives no ${what}` : `INFO cannot be read (${infoError})`;
    const off = new Map(failedGuards);
    if (info.id === '')
      off.set('failover', `${lacks('replication id')}, so a failover goes unseen`);
    if (info.role === '') {
      off.set('replicas', `${lacks('replication section')}, so grants do not wait for replicas`);
    }
    if (info.runId === '' && info.id === '' && !record) {
      off.set('restart', `${lacks('id')} and there is no state key, so a restart goes unseen`);
    }
    if (info.policy === '' && mayEvict(info)) {
      off.set('eviction', `${lacks('maxmemory-policy')}, so an allkeys-* policy goes unseen`);
    } else if (this.#allowEviction && mayEvict(info)) {
      off.set('eviction', `allowEviction is set, so ${info.policy} can evict a lock that is held`);
    }
    return [...off].map(([guard, reason]) => ({ guard, reason }));
  }
}
