import type { Feature, Ticket } from '@lockline/core';
import type { Script } from '../connection/script.js';

/** The store's own keys start with this, after the prefix, so no lock's name may. */
export const STATE_NAME = '__lockline__';

/** How locks are laid out in Redis. */
export interface Format {
  readonly features: readonly Feature[];
  readonly batch: Script;
  readonly inspect: Script;
  /** Adds the lock's keys to the list. A proxy routes by the first; the last is Lockline's own. */
  addKeys(keys: string[], name: string): void;
  /** Why this format cannot keep a lock of that name, or that ticket. */
  refusal(name: string, ticket?: Ticket): string | undefined;
  /** The Redis type of the locks' own keys, which all start with the prefix. */
  readonly keyType: 'hash' | 'string';
  /** The name whose own key this is, given without the prefix. */
  nameOf(key: string): string | undefined;
  /** A pattern for SCAN that takes in every key of every lock whose name starts with this. */
  keysStartingWith(text: string): string;
  /** The name that a key which that pattern found belongs to. */
  nameOfAnyKey(key: string): string | undefined;
}
