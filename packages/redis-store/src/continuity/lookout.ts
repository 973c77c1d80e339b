/*
 * A process that starts on a wiped server cannot know that anyone holds a lock. The holders can. So
 * a store with live leases keeps an eye on its servers, and meeting a new one records the hold-off
 * within the newcomers' grace:
 *
 * - If it has nothing else to send, it sends a heartbeat, as a proxy may hide a restart.
 * - If its connection breaks, it tries a new one on every tick, whatever the client's back-off.
 */
import type { Connections } from '../connection/connections.js';
import type { ScriptRunner } from '../connection/script.js';
import { now } from '../time.js';
import type { KnownServers } from './known-servers.js';
import type { Server } from './server.js';

/** Attempts overlap, so that a distant server gets this long and a near one is found at once. */
const ATTEMPT_DEADLINE = 2_000;
/** With a tick every 250 ms, this makes two heartbeats a second. */
const LONGEST_QUIET = 400;
/** By then a heartbeat has had a whole tick to be answered. */
const HEARTBEAT_OVERDUE = 650;

export interface LookoutHost {
  readonly servers: KnownServers;
  readonly connections: Connections;
  /** Finds out which server has this name now, and meets it if it is new. */
  visit(name: string, via: ScriptRunner): Promise<Server>;
  /** Sends a call that changes nothing, the way that the locks' calls go. */
  heartbeat(name: string): Promise<unknown>;
}

export class Lookout {
  readonly #host: LookoutHost;
  /** Those with a visit or a heartbeat under way on the usual connection. */
  readonly #sought = new Set<Server>();
  #alarmedAt = -Infinity;

  constructor(host: LookoutHost) {
    this.#host = host;
  }

  /** A connection broke or fell silent. Each server is missing until it answers again. */
  alarm(): void {
    const { servers, connections } = this.#host;
    this.#alarmedAt = now();
    for (const server of servers.all) this.#once(server, () => this.#seek(server, connections));
  }

  /** For a client that does not report a broken connection, a missed heartbeat is the alarm. */
  alarmIfOverdue(): void {
    const isOverdue = ({ heardAt, leasesEndAt }: Server): boolean =>
      leasesEndAt > now() && now() - heardAt > HEARTBEAT_OVERDUE;
    if (this.#host.servers.all.some(isOverdue)) this.alarm();
  }

  /** Call only while the store may have tickets. */
  tick(): void {
    const { servers, connections, heartbeat } = this.#host;
    const inUse = servers.all.filter(({ leasesEndAt }) => leasesEndAt > now());
    for (const server of inUse) {
      if (now() - server.heardAt > LONGEST_QUIET) this.#once(server, () => heartbeat(server.name));
    }
    const missing = inUse.filter(({ heardAt }) => heardAt < this.#alarmedAt);
    if (missing.length === 0) return;
    const seekAll = (via: ScriptRunner): Promise<unknown> =>
      Promise.allSettled(missing.map((server) => this.#seek(server, via)));
    // If it is still down or loading, the next tick tries again.
    connections.afresh(seekAll, ATTEMPT_DEADLINE).catch(() => {});
  }

  /** So that calls do not pile up in a client that is offline. */
  #once(server: Server, call: () => Promise<unknown>): void {
    if (this.#sought.has(server)) return;
    this.#sought.add(server);
    const done = (): boolean => this.#sought.delete(server);
    call().then(done, done);
  }

  async #seek(server: Server, via: ScriptRunner): Promise<void> {
    const { servers, visit } = this.#host;
    // In a Cluster its keys may be with another node now, after a failover or a move.
    if ((await visit(server.name, via)) !== server) servers.forget(server);
  }
}
