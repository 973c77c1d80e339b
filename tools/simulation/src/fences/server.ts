import {
  type Entered,
  type EnterOptions,
  FenceCounter,
  type LeaveOptions,
  type Left,
  Line,
  type LineState,
  type LockStore,
  type Renewed,
  type RenewOptions,
  type Subscription,
  type Ticket,
  type TicketRef,
} from '@lockline/core';
import type { World } from '../world.js';

/** Longer than any lease or delay in these runs. */
const HOLD_OFF = 1_000;

/** One server of a quorum. Unlike the fake, it has a clock of its own and can lose its data. */
export class Server implements LockStore {
  readonly features = ['readers', 'adopt', 'runOnce', 'minFence'] as const;
  /** How many ms its clock is ahead. */
  skew: number;
  readonly #world: World;
  readonly #lines = new Map<string, Line>();
  #fences = new FenceCounter();
  #admitsFrom = 0;

  constructor(world: World, skew: number) {
    this.#world = world;
    this.skew = skew;
  }

  restartEmpty(): void {
    this.#lines.clear();
    this.#fences = new FenceCounter();
    this.#admitsFrom = this.#world.now + HOLD_OFF;
  }

  async enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    const retryIn = this.#admitsFrom - this.#world.now;
    if (retryIn > 0) return { state: 'busy', blocker: 'hold-off', retryIn };
    return this.#line(ticket.name).enter(ticket, options, this.#now);
  }

  async renew(ticket: Ticket, options: RenewOptions): Promise<Renewed> {
    return this.#line(ticket.name).renew(ticket, options, this.#now);
  }

  async leave({ name, id }: TicketRef, options: LeaveOptions): Promise<Left> {
    return this.#line(name).leave(id, options, this.#now);
  }

  async inspect(name: string): Promise<LineState> {
    return this.#line(name).inspect(this.#now);
  }

  /** It sends no notices, so a holder that is released by force carries on. */
  listen(): Subscription {
    return { close(): void {} };
  }

  get #now(): number {
    return Date.now() + this.skew;
  }

  #line(name: string): Line {
    const line = this.#lines.get(name) ?? new Line(this.#fences, () => {});
    this.#lines.set(name, line);
    return line;
  }
}
