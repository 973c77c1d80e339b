import type { Inspectable } from './state.js';

export type * from './state.js';

/** A waiting ticket's lease is capped at this many ms, so that a dead waiter soon stops blocking. */
export const MAX_WAITING_LEASE = 10_000;

export interface Owner {
  readonly host: string;
  readonly pid: number;
  readonly label?: string;
}

export interface TicketRef {
  readonly name: string;
  readonly id: string;
}

/** A lease on a place in the line `name`. It expires on the store's clock, waiting or holding. */
export interface Ticket extends TicketRef {
  /** Whole ms. A renewal for 0 ms only asks how the ticket stands. */
  readonly lease: number;
  readonly weight: number;
  /** The most total weight this ticket holds with: 1 for a mutex, Infinity for a reader. */
  readonly limit: number;
  readonly owner: Owner;
}

/** A holder, a key that is not Lockline's, or the pause that follows a change of server. */
export type Blocker = Owner | 'foreign' | 'hold-off';

interface Leased {
  /**
   * The store sent the call that gave this answer at least this many ms after it was made, as when
   * it waited for a connection. Core counts the lease from that much later.
   */
  readonly heldBack?: number;
}

export interface Held extends Leased {
  readonly state: 'held';
  /** Issued when the ticket was created. It tells apart two lives of one id. */
  readonly serial: number;
  readonly fence: number;
}

export interface Waiting extends Leased {
  readonly state: 'waiting';
  readonly serial: number;
  /** Ms until an expiry might admit this ticket. An expiry wakes nobody, so core asks again then. */
  readonly recheckIn: number;
  /** No notice can reach this ticket, so core asks again every `retry` ms. */
  readonly poll?: boolean;
  readonly blocker?: Blocker;
}

/** The ticket was not admitted and is not in the line. */
export interface Busy {
  readonly state: 'busy';
  readonly blocker?: Blocker;
  /** Ms until asking again can help, as in a hold-off. Core sleeps that long instead of polling. */
  readonly retryIn?: number;
  /**
   * Nobody is known to have the lock: what was in the way is on its way out, as when callers split
   * a quorum between them. Core asks again, and never tells a caller that the lock is busy.
   */
  readonly contested?: true;
}

export interface Gone {
  readonly state: 'gone';
}

export type Entered = Held | Waiting | Busy;
/** `Busy` answers only an adoption (`from`) during a hold-off. */
export type Renewed = Held | Waiting | Gone | Busy;
export type Standing = Entered | Renewed;

/** `unknown`: no ticket was found, but an earlier copy of this call may have removed it. */
export type Left = 'left' | 'gone' | 'unknown';

export interface EnterOptions {
  /** Join the line if the ticket cannot be admitted now. A store that has no line answers `busy`. */
  readonly queue: boolean;
  /**
   * The caller has met a holder already, and will go on asking. Without this, `busy` must be sure
   * or `contested`.
   */
  readonly polling?: true;
}

export interface RenewOptions {
  /** Raise a holder's fence to at least this, and issue only higher ones from now on. */
  readonly minFence?: number;
  /** If the ticket is absent, it replaces the holder with this id and gets a new fence. */
  readonly from?: string;
  /** The caller has not been given the lock yet, even if the store has admitted its ticket. */
  readonly waiting?: true;
}

export interface LeaveOptions {
  /** A holder keeps its place until this many ms after its admission, and cannot be renewed. */
  readonly keepFor?: number;
  /**
   * With `keepFor`, for a ticket that is gone: unless the line has a holder, add the finished run's
   * ticket, to expire in `duration` ms, and answer `left`.
   */
  readonly restore?: { readonly duration: number; readonly owner: Owner };
  /** The ticket is someone else's: send them a `removed` notice. */
  readonly notify?: boolean;
}

export interface Admitted {
  readonly type: 'admitted';
  readonly id: string;
  readonly serial: number;
  readonly fence: number;
}

export type TicketNotice = Admitted | { readonly type: 'removed' | 'recheck'; readonly id: string };

export type Notice =
  | TicketNotice
  /** Notices may have been missed, or tickets forgotten. */
  | { readonly type: 'recheck-all' }
  /** Why the store cannot answer, or `undefined` once it can: the cause given for a silence. */
  | { readonly type: 'connection'; readonly error: unknown }
  /** A server admits nobody for `left` more ms. A store repeats this to each new listener. */
  | { readonly type: 'hold-off'; readonly left: number }
  /** A safety guard cannot work on this server. A store repeats these to each new listener. */
  | { readonly type: 'guard-off'; readonly guard: string; readonly reason: string };

/** What a store can do beyond plain exclusive locks. Core refuses a call that needs a missing one. */
export type Feature =
  /** Keeps waiting tickets in line, and serves them in order. */
  | 'queue'
  /** Serves tickets whose `limit` is Infinity. */
  | 'readers'
  /** Serves tickets with a finite `limit` above 1, and with weights. */
  | 'semaphores'
  /** Honours `RenewOptions.from`. */
  | 'adopt'
  /** Honours `LeaveOptions.keepFor`. */
  | 'runOnce'
  /** Honours `RenewOptions.minFence`, which every store in a quorum must. */
  | 'minFence';

/** `removed`: someone took the ticket out. `restart`: its server restarted or failed over. */
export type LossCause = 'removed' | 'restart';

export interface Subscription {
  close(): void;
}

/**
 * Keeps lines of tickets, atomically. Every write also drops expired tickets and admits the next
 * ones, only ever moves an expiry later, and is safe to run twice.
 *
 * A call that fails rejects. A StoreRefusal means that the store never serves such a ticket.
 */
export interface LockStore extends Inspectable {
  /** Without it, a store has plain exclusive locks. */
  readonly features?: readonly Feature[];
  enter(ticket: Ticket, options: EnterOptions): Promise<Entered>;
  /** Never creates a ticket. */
  renew(ticket: Ticket, options: RenewOptions): Promise<Renewed>;
  leave(ticket: TicketRef, options: LeaveOptions): Promise<Left>;
  /** A locker listens while it has tickets or calls under way, and for about a second after. */
  listen(listener: (notice: Notice) => void): Subscription;
  /** Whether retrying is pointless, as with a wrong password. By default every error may pass. */
  isPermanent?(error: unknown): boolean;
  /** Whether the store knows that it cannot answer now, as when its connection is lost. */
  isDown?(): boolean;
  /**
   * Why a ticket is gone that was there `ms` ago and has not expired. Undefined if the store could
   * have lost it without noticing.
   */
  explainLoss?(ms: number): LossCause | undefined;
  /**
   * A locker that used the store has closed, and has stopped listening. The store lets go of its
   * connections unless another locker is listening. It may be used again.
   */
  close?(): void;
}
