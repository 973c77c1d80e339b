/*
 * Every lock is a line of tickets, and one rule admits them, strictly from the front: the next
 * ticket holds if the holders' total weight, its own included, stays within its own limit and
 * within every holder's. A front ticket that does not fit blocks all behind it, so the line is
 * first come, first served and a writer cannot starve.
 */
import {
  type Entered,
  type EnterOptions,
  type Gone,
  type Held,
  type HolderState,
  type LeaveOptions,
  type Left,
  type LineState,
  MAX_WAITING_LEASE,
  type Owner,
  type RenewOptions,
  type Ticket,
  type TicketNotice,
  type TicketState,
  type Waiting,
} from './contract.js';
import type { FenceSource } from './fences.js';
import { loadPlaces, type Place, type SavedLine, savePlaces } from './saved-line.js';

/** Ends the id of the ticket that a finished `runOnce` leaves behind. */
export const DONE = '~';
const IS_DONE = { done: true } as const;

/** One name's line. It does no I/O and reads no clock: every call is told the time, in epoch ms. */
export class Line {
  readonly #fences: FenceSource;
  readonly #notify: (notice: TicketNotice) => void;
  readonly #holders = new Map<string, Place>();
  readonly #waiters = new Map<string, Place>();
  /** How many holders have each limit, so that admission need not visit every holder. */
  readonly #limits = new Map<number, number>();
  #weight = 0;
  /** No ticket expires before this. */
  #soonest = Infinity;

  constructor(fences: FenceSource, notify: (notice: TicketNotice) => void) {
    this.#fences = fences;
    this.#notify = notify;
  }

  /** The line that `save` described. Fences issued from now on are above all of those in it. */
  static load(saved: SavedLine, fences: FenceSource, notify: (notice: TicketNotice) => void): Line {
    const line = new Line(fences, notify);
    for (const place of loadPlaces(saved)) {
      fences.raiseTo(Math.max(place.serial, place.fence));
      if (place.fence > 0) line.#hold(place, place.fence);
      else line.#waiters.set(place.id, place);
      line.#soonest = Math.min(line.#soonest, place.expiry);
    }
    return line;
  }

  save(): SavedLine {
    return savePlaces([...this.#holders.values(), ...this.#waiters.values()]);
  }

  get isEmpty(): boolean {
    return this.#holders.size === 0 && this.#waiters.size === 0;
  }

  enter(ticket: Ticket, { queue }: EnterOptions, now: number): Entered {
    this.settle(now);
    let place = this.#find(ticket.id);
    if (!place) {
      const fits = this.#waiters.size === 0 && this.#fits(ticket);
      if (!fits && !queue) return { state: 'busy', blocker: this.#firstHolder() };
      place = this.#create(ticket, now);
      if (fits) this.#hold(place, place.serial);
      else this.#waiters.set(place.id, place);
    }
    return this.#prolong(place, ticket.lease, now);
  }

  renew(ticket: Ticket, { minFence = 0, from }: RenewOptions, now: number): Held | Waiting | Gone {
    this.#fences.raiseTo(minFence);
    this.settle(now);
    let place = this.#find(ticket.id);
    const former = from === undefined ? undefined : this.#holders.get(from);
    if (!place && former) {
      place = this.#create({ ...ticket, weight: former.weight, limit: former.limit }, now);
      place.expiry = former.expiry;
      this.#remove(former);
      this.#hold(place, place.serial);
    }
    if (!place) return { state: 'gone' };
    if (place.fence > 0) place.fence = Math.max(place.fence, minFence);
    return this.#prolong(place, ticket.lease, now);
  }

  leave(id: string, { keepFor = 0, restore, notify }: LeaveOptions, now: number): Left {
    this.#dropExpired(now);
    const place = this.#find(id);
    if (place) {
      this.#remove(place);
      const expiry = place.since + keepFor;
      if (place.fence > 0 && keepFor > 0 && expiry > now) {
        // Under another id, a renewal that is still on its way cannot stretch it.
        const kept = { ...place, id: id + DONE, expiry };
        this.#remove(this.#holders.get(kept.id) ?? kept);
        this.#hold(kept, place.fence);
        this.#soonest = Math.min(this.#soonest, expiry);
      }
      if (notify) this.#notify({ type: 'removed', id });
    }
    this.settle(now);
    if (place) return 'left';
    if (!restore || !this.isEmpty) return 'gone';
    const { duration, owner } = restore;
    const finished = this.#create({ id: id + DONE, weight: 1, limit: 1, owner }, now);
    this.#hold(finished, finished.serial);
    this.#prolong(finished, duration, now);
    return 'left';
  }

  inspect(now: number): LineState {
    const live = (places: Map<string, Place>): Place[] =>
      [...places.values()].filter((place) => place.expiry > now);
    const describe = ({ owner, id, weight, limit, since, expiry }: Place): TicketState => ({
      ...owner,
      id,
      weight,
      limit,
      since,
      expiresIn: expiry - now,
    });
    const describeHolder = (place: Place): HolderState => ({
      ...describe(place),
      fence: place.fence,
      ...(place.id.endsWith(DONE) && IS_DONE),
    });
    return {
      holders: live(this.#holders)
        .map(describeHolder)
        .sort((a, b) => a.fence - b.fence),
      waiters: live(this.#waiters).map(describe),
    };
  }

  /** Drops expired tickets and admits from the front. */
  settle(now: number): void {
    this.#dropExpired(now);
    for (const place of this.#waiters.values()) {
      if (!this.#fits(place)) return;
      this.#waiters.delete(place.id);
      place.since = now;
      this.#hold(place, this.#fences.next(now));
      this.#notify({ type: 'admitted', id: place.id, serial: place.serial, fence: place.fence });
    }
  }

  #fits({ weight, limit }: Pick<Ticket, 'weight' | 'limit'>): boolean {
    return this.#weight + weight <= Math.min(limit, ...this.#limits.keys());
  }

  #dropExpired(now: number): void {
    if (now < this.#soonest) return;
    this.#soonest = Infinity;
    for (const place of [...this.#holders.values(), ...this.#waiters.values()]) {
      if (place.expiry <= now) this.#remove(place);
      else this.#soonest = Math.min(this.#soonest, place.expiry);
    }
  }

  #find(id: string): Place | undefined {
    return this.#holders.get(id) ?? this.#waiters.get(id);
  }

  #firstHolder(): Owner | undefined {
    return this.#holders.values().next().value?.owner;
  }

  #create({ id, weight, limit, owner }: Omit<Ticket, 'name' | 'lease'>, now: number): Place {
    const serial = this.#fences.next(now);
    return { id, weight, limit, owner, serial, fence: 0, since: now, expiry: now };
  }

  #hold(place: Place, fence: number): void {
    place.fence = fence;
    this.#holders.set(place.id, place);
    this.#count(place, 1);
  }

  #remove(place: Place): void {
    if (this.#holders.delete(place.id)) this.#count(place, -1);
    else this.#waiters.delete(place.id);
  }

  #count({ weight, limit }: Place, change: 1 | -1): void {
    this.#weight += weight * change;
    const holders = (this.#limits.get(limit) ?? 0) + change;
    if (holders > 0) this.#limits.set(limit, holders);
    else this.#limits.delete(limit);
  }

  #prolong(place: Place, lease: number, now: number): Held | Waiting {
    const { serial, fence } = place;
    const granted = fence > 0 ? lease : Math.min(lease, MAX_WAITING_LEASE);
    place.expiry = Math.max(place.expiry, now + granted);
    this.#soonest = Math.min(this.#soonest, place.expiry);
    if (fence > 0) return { state: 'held', serial, fence };
    const recheckIn = this.#soonest - now;
    return { state: 'waiting', serial, recheckIn, blocker: this.#firstHolder() };
  }
}
