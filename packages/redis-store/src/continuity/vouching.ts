/*
 * A primary that has been replaced may not know it, and go on granting. So where there can be a
 * successor, an answer counts only if the server was vouched for at about the time of the call.
 *
 * A round of vouching is a write and a WAIT. A replica that acknowledges has not been promoted, and
 * if it is promoted later it holds off for longer than any default lease from this moment. So one
 * round a second, in the background, serves a busy store. A call that must outlast a hold-off gets
 * a round of its own, which also copies it to the replicas.
 */
import { type Held, MAX_WAITING_LEASE, type Waiting } from '@lockline/core';
import type { Request } from '../batch/wire.js';
import type { Connections } from '../connection/connections.js';
import { isDenied } from '../connection/errors.js';
import { ConnectionLost } from '../connection/own-connection.js';
import { Script } from '../connection/script.js';
import type { Keyspace } from '../formats/keyspace.js';
import { TOUCH as TOUCH_SOURCE } from '../lua.generated.js';
import { now, TimeoutError } from '../time.js';
import type { Guards } from './guards.js';
import { type HoldOff, VOUCH_LASTS } from './hold-off.js';
import type { OutsideInfo } from './outside-info.js';
import { Rounds } from './rounds.js';
import type { Poll, Sentinels } from './sentinels.js';
import type { Server } from './server.js';

/** Sent whole, as a server that lacked it would run the WAIT twice. */
const TOUCH = new Script(TOUCH_SOURCE, { sendWhole: true });
const WAIT_MS = 1_000;
/** Without Sentinel, replicas that miss this many WAITs in a row count as disconnected. */
const WAIT_ATTEMPTS = 2;
/** Soon enough that a round ends before the last one has lapsed. */
const ROUND_INTERVAL = VOUCH_LASTS / 2;
/** How often to ask the Sentinels how many replicas there should be, while all of them answer. */
const RECOUNT_INTERVAL = 10_000;
const COUNT_LASTS = 3 * RECOUNT_INTERVAL;
/** How soon to try WAIT again through a proxy that hangs up on it. */
const HANG_UP_RETRY = 60_000;

export interface VouchingParts {
  /** The `replicas` option. */
  readonly demanded: number | undefined;
  readonly connections: Connections;
  readonly keyspace: Keyspace;
  readonly holdOff: HoldOff;
  readonly outsideInfo: OutsideInfo;
  readonly guards: Guards;
  readonly sentinels: Sentinels | undefined;
}

export class Vouching {
  readonly #parts: VouchingParts;
  readonly #rounds = new WeakMap<Server, Rounds>();
  /** How many replicas the Sentinels know of, once one has said. */
  #expectedReplicas: number | undefined;
  #countedAt = -Infinity;
  /** The servers whose replicas all missed the last round. */
  readonly #withSilentReplicas = new WeakSet<Server>();
  readonly #nextWaitAt = new WeakMap<Server, number>();

  constructor(parts: VouchingParts) {
    this.#parts = parts;
  }

  /** Whether a primary with this many replicas could have a successor. */
  isNeeded(replicas: number): boolean {
    const { demanded, sentinels } = this.#parts;
    return demanded === undefined ? replicas > 0 || sentinels !== undefined : demanded > 0;
  }

  /** A notice rests on the waiter's last renewal, which a shared round has covered. */
  trustsNotices(replicas: number): boolean {
    if (this.#parts.outsideInfo.isInUse) return false;
    return !this.isNeeded(replicas) || !this.#needsOwnRound(MAX_WAITING_LEASE);
  }

  /** Gets ready for a first round, while the first script is on its way. */
  prepare(): void {
    // Replicas may have been added while the store slept.
    if (now() - this.#countedAt > COUNT_LASTS) this.#expectedReplicas = undefined;
    if (this.isNeeded(0)) void this.#pollSentinels(RECOUNT_INTERVAL);
  }

  /** What must succeed before this answer counts. Undefined if it counts already. */
  cover(
    server: Server,
    { ticket, options }: Request,
    { state }: Held | Waiting,
    sentAt: number,
  ): Promise<void> | undefined {
    if (state === 'waiting' && !this.trustsNotices(server.replicas)) return undefined;
    // An adoption must reach the replicas, or a successor would let the same string be adopted again.
    if (state === 'held' && (options.from || this.#needsOwnRound(ticket.lease ?? 0))) {
      return this.copy(server);
    }
    return this.coverRead(server, sentAt);
  }

  /** What must succeed to show that the server was still the primary at `sentAt`. */
  coverRead(server: Server, sentAt: number): Promise<void> | undefined {
    const rounds = this.#roundsOf(server);
    const isCovered = (): boolean => sentAt <= rounds.vouchedAt + VOUCH_LASTS;
    if (!isCovered()) {
      if (!rounds.running) return rounds.next(false);
      return rounds.running.then(() => (isCovered() ? undefined : rounds.next(false)));
    }
    if (!rounds.running && sentAt > rounds.startedAt + ROUND_INTERVAL) {
      rounds.next(false).catch(() => {});
    }
    return undefined;
  }

  /** Resolves once the replicas have all that the server has answered so far. */
  copy(server: Server): Promise<void> {
    return this.#roundsOf(server).next(true);
  }

  #needsOwnRound(lease: number): boolean {
    const { demanded, outsideInfo, holdOff } = this.#parts;
    return demanded !== undefined || outsideInfo.isInUse || holdOff.isOutlastedBy(lease);
  }

  #roundsOf(server: Server): Rounds {
    const rounds = this.#rounds.get(server) ?? new Rounds((all) => this.#round(server, all));
    this.#rounds.set(server, rounds);
    return rounds;
  }

  async #round(server: Server, copiesToAll: boolean): Promise<number> {
    const { demanded, sentinels } = this.#parts;
    const startedAt = now();
    const all = server.replicas;
    const wanted = demanded ?? (copiesToAll || sentinels ? all : Math.min(all, 1));
    if (demanded === undefined && !sentinels) return this.#waitForAnyReplica(server, wanted);
    const acknowledged = wanted > 0 ? await this.#wait(server, wanted) : 0;
    if (acknowledged === undefined) return this.#askSentinels(server, 0, startedAt);
    const needed = demanded ?? 0;
    if (acknowledged < needed) {
      throw new Error(`${acknowledged} of ${needed} replicas acknowledged within ${WAIT_MS} ms`);
    }
    return this.#askSentinels(server, acknowledged, startedAt);
  }

  /**
   * Without Sentinels there is nobody to ask about a silent replica, so one other will do. If all
   * are silent, they count as disconnected, as Redis itself decides after `repl-timeout`.
   */
  async #waitForAnyReplica(server: Server, replicaCount: number): Promise<number> {
    const startedAt = now();
    if (replicaCount === 0) return startedAt;
    if (this.#withSilentReplicas.has(server) && (await this.#areAllReplicasSilent(server))) {
      return startedAt;
    }
    this.#withSilentReplicas.delete(server);
    for (let attempt = 0; attempt < WAIT_ATTEMPTS; attempt++) {
      const acknowledged = await this.#wait(server, replicaCount);
      if (acknowledged !== 0 || server.replicas === 0) return startedAt;
    }
    this.#withSilentReplicas.add(server);
    return now();
  }

  async #areAllReplicasSilent(server: Server): Promise<boolean> {
    const { connections, keyspace } = this.#parts;
    const reply = await connections.run(TOUCH, keyspace.keysNear(server.name), []);
    const [id, connected, silent] = reply as [string, unknown, unknown];
    return server.sighting.token.startsWith(id) && Number(silent) === Number(connected);
  }

  /** How many replicas acknowledged, or undefined if WAIT cannot be used. */
  async #wait(server: Server, replicas: number, isRetry = false): Promise<number | undefined> {
    const { connections, keyspace, guards, demanded } = this.#parts;
    if (now() < (this.#nextWaitAt.get(server) ?? 0)) return undefined;
    try {
      const acknowledged = await connections.blocking(async (via) => {
        const wait = ['WAIT', `${replicas}`, `${WAIT_MS}`];
        const replies = await via.runThen(TOUCH, keyspace.keysNear(server.name), [], wait);
        const [[id, connected], count] = replies as [[string, unknown], unknown];
        if (!server.sighting.token.startsWith(id)) throw new PrimaryChanged();
        if (!/^\d+,\d+$/.test(`${count},${connected}`)) {
          throw new TypeError(
            `expected replica counts from WAIT, but got ${count} of ${connected}`,
          );
        }
        if (id !== '') server.replicas = Number(connected);
        return Number(count);
      }, 2 * WAIT_MS);
      guards.set(server, 'replicas');
      return acknowledged;
    } catch (error) {
      // The connection may have been an old one. A new one says more.
      const mayBeStale = [ConnectionLost, PrimaryChanged, TimeoutError].some(
        (type) => error instanceof type,
      );
      if (!isRetry && mayBeStale) {
        return this.#wait(server, replicas, true);
      }
      const hungUp = error instanceof ConnectionLost && error.how === 'was broken off';
      if (demanded !== undefined || !(isDenied(error) || hungUp)) throw error;
      if (hungUp) this.#nextWaitAt.set(server, now() + HANG_UP_RETRY);
      const reason = `WAIT failed (${(error as Error).message}), so grants do not wait for replicas`;
      guards.set(server, 'replicas', reason);
      return undefined;
    }
  }

  /** If a replica that the Sentinels know of did not acknowledge, they must vouch instead. */
  async #askSentinels(server: Server, acknowledged: number, startedAt: number): Promise<number> {
    const { sentinels, guards } = this.#parts;
    if (!sentinels) return startedAt;
    const allAcknowledged = (): boolean =>
      acknowledged >= Math.max(this.#expectedReplicas ?? Infinity, server.replicas);
    if (allAcknowledged()) {
      void this.#pollSentinels(RECOUNT_INTERVAL);
      return startedAt;
    }
    const poll = await this.#pollSentinels(ROUND_INTERVAL);
    const { runId } = server.sighting.info;
    const problem = runId === '' ? 'INFO gives no run id' : poll?.isDenied && String(poll.error);
    const consequence = 'so a primary that is cut off goes on granting';
    guards.set(server, 'sentinels', problem ? `${problem}, ${consequence}` : undefined);
    if (problem || allAcknowledged()) return startedAt;
    if (poll?.primary?.startsWith(runId)) return poll.askedAt;
    throw new Error(
      'a replica is missing, and no majority of the Sentinels says that this server is the primary',
      { cause: poll?.error },
    );
  }

  async #pollSentinels(maxAge: number): Promise<Poll | undefined> {
    const poll = await this.#parts.sentinels?.poll(maxAge);
    if (poll?.replicas !== undefined) {
      this.#expectedReplicas = poll.replicas;
      this.#countedAt = poll.askedAt;
    }
    return poll;
  }
}

class PrimaryChanged extends Error {
  constructor() {
    super('the primary changed before a replica had the grant');
  }
}
