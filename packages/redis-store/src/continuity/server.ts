import { now } from '../time.js';
import { evictionRefusal, mayEvict } from './eviction.js';
import type { GuardOff } from './guards.js';
import { idsShowChange, type Sighting } from './sighting.js';

/** Two readings of a start, each from an uptime in whole seconds, can differ by this much. */
const START_TOLERANCE = 2_000;

/** What a store knows of one server, from its meeting until the server is replaced. */
export class Server {
  /** The latest. */
  sighting: Sighting;
  /** The lock name that last led to it. */
  name: string;
  /** When the last script that it answered was sent. */
  heardAt: number;
  replicas: number;
  /** Whether its locks' keys get a TTL. */
  keysExpire = true;
  /** Why it may not be given new locks. */
  refusal: Error | undefined;
  firstSeenAt = now();
  holdOffEndsAt = -Infinity;
  /** Scripts sent from then on knew of any hold-off. */
  metAt = Infinity;
  /** There was a hold-off or a grace, so the results of earlier scripts do not stand. */
  wasMetInDoubt = false;
  /** Until when a ticket of this store may be alive on it. */
  leasesEndAt = -Infinity;
  topFence = 0;
  readonly failedGuards = new Map<GuardOff['guard'], string>();
  readonly #allowEviction: boolean;
  readonly #startedAt: number;

  constructor(sighting: Sighting, allowEviction: boolean) {
    this.#allowEviction = allowEviction;
    this.#startedAt = startOf(sighting);
    this.sighting = sighting;
    this.name = sighting.name;
    this.heardAt = sighting.sentAt;
    this.replicas = sighting.info.replicas;
    this.see(sighting);
  }

  hear(name: string, sentAt: number, replicas: number): void {
    this.name = name;
    this.heardAt = Math.max(this.heardAt, sentAt);
    this.replicas = replicas;
  }

  see(sighting: Sighting): void {
    const { info, record, name, sentAt } = sighting;
    this.sighting = sighting;
    this.hear(name, sentAt, info.replicas);
    this.keysExpire = this.#allowEviction || !mayEvict(info);
    this.refusal = this.#allowEviction ? undefined : evictionRefusal(info);
    if (record) this.holdOffFor(record.holdOffLeft);
  }

  holdOffFor(ms: number): void {
    this.holdOffEndsAt = Math.max(this.holdOffEndsAt, now() + ms);
  }

  noteLease(endsAt: number, fence: number): void {
    if (endsAt > this.leasesEndAt) this.leasesEndAt = endsAt;
    if (fence > this.topFence) this.topFence = fence;
  }

  /** Whether what now answers for this server's keys is this server still. */
  continuesAs(sighting: Sighting, interruptedAt: number): boolean {
    if (idsShowChange(this.sighting.info, sighting.info) || this.#hasRestarted(sighting))
      return false;
    const markers = [this.sighting.marker, sighting.marker];
    if (markers[0] === markers[1] || markers.includes('')) return true;
    // The data is gone. Some servers have no id, or always the same, so it takes more than the ids
    // to tell a FLUSHALL from a restart.
    return this.startedAs(sighting) && interruptedAt < this.heardAt;
  }

  /** For ids that never change. A clock that steps moves the start too, but seldom to just now. */
  #hasRestarted(sighting: Sighting): boolean {
    const startedAt = startOf(sighting);
    const isSinceLastSighting =
      startedAt > this.sighting.sentAt - START_TOLERANCE && startedAt <= now();
    return isSinceLastSighting && !this.startedAs(sighting);
  }

  startedAs(sighting: Sighting): boolean {
    const { startSecond } = sighting.info;
    if (startSecond !== undefined) return startSecond === this.sighting.info.startSecond;
    return Math.abs(startOf(sighting) - this.#startedAt) <= START_TOLERANCE;
  }
}

function startOf({ info }: Sighting): number {
  return now() - (info.uptime ?? Number.NaN) * 1000;
}
