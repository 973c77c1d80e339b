import type { Settings } from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import {
  type Admitted,
  type Busy,
  type EnterOptions,
  MAX_WAITING_LEASE,
  type RenewOptions,
  type Standing,
  type Ticket,
} from '../store/contract.js';
import { Departure, PLAIN_LEAVE } from './departure.js';
import { confirmBusy } from './strays.js';

const QUEUE: EnterOptions = { queue: true };
const POLL: EnterOptions = { queue: true, polling: true };
const NO_QUEUE: EnterOptions = { queue: false };
const STILL_WAITING: RenewOptions = { waiting: true };
/** A try remembers this many of its earlier tickets, besides those whose release is pending. */
const MAX_REMEMBERED_TICKETS = 4;

/** Wait in line; give null if the lock is busy; or replace the holder whose id is `from`. */
export type Approach = 'queue' | 'try' | { readonly from: string };

/**
 * One ticket of a Waiter, up to its grant. After a failure the Waiter makes a new attempt with a new
 * id, so that no call from an earlier one that is still on its way can touch the new ticket.
 */
export class Attempt {
  readonly key: number;
  readonly ticket: Ticket;
  readonly approach: Approach;
  /** Known once the store has said that the ticket waits in line. */
  serial: number | undefined;
  /** When the last call that the store confirmed was sent. The lease counts from then. */
  confirmedAt = 0;
  /** Whether the store may have the ticket, and it has not been given up. */
  inUse = false;
  readonly #runtime: Runtime;
  readonly #settings: Settings;
  /** Ids of the locker's own abandoned tickets, which may be in this one's way. */
  #strays: Set<string> | undefined;

  constructor(runtime: Runtime, name: string, settings: Settings, approach: Approach) {
    const { lease, weight, limit, owner } = settings;
    this.#runtime = runtime;
    this.#settings = settings;
    this.approach = approach;
    this.key = runtime.tickets.newKey();
    this.ticket = { name, id: runtime.tickets.idOf(this.key), lease, weight, limit, owner };
  }

  get adopts(): boolean {
    return typeof this.approach === 'object';
  }

  /** Creates the ticket, or renews it if it is in line. */
  send(metHolder: boolean): Promise<Standing> {
    const { store, strays } = this.#runtime;
    const { ticket, approach } = this;
    this.inUse = true;
    if (this.serial !== undefined) return store.renew(ticket, STILL_WAITING);
    if (typeof approach === 'object') return store.renew(ticket, { ...approach, waiting: true });
    if (this.#queues) return store.enter(ticket, metHolder ? POLL : QUEUE);
    // This caller takes `busy` as final, so it has to be true.
    const leaving = strays.on(ticket.name);
    if (leaving) for (const id of leaving) this.#noteStray(id);
    const entering = store.enter(ticket, NO_QUEUE);
    return this.#strays ? confirmBusy(store, ticket, entering, this.#strays) : entering;
  }

  turnedAway({ contested }: Busy): void {
    // An earlier call of an adoption may yet succeed.
    if (this.adopts) return;
    this.inUse = false;
    // A quorum gives back the votes that it won, but does not wait to hear that it has.
    if (contested) this.#noteStray(this.ticket.id);
  }

  /** Abandons this attempt for another. An adoption keeps its id, which may hold the lock by now. */
  next(): Attempt {
    if (this.adopts) return this;
    const { name, id } = this.ticket;
    if (this.inUse) this.#noteStray(id);
    this.abandon();
    // A wait can be endless, so it remembers only the tickets that are still on their way out.
    if (this.#queues) this.#strays = this.#straysStillLeaving();
    else if (this.#strays) this.#strays = new Set([...this.#strays].slice(-MAX_REMEMBERED_TICKETS));
    const next = new Attempt(this.#runtime, name, this.#settings, this.approach);
    next.#strays = this.#strays;
    return next;
  }

  /** A wait that ends behind its own earlier ticket is the store's failure, not a holder's doing. */
  strayFailure(): Error | undefined {
    if (!this.#strays || !this.#queues || !this.#straysStillLeaving()) return undefined;
    return new Error("the store has not confirmed the removal of this call's earlier ticket");
  }

  /**
   * Whether a notice of admission can stand in for a renewal. It must be about this life of the
   * ticket, and the lease that the ticket had while waiting must be good enough for a holder.
   */
  isGrantedBy({ serial }: Admitted, now: number): boolean {
    const { lease, renew } = this.#settings;
    const leaseWillDo = renew && lease <= MAX_WAITING_LEASE && now - this.confirmedAt < lease / 2;
    return serial === this.serial && leaseWillDo;
  }

  abandon(): void {
    if (!this.inUse) return;
    this.inUse = false;
    this.#leave();
  }

  /** A call that was given up may have created the ticket after the leave meant to remove it. */
  answeredLate(standing: Standing): void {
    if (!this.inUse && (standing.state === 'held' || standing.state === 'waiting')) this.#leave();
  }

  get #queues(): boolean {
    return this.approach === 'queue' && this.#settings.wait > 0;
  }

  #noteStray(id: string): void {
    this.#strays = (this.#strays ?? new Set<string>()).add(id);
  }

  #straysStillLeaving(): Set<string> | undefined {
    const leaving = this.#runtime.strays.on(this.ticket.name);
    const ids = [...(this.#strays ?? [])].filter((id) => leaving?.has(id));
    return ids.length > 0 ? new Set(ids) : undefined;
  }

  #leave(): void {
    const now = this.#runtime.now();
    const { ticket } = this;
    new Departure(this.#runtime, ticket, this.#settings, PLAIN_LEAVE, now + ticket.lease).start(
      now,
    );
  }
}
