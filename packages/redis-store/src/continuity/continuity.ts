/*
 * Continuity: one holder, even when Redis forgets or has a successor. There are two rules.
 *
 * A missing key means "free" only if the server cannot have forgotten a live holder.
 *   hold-off.ts  the pause after a change of server     meeting.ts  noticing the change
 *   records.ts   telling other processes                lookout.ts  holders noticing it first
 *   eviction.ts  keys that Redis may evict              sweep.ts    removing them when dead
 *
 * A grant counts only if no successor of this primary can be admitting.
 *   vouching.ts  asking the replicas                    sentinels.ts  asking the Sentinels
 *
 * This file joins them to the store. docs/safety.md has the argument for why they are enough.
 */
import type { LossCause, Notice } from '@lockline/core';
import { census } from '../batch/sharding.js';
import type { Reply } from '../batch/wire.js';
import type { Connections } from '../connection/connections.js';
import type { ScriptRunner } from '../connection/script.js';
import type { RedisDriver } from '../driver.js';
import type { Keyspace } from '../formats/keyspace.js';
import type { RedisStoreOptions } from '../options.js';
import { now } from '../time.js';
import { FenceRecord } from './fence-record.js';
import { type GuardOff, Guards } from './guards.js';
import { HoldOff } from './hold-off.js';
import { KnownServers } from './known-servers.js';
import { Lookout } from './lookout.js';
import { Meetings } from './meeting.js';
import { OutsideInfo } from './outside-info.js';
import { Records } from './records.js';
import { Sentinels } from './sentinels.js';
import type { Server } from './server.js';
import { readInfo, readSighting, type Sighting } from './sighting.js';
import { Sweep } from './sweep.js';
import { Vouching } from './vouching.js';

/** With one of these guards off, Redis can lose a ticket unseen. */
const NOTICES_LOSSES: readonly GuardOff['guard'][] = ['restart', 'failover', 'eviction'];

const GRACE_REASON = 'the server has just started or taken over, so its first locks wait 1 s';

export interface ContinuityHost {
  readonly driver: RedisDriver;
  readonly connections: Connections;
  readonly keyspace: Keyspace;
  emit(notice: Notice): void;
  /** Runs a script that changes no live lock, on the server of this name. */
  visit(name: string, via: ScriptRunner, known: string): Promise<Reply>;
  tidy(name: string): Promise<boolean>;
  /** Sleeps, and meanwhile gives callers this reason for the store's silence. */
  pause(ms: number, reason: string): Promise<void>;
  serverReplaced(): void;
}

/** What a store can see of one server. A field is absent if the server does not give it. */
export interface ServerReport {
  readonly version?: string;
  readonly role?: string;
  /** Those that have acknowledged a write. */
  readonly replicas: number;
  /** Its `maxmemory-policy`. */
  readonly policy?: string;
  /** Why it is given no locks, if that is so. */
  readonly refusal?: string;
  /** Ms left of its hold-off, or 0. */
  readonly holdOff: number;
  readonly guardsOff: GuardOff[];
}

export class Continuity {
  readonly holdOff: HoldOff;
  readonly servers: KnownServers;
  readonly vouching: Vouching;
  readonly lookout: Lookout;
  readonly fenceRecord: FenceRecord;
  readonly outsideInfo = new OutsideInfo();
  readonly #host: ContinuityHost;
  readonly #guards: Guards;
  readonly #meetings: Meetings;
  readonly #sweep: Sweep;
  readonly #sentinels: Sentinels | undefined;
  #replacedAt = -Infinity;

  constructor(host: ContinuityHost, options: RedisStoreOptions) {
    const { driver, connections, keyspace, tidy } = host;
    const { allowEviction = false, replicas: demanded } = options;
    const { outsideInfo } = this;
    const holdOff = new HoldOff(options.holdOff);
    const servers = new KnownServers(allowEviction);
    const guards = new Guards(allowEviction, (off) => host.emit({ type: 'guard-off', ...off }));
    const sentinels = driver.sentinel && new Sentinels(driver.sentinel);
    const keyPrefix = driver.keyPrefix ?? '';
    this.#host = host;
    this.#guards = guards;
    this.#sentinels = sentinels;
    this.holdOff = holdOff;
    this.servers = servers;
    this.fenceRecord = new FenceRecord(keyspace, servers, connections);
    this.lookout = new Lookout({
      servers,
      connections,
      visit: (name, via) => this.#visit(name, via),
      heartbeat: tidy,
    });
    this.#sweep = new Sweep({ via: connections, keyspace, keyPrefix, guards, tidy });
    this.vouching = new Vouching({
      demanded,
      connections,
      keyspace,
      holdOff,
      outsideInfo,
      guards,
      sentinels,
    });
    this.#meetings = new Meetings({
      holdOff,
      servers,
      allowEviction,
      records: new Records(keyspace, holdOff),
      isOneServer: () => keyspace.sharding.isOneServer,
      interruptedAt: () => connections.interruptedAt,
      look: (name, via) => this.#look(name, via),
      sitOutGrace: (ms) => host.pause(ms, GRACE_REASON),
      met: (server, replaced) => this.#met(server, replaced),
    });
  }

  get guardsOff(): GuardOff[] {
    return this.servers.all.flatMap((server) => this.#guards.offOn(server));
  }

  /** The longest hold-off of any server, if one is under way. */
  get holdOffNotice(): Notice | undefined {
    const left = Math.ceil(Math.max(...this.servers.all.map((it) => it.holdOffEndsAt)) - now());
    return left > 0 ? { type: 'hold-off', left } : undefined;
  }

  /** A new server is met before any of its answers is passed on, so it is known by now. */
  explainLoss(ms: number): LossCause | undefined {
    if (now() - this.#replacedAt <= ms) return 'restart';
    return this.guardsOff.some(({ guard }) => NOTICES_LOSSES.includes(guard))
      ? undefined
      : 'removed';
  }

  /** The server that gave this reply, in the usual case that there is nothing new to learn. */
  recognise(reply: Reply, name: string, sentAt: number): Server | undefined {
    const server = this.servers.find(reply.token);
    if (!server || reply.facts || sentAt < server.metAt) return undefined;
    const info = reply.info === undefined ? undefined : readInfo(reply.info);
    const { id, runId } = server.sighting.info;
    if (info && (info.id !== id || info.runId !== runId)) return undefined;
    server.hear(name, sentAt, (info ?? reply).replicas);
    return server;
  }

  /** For any other reply. Its results do not stand if its script may have missed a hold-off. */
  async meet(
    reply: Reply,
    name: string,
    sentAt: number,
  ): Promise<[server: Server, resultsStand: boolean]> {
    const via = this.#host.connections;
    const sighting = reply.facts && readSighting(reply, name, sentAt);
    if (!sighting || this.outsideInfo.couldImprove(sighting)) {
      return [await this.#visit(name, via), false];
    }
    const server = await this.#identify(sighting, via);
    return [server, sentAt >= server.metAt || !server.wasMetInDoubt];
  }

  tick(mayHaveTickets: boolean): void {
    if (mayHaveTickets) this.lookout.tick();
    this.fenceRecord.writeIfDue();
    for (const server of this.servers.all) void this.#sweep.advance(server);
  }

  /** Meets the server that has this name, so that what is known of it is up to date. */
  serverOf(name: string): Promise<Server> {
    return this.#visit(name, this.#host.connections);
  }

  /** Meets every server behind the client, and tries each guard on it. */
  async examine(): Promise<ServerReport[]> {
    const servers = await census((name) => this.#visit(name, this.#host.connections));
    const report = async (server: Server): Promise<ServerReport> => {
      await this.#sweep.advance(server);
      // A round that fails is an outage, which taking a lock will show. Here only the guards matter.
      if (this.vouching.isNeeded(server.replicas)) await this.vouching.copy(server).catch(() => {});
      const { version, role, policy } = server.sighting.info;
      return {
        version: version || undefined,
        role: role || undefined,
        replicas: server.replicas,
        policy: policy || undefined,
        refusal: server.refusal?.message,
        holdOff: Math.max(Math.ceil(server.holdOffEndsAt - now()), 0),
        guardsOff: this.#guards.offOn(server),
      };
    };
    return Promise.all([...servers].map(report));
  }

  close(): void {
    this.fenceRecord.flush();
    void this.#sentinels?.close();
  }

  async #look(name: string, via: ScriptRunner): Promise<Sighting> {
    const sentAt = now();
    const reply = await this.#host.visit(name, via, this.servers.none);
    const sighting = readSighting(reply, name, sentAt);
    return this.outsideInfo.couldImprove(sighting) ? this.#look(name, via) : sighting;
  }

  async #visit(name: string, via: ScriptRunner): Promise<Server> {
    return this.#identify(await this.#look(name, via), via);
  }

  #identify(sighting: Sighting, via: ScriptRunner): Server | Promise<Server> {
    const server = this.servers.find(sighting.token);
    if (!server?.continuesAs(sighting, -Infinity)) return this.#meetings.meet(sighting, via);
    const { keysExpire } = server;
    server.see(sighting);
    this.servers.put(server);
    this.#guards.review(server);
    // A renewal writes each key again, with or without a TTL.
    if (server.keysExpire !== keysExpire) this.#host.emit({ type: 'recheck-all' });
    // Another process may have recorded one since this server was met.
    this.#tellOfHoldOff();
    return server;
  }

  #met(server: Server, replaced: Server[]): void {
    const { sighting } = server;
    const keptItsId = (old: Server): boolean =>
      old.sighting.info.id === sighting.info.id &&
      (old.sighting.info.runId !== sighting.info.runId || !old.startedAs(sighting));
    if (replaced.some(keptItsId)) {
      const reason = 'the replication id outlasted a restart, so a failover may go unseen';
      this.#guards.set(server, 'failover', reason);
    }
    this.#guards.review(server);
    void this.#sweep.advance(server);
    if (replaced.length === 0 && server.holdOffEndsAt <= now()) return;
    this.#replacedAt = now();
    this.#tellOfHoldOff();
    this.#host.serverReplaced();
  }

  #tellOfHoldOff(): void {
    const notice = this.holdOffNotice;
    if (notice) this.#host.emit(notice);
  }
}
