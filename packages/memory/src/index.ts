import {
  type Entered,
  type EnterOptions,
  FenceCounter,
  type LeaveOptions,
  type Left,
  Line,
  type LineState,
  type LockStore,
  type LossCause,
  type NamedLine,
  type NamePattern,
  type Notice,
  type Renewed,
  type RenewOptions,
  type Subscription,
  type Ticket,
  type TicketRef,
} from '@lockline/core';

/** A store for unit tests. It does no I/O, sets no timer and tells the time by `Date.now()`. */
export interface MemoryStore extends LockStore {
  /** The names that are held now, sorted. A finished `runOnce` holds nothing. */
  held(): string[];
  /** Takes the lock from its holders, who are told before this returns. */
  lose(name: string): void;
  /** Makes every call fail with this error, until `recover()`. Leases keep running out. */
  fail(error?: Error): void;
  recover(): void;
}

export function memoryStore(): MemoryStore {
  return new InMemoryStore();
}

const FIRST_SWEEP = 1024;

class InMemoryStore implements MemoryStore {
  readonly features = ['queue', 'readers', 'semaphores', 'adopt', 'runOnce', 'minFence'] as const;
  readonly #lines = new Map<string, Line>();
  readonly #fences = new FenceCounter();
  readonly #listeners = new Set<(notice: Notice) => void>();
  readonly #outbox: Notice[] = [];
  #outage: Error | undefined;
  #sweepAtSize = FIRST_SWEEP;

  enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    return this.#call(ticket.name, (line, now) => line.enter(ticket, options, now));
  }

  renew(ticket: Ticket, options: RenewOptions): Promise<Renewed> {
    return this.#call(ticket.name, (line, now) => line.renew(ticket, options, now));
  }

  leave({ name, id }: TicketRef, options: LeaveOptions): Promise<Left> {
    return this.#call(name, (line, now) => line.leave(id, options, now));
  }

  inspect(name: string): Promise<LineState> {
    return this.#call(name, (line, now) => line.inspect(now));
  }

  async *list(pattern: NamePattern): AsyncGenerator<NamedLine[]> {
    if (this.#outage) throw this.#outage;
    const now = Date.now();
    yield [...this.#lines]
      .filter(([name]) => pattern.matches(name))
      .map(([name, line]) => ({ name, ...line.inspect(now) }));
  }

  listen(listener: (notice: Notice) => void): Subscription {
    this.#listeners.add(listener);
    return { close: () => this.#listeners.delete(listener) };
  }

  /** Nothing but a leave takes a ticket that has not expired. */
  explainLoss(): LossCause {
    return 'removed';
  }

  held(): string[] {
    const isHeld = ([, line]: [string, Line]): boolean =>
      line.inspect(Date.now()).holders.some(({ done }) => !done);
    return [...this.#lines]
      .filter(isHeld)
      .map(([name]) => name)
      .sort();
  }

  lose(name: string): void {
    this.#use(name, (line, now) => {
      const { holders } = line.inspect(now);
      // Or a test with a misspelt name would pass without having lost anything.
      if (holders.length === 0) throw new RangeError(`Nobody holds ${JSON.stringify(name)}`);
      for (const { id } of holders) line.leave(id, { notify: true }, now);
    });
    this.#deliver();
  }

  fail(error: Error = new Error('the memory store was told to fail')): void {
    this.#outage = error;
  }

  recover(): void {
    this.#outage = undefined;
  }

  #call<T>(name: string, operation: (line: Line, now: number) => T): Promise<T> {
    if (this.#outage) return Promise.reject(this.#outage);
    const result = Promise.resolve(this.#use(name, operation));
    // By a promise, as Jest's fake timers hold back nextTick and queueMicrotask.
    if (this.#outbox.length > 0) void result.then(() => this.#deliver());
    return result;
  }

  #use<T>(name: string, operation: (line: Line, now: number) => T): T {
    const now = Date.now();
    const line = this.#lines.get(name) ?? new Line(this.#fences, this.#post);
    const result = operation(line, now);
    if (line.isEmpty) this.#lines.delete(name);
    else this.#lines.set(name, line);
    if (this.#lines.size >= this.#sweepAtSize) this.#sweep(now);
    return result;
  }

  /** Forgets the lines that expired unvisited, each time that their number has doubled. */
  #sweep(now: number): void {
    for (const [name, line] of this.#lines) {
      line.settle(now);
      if (line.isEmpty) this.#lines.delete(name);
    }
    this.#sweepAtSize = Math.max(FIRST_SWEEP, 2 * this.#lines.size);
  }

  readonly #post = (notice: Notice): void => {
    this.#outbox.push(notice);
  };

  #deliver(): void {
    for (const notice of this.#outbox.splice(0)) {
      for (const listener of this.#listeners) listener(notice);
    }
  }
}
