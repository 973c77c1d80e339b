import type { LineState, LockStore } from '@lockline/core';
import type { World } from './world.js';

/** The time that one ticket spent in one store. */
interface Stay {
  until: number;
}

interface TicketRecord {
  /** Every call has a label of its own. */
  readonly label: string | undefined;
  readonly stays: Map<LockStore, Stay>;
}

interface Page {
  readonly tickets: Map<string, TicketRecord>;
  readonly present: Map<LockStore, Stay[]>;
}

/** What the stores really had, to hold against what callers were told. */
export class Ledger {
  readonly #world: World;
  readonly #majority: number;
  readonly #pages = new Map<string, Page>();

  constructor(world: World, stores: number) {
    this.#world = world;
    this.#majority = Math.floor(stores / 2) + 1;
  }

  /** Takes the state of a line after a write. */
  record(store: LockStore, name: string, { holders, waiters }: LineState): void {
    const { now } = this.#world;
    const page: Page = this.#pages.get(name) ?? { tickets: new Map(), present: new Map() };
    this.#pages.set(name, page);
    for (const stay of page.present.get(store) ?? []) stay.until = Math.min(stay.until, now);
    const present = [...holders, ...waiters].map(({ id, label, expiresIn }) => {
      // A finished runOnce keeps its place under its id and a tilde.
      const key = id.replace('~', '');
      const ticket = page.tickets.get(key) ?? { label, stays: new Map() };
      const stay = { until: now + expiresIn };
      page.tickets.set(key, ticket);
      ticket.stays.set(store, stay);
      return stay;
    });
    page.present.set(store, present);
  }

  /** The labels of the tickets that a majority of the stores has had at some time since then. */
  labelsSince(time: number, name: string): (string | undefined)[] {
    const isOnMajority = ({ stays }: TicketRecord): boolean =>
      [...stays.values()].filter(({ until }) => until >= time).length >= this.#majority;
    const tickets = this.#pages.get(name)?.tickets.values() ?? [];
    return [...tickets].filter(isOnMajority).map(({ label }) => label);
  }
}
