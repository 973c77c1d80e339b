/*
 * Meeting a server. A script on a server that the store has not met runs as usual, so a healthy
 * server costs no extra round trip. But its results are held back until this has found out whether
 * the server replaced another, has recorded any hold-off, and has sat out any grace.
 */
import type { ScriptRunner } from '../connection/script.js';
import { now, withDeadline } from '../time.js';
import type { Evidence, HoldOff } from './hold-off.js';
import type { KnownServers } from './known-servers.js';
import type { Records } from './records.js';
import { Server } from './server.js';
import { idsShowChange, recordedName, type ServerRecord, type Sighting } from './sighting.js';

/** A state that another server wrote longer ago than this is no sign of a live holder. */
const RECENT_STATE = 60_000;
/** Ends of a hold-off that differ by less than this are the same end, read at different times. */
const SAME_END = 100;
const ASKING_DEADLINE = 2_000;
const MEETING_DEADLINE = 5_000;

export interface MeetingHost {
  readonly holdOff: HoldOff;
  readonly servers: KnownServers;
  readonly records: Records;
  readonly allowEviction: boolean;
  isOneServer(): boolean;
  interruptedAt(): number;
  /** Sights the server that has this name now. */
  look(name: string, via: ScriptRunner): Promise<Sighting>;
  sitOutGrace(ms: number): Promise<void>;
  /** `replaced` are the servers whose keys it has taken over. */
  met(server: Server, replaced: Server[]): void;
}

export class Meetings {
  readonly #host: MeetingHost;
  readonly #underWay = new Map<string, Promise<Server>>();

  constructor(host: MeetingHost) {
    this.#host = host;
  }

  /** The scripts that sight one server at the same time share one meeting. */
  meet(sighting: Sighting, via: ScriptRunner): Promise<Server> {
    const key = sighting.token + recordedName(sighting.info);
    const meeting =
      this.#underWay.get(key) ??
      withDeadline(this.#meet(sighting, via), MEETING_DEADLINE).finally(() =>
        this.#underWay.delete(key),
      );
    this.#underWay.set(key, meeting);
    return meeting;
  }

  async #meet(sighting: Sighting, via: ScriptRunner): Promise<Server> {
    const { holdOff, servers, allowEviction } = this.#host;
    const server = new Server(sighting, allowEviction);
    const former = await this.#formerServersOf(sighting, via);
    const same = former.find((one) => one.continuesAs(sighting, this.#host.interruptedAt()));
    const replaced = same ? [] : former;
    if (same) {
      server.firstSeenAt = same.firstSeenAt;
      server.holdOffFor(same.holdOffEndsAt - now());
      server.noteLease(same.leasesEndAt, same.topFence);
    }

    const grace = await this.#judge(server, replaced, via);
    const sitsOutGrace = !same && grace > Math.max(server.holdOffEndsAt - now(), 0);
    if (sitsOutGrace) {
      await this.#host.sitOutGrace(grace);
      // Scripts read a state key for themselves, but not the other kind of record.
      if (!sighting.record) await this.#record(server, via);
    }

    server.wasMetInDoubt = sitsOutGrace || holdOff.stillMatters(server.holdOffEndsAt - now());
    server.metAt = now();
    for (const one of former) servers.forget(one);
    servers.put(server);
    this.#host.met(server, replaced);
    return server;
  }

  /** Works out the server's hold-off and records it. Returns the ms left of its grace. */
  async #judge(server: Server, replaced: Server[], via: ScriptRunner): Promise<number> {
    const { holdOff } = this.#host;
    const { info, record: state } = server.sighting;
    const stateIsOfAnother = state !== undefined && idsShowChange(state.server, info);
    const isRecorded = state !== undefined && !stateIsOfAnother && namesAServer(state);
    // Where there is no id, the marker shows a change, and the state is this server's from the start.
    if (isRecorded || (state && recordedName(info).trim() === '')) adopt(server, state);
    const evidence = (): Evidence => ({
      wasPromoted: info.wasPromoted,
      // A server without an id may not have an honest uptime either.
      startedAgo: info.id === '' ? 0 : Math.max(((info.uptime ?? 0) - 1) * 1000, 0),
      firstSeenAgo: now() - server.firstSeenAt,
      predecessorSeenAgo: Math.min(
        ...replaced.map(({ heardAt }) => now() - heardAt),
        stateIsOfAnother && state.writtenAgo < RECENT_STATE ? state.writtenAgo : Infinity,
      ),
    });

    if (!state) {
      const isSuspect =
        info.wasPromoted || holdOff.graceLeft({ ...evidence(), firstSeenAgo: 0 }) > 0;
      // With no id at all there is nothing to keep a record under, and no change to be seen.
      if (!isSuspect || holdOff.length === 0 || info.id + info.runId === '') return 0;
    }
    const recordedEnd = now() + (state ?? (await this.#record(server, via))).holdOffLeft;

    if (holdOff.length > 0) server.holdOffFor(holdOff.left(evidence()));
    const grace = holdOff.graceLeft(evidence());
    const isLonger =
      server.holdOffEndsAt > recordedEnd + SAME_END &&
      holdOff.stillMatters(server.holdOffEndsAt - now());
    if (isLonger) await this.#record(server, via);
    else if (state && (!isRecorded || state.server.id !== info.id)) {
      // Nothing depends on this but later meetings, so nobody waits for it.
      this.#record(server, via).catch(() => {});
    }
    return grace;
  }

  async #record(server: Server, via: ScriptRunner): Promise<ServerRecord> {
    const record = await this.#host.records.merge(server, via, now());
    adopt(server, record);
    return record;
  }

  /** The known servers whose keys this one has now. The others are other shards. */
  async #formerServersOf(sighting: Sighting, via: ScriptRunner): Promise<Server[]> {
    const known = this.#host.servers.all;
    const hasKeysOf = async (other: Server): Promise<boolean> => {
      if (sighting.node && other.sighting.node) return sighting.node === other.sighting.node;
      if (this.#host.isOneServer() || other.name === sighting.name) return true;
      return withDeadline(this.#host.look(other.name, via), ASKING_DEADLINE).then(
        ({ token }) => token !== other.sighting.token || token === sighting.token,
        // In doubt, a pause is better than a second holder.
        () => true,
      );
    };
    const answers = await Promise.all(known.map(hasKeysOf));
    return known.filter((_, i) => answers[i]);
  }
}

function namesAServer({ server }: ServerRecord): boolean {
  return server.id + server.runId !== '';
}

function adopt(server: Server, record: ServerRecord): void {
  server.firstSeenAt = Math.min(server.firstSeenAt, now() - record.firstSeenAgo);
  server.holdOffFor(record.holdOffLeft);
}
