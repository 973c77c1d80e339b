import type { Owner } from './contract.js';

export interface TicketState extends Owner {
  readonly id: string;
  readonly weight: number;
  readonly limit: number;
  /** Epoch ms on the store's clock: of admission for a holder, of entry for a waiter. */
  readonly since: number;
  readonly expiresIn: number;
}

export interface HolderState extends TicketState {
  readonly fence: number;
  /** A `runOnce` job has finished. Nobody is working: this only keeps it from running again. */
  readonly done?: true;
}

export interface LineState {
  readonly holders: HolderState[];
  /** In the order in which they will be served. */
  readonly waiters: TicketState[];
  /** Present when something other than a Lockline ticket has the lock's key. */
  readonly foreign?: true;
}

export interface NamedLine extends LineState {
  readonly name: string;
}

/** Which names a listing is to give. */
export interface NamePattern {
  /** Plain text that every matching name starts with, for a store that can narrow its search. */
  readonly prefix: string;
  matches(name: string): boolean;
}

/** The part of a store's contract that only reads. */
export interface Inspectable {
  inspect(name: string): Promise<LineState>;
  /**
   * The lines whose names match, in pages, each of which takes one short step to read. It must give
   * every line that exists throughout, or else throw. Core leaves out repeats and empty lines.
   */
  list?(pattern: NamePattern): AsyncIterable<readonly NamedLine[]>;
  /** Ms left of a hold-off that keeps this name from being granted, or 0. */
  holdOff?(name: string): Promise<number>;
}
