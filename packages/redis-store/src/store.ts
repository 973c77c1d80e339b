import {
  type Entered,
  type EnterOptions,
  type Feature,
  type LeaveOptions,
  type Left,
  type LineState,
  type LockStore,
  type LossCause,
  type NamedLine,
  type NamePattern,
  type Notice,
  type Renewed,
  type RenewOptions,
  StoreRefusal,
  type Subscription,
  type Ticket,
  type TicketRef,
} from '@lockline/core';
import { Kind, type Request } from './batch/wire.js';
import { isPermanent } from './connection/errors.js';
import type { ServerReport } from './continuity/continuity.js';
import type { RedisDriver } from './driver.js';
import { Engine } from './engine.js';
import type { RedisStoreOptions } from './options.js';
import { readLines } from './reading/lines.js';
import { type ListingParts, listLines } from './reading/listing.js';
import { Shards } from './reading/shards.js';
import { now } from './time.js';

export interface RedisLockStore extends LockStore {
  /** What the store can see of each server behind the client, with any guard that cannot work. */
  examine(): Promise<ServerReport[]>;
  /** Ms left of the hold-off on this name's server, or with no name of the longest on any. */
  holdOff(name?: string): Promise<number>;
}

export class RedisStore implements RedisLockStore {
  readonly features: readonly Feature[];
  readonly #driver: RedisDriver;
  readonly #engine: Engine;
  readonly #listing: ListingParts;

  constructor(driver: RedisDriver, options: RedisStoreOptions) {
    this.#driver = driver;
    this.#engine = new Engine(driver, options);
    const { keyspace, connections: via } = this.#engine;
    const { keyPrefix = '' } = driver;
    this.features = keyspace.format.features;
    this.#listing = { via, keyspace, keyPrefix, shards: new Shards(via, keyspace, keyPrefix) };
  }

  enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    return this.#lease(Kind.enter, ticket, options);
  }

  renew(ticket: Ticket, options: RenewOptions): Promise<Renewed> {
    return this.#lease(Kind.renew, ticket, options);
  }

  leave(ticket: TicketRef, options: LeaveOptions): Promise<Left> {
    const kind = options.keepFor || options.notify ? Kind.leave : Kind.free;
    return this.#call(kind, ticket, options);
  }

  async inspect(name: string): Promise<LineState> {
    const { format } = this.#engine.keyspace;
    const refusal = format.refusal(name);
    if (refusal) throw new StoreRefusal(refusal);
    const { dispatcher, connections } = this.#engine.awake();
    dispatcher.flush();
    const [{ name: _, ...line }] = (await readLines(connections, format, [name])) as [NamedLine];
    return line;
  }

  list(pattern: NamePattern): AsyncIterable<NamedLine[]> {
    this.#engine.awake().dispatcher.flush();
    return listLines(this.#listing, pattern);
  }

  async holdOff(name?: string): Promise<number> {
    const { continuity, keyspace } = this.#engine.awake();
    const { shards } = this.#listing;
    if (name === undefined) {
      const found = await shards.find();
      return Math.max(...(await Promise.all(found.map((shard) => this.holdOff(shard.name)))));
    }
    if (keyspace.format.refusal(name)) return 0;
    try {
      const { holdOffEndsAt } = await continuity.serverOf(name);
      return Math.max(Math.ceil(holdOffEndsAt - now()), 0);
    } catch {
      // Meeting a server takes a write. A replica or a read-only user can see only what is recorded.
      return (await shards.probe(name)).holdOff;
    }
  }

  listen(listener: (notice: Notice) => void): Subscription {
    return this.#engine.listen(listener);
  }

  isPermanent(error: unknown): boolean {
    return this.#driver.isClosed?.() || isPermanent(error, this.#driver.cluster ?? false);
  }

  isDown(): boolean {
    return this.#driver.isDown?.() ?? false;
  }

  explainLoss(ms: number): LossCause | undefined {
    return this.#engine.continuity.explainLoss(ms);
  }

  close(): void {
    if (!this.#engine.hasListeners) this.#engine.sleep();
  }

  examine(): Promise<ServerReport[]> {
    return this.#engine.awake().continuity.examine();
  }

  #lease<T>(kind: Request['kind'], ticket: Ticket, options: Request['options']): Promise<T> {
    const refusal = this.#engine.keyspace.format.refusal(ticket.name, ticket);
    if (refusal) return Promise.reject(new StoreRefusal(refusal));
    return this.#call(kind, ticket, options);
  }

  #call<T>(kind: Request['kind'], ticket: TicketRef, options: Request['options']): Promise<T> {
    const { dispatcher, continuity } = this.#engine.awake();
    const { fenceRecord } = continuity;
    const reading = kind === Kind.enter ? fenceRecord.readIfStale() : fenceRecord.pendingReading;
    if (reading) return reading.then(() => dispatcher.call<T>(kind, ticket, options));
    return dispatcher.call(kind, ticket, options);
  }
}
