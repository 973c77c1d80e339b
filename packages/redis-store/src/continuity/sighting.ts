/* What a script, and INFO, say about the server that they ran on. */
import type { Reply } from '../batch/wire.js';

/** How much of an id is kept, here and in the state. */
export const ID_LENGTH = 12;

/** A text field is empty where the server does not give it. */
export interface ServerInfo {
  /** The replication id. A restart or a promotion changes it, and so does a first replica. */
  readonly id: string;
  /** Only a restart changes it. */
  readonly runId: string;
  readonly wasPromoted: boolean;
  /** In whole seconds, and so up to one out either way. */
  readonly uptime: number | undefined;
  /** The exact second of its start on its own clock, where it gives its time as well. */
  readonly startSecond: number | undefined;
  readonly replicas: number;
  readonly role: string;
  readonly version: string;
  readonly policy: string;
  readonly hasMemoryLimit: boolean;
}

/** What a state says of the server that it was last written for. Times are ms from its reading. */
export interface ServerRecord {
  readonly server: Pick<ServerInfo, 'id' | 'runId'>;
  readonly firstSeenAgo: number;
  readonly writtenAgo: number;
  readonly holdOffLeft: number;
}

export interface Sighting {
  /** How scripts name the server: its id, if they can read it, and its state's marker. */
  readonly token: string;
  readonly marker: string;
  readonly info: ServerInfo;
  /** Why the script could not call INFO, if no INFO came from outside either. */
  readonly infoError: string;
  /** Its id in a Cluster, which it keeps through a restart. */
  readonly node: string;
  /** Absent where there is no state key. */
  readonly record: ServerRecord | undefined;
  /** A lock name that leads to it. */
  readonly name: string;
  readonly sentAt: number;
}

export function readSighting(reply: Reply, name: string, sentAt: number): Sighting {
  const [text, infoError, node, record] = reply.facts as [string, string, string, unknown];
  return {
    token: reply.token,
    marker: reply.token.slice(reply.token.indexOf('/') + 1),
    info: readInfo(reply.info ?? text),
    infoError: reply.info === undefined ? infoError : '',
    node,
    record: record ? readRecord(record) : undefined,
    name,
    sentAt,
  };
}

export function readInfo(text: string): ServerInfo {
  const field = (name: string): string => new RegExp(`^${name}:(.*)$`, 'm').exec(text)?.[1] ?? '';
  const id = field('master_replid').slice(0, ID_LENGTH);
  const uptime = field('uptime_in_seconds');
  const time = field('server_time_usec');
  const hasId = /[^0]/.test(id);
  return {
    id: hasId ? id : '',
    runId: field('run_id').slice(0, ID_LENGTH),
    wasPromoted: hasId && Number(field('second_repl_offset')) > 0,
    uptime: uptime === '' ? undefined : Number(uptime),
    startSecond: time && uptime ? Math.floor(Number(time) / 1e6) - Number(uptime) : undefined,
    // As in lua/identify.lua.
    replicas: text.match(/state=online,offset=[1-9]/g)?.length ?? 0,
    role: field('role'),
    version: field('valkey_version') || field('redis_version'),
    policy: field('maxmemory_policy'),
    hasMemoryLimit: field('maxmemory') !== '0',
  };
}

export function readRecord(reply: unknown): ServerRecord {
  const [server, firstSeenAgo, writtenAgo, holdOffLeft] = reply as [string, ...unknown[]];
  return {
    server: { id: server.slice(0, ID_LENGTH).trim(), runId: server.slice(ID_LENGTH) },
    firstSeenAgo: Number(firstSeenAgo),
    writtenAgo: Number(writtenAgo),
    holdOffLeft: Number(holdOffLeft),
  };
}

/** The server's name in a record. */
export function recordedName({ id, runId }: ServerInfo): string {
  return id.padEnd(ID_LENGTH) + runId;
}

/** Whether the ids show a restart or a promotion between then and now. */
export function idsShowChange(then: ServerRecord['server'], now: ServerInfo): boolean {
  const bothHave = (field: 'id' | 'runId'): boolean => then[field] !== '' && now[field] !== '';
  if (bothHave('runId') && then.runId !== now.runId) return true;
  // A first replica changes the id too, but leaves the run id and promotes nobody.
  return bothHave('id') && then.id !== now.id && (now.wasPromoted || !bothHave('runId'));
}
