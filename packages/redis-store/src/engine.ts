/*
 * A store's parts, wired together, and its two phases.
 *
 *   asleep -> awake    A call: watch the client, and start the tick that drives background work.
 *   awake  -> asleep   Nobody listens and nothing was sent for a while, or the locker or the client
 *                      has closed. Nothing of the store is then left on the client.
 */
import { type Left, type Notice, runWithoutContext, type Subscription } from '@lockline/core';
import { BatchScript } from './batch/batch-script.js';
import { Dispatcher } from './batch/dispatcher.js';
import { Sharding } from './batch/sharding.js';
import { Kind } from './batch/wire.js';
import { Connections } from './connection/connections.js';
import { Continuity } from './continuity/continuity.js';
import type { RedisDriver } from './driver.js';
import { deadlineFormat } from './formats/deadline.js';
import { Keyspace } from './formats/keyspace.js';
import { nativeFormat } from './formats/native.js';
import { Notices } from './notices.js';
import type { RedisStoreOptions } from './options.js';
import { clearInterval, setInterval, sleep } from './time.js';

const TICK = 250;
const IDLE_TICKS = 4_000 / TICK;
/** A connection that has answered nothing for this long may lead to a server that is gone. */
const SUSPICIOUS_SILENCE = 1_000;

export class Engine {
  readonly keyspace: Keyspace;
  readonly connections: Connections;
  readonly continuity: Continuity;
  readonly dispatcher: Dispatcher;
  readonly #driver: RedisDriver;
  readonly #notices: Notices;
  readonly #listeners = new Set<(notice: Notice) => void>();
  #connectionError: unknown;
  /** Set while awake. */
  #ticker: NodeJS.Timeout | undefined;
  #idleTicks = 0;
  #wasSilent = false;

  constructor(driver: RedisDriver, options: RedisStoreOptions) {
    const { prefix = 'lockline:' } = options;
    const emit = (notice: Notice): void => this.#emit(notice);
    const format =
      options.format === 'deadline' ? deadlineFormat(prefix, driver) : nativeFormat(prefix);
    const sharding = new Sharding(driver, async (name) => {
      const { token } = await script.visit(name, connections, continuity.servers.describe());
      return token;
    });
    const keyspace = new Keyspace(prefix, format, sharding);
    const connections = new Connections(driver, {
      ready: () => this.#noteConnection(undefined),
      interrupted: (error) => {
        if (error !== undefined) this.#noteConnection(error);
        if (!this.#sleepIfClientClosed()) this.#suspectChange();
      },
    });
    const continuity: Continuity = new Continuity(
      {
        driver,
        connections,
        keyspace,
        emit,
        visit: (name, via, known) => script.visit(name, via, known),
        tidy: async (name) =>
          (await this.dispatcher.call<Left>(Kind.tidy, { name, id: '' }, {})) === 'left',
        pause: (ms, reason) => this.#pause(ms, new Error(reason)),
        serverReplaced: () => {
          sharding.reconsider();
          notices.doubt();
          // Holders learn at once whether the new server still has their tickets.
          emit({ type: 'recheck-all' });
        },
      },
      options,
    );
    const notices = new Notices(driver, prefix, {
      emit,
      run: (probe, args) => connections.run(probe, [keyspace.stateKey], args),
      trustsNotices: (replicas) => continuity.vouching.trustsNotices(replicas),
    });
    const script: BatchScript = new BatchScript(keyspace, continuity, notices.channel);
    this.dispatcher = new Dispatcher({ script, connections, continuity, sharding, notices });
    this.keyspace = keyspace;
    this.connections = connections;
    this.continuity = continuity;
    this.#driver = driver;
    this.#notices = notices;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** A new listener first hears what is still true. */
  listen(listener: (notice: Notice) => void): Subscription {
    const error = this.#connectionError;
    const { holdOffNotice } = this.continuity;
    this.#listeners.add(listener);
    if (error !== undefined) listener({ type: 'connection', error });
    if (holdOffNotice) listener(holdOffNotice);
    for (const off of this.continuity.guardsOff) listener({ type: 'guard-off', ...off });
    return { close: () => this.#listeners.delete(listener) };
  }

  awake(): this {
    this.#idleTicks = 0;
    if (!this.#ticker && !this.#driver.isClosed?.()) {
      runWithoutContext(() => {
        this.#ticker = setInterval(() => this.#tick(), TICK).unref();
        this.connections.open();
        this.continuity.vouching.prepare();
      });
    }
    return this;
  }

  sleep(): void {
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    this.#connectionError = undefined;
    this.connections.close();
    this.continuity.close();
    this.#notices.close();
  }

  #tick(): void {
    if (this.#sleepIfClientClosed()) return;
    if (!this.hasListeners && ++this.#idleTicks > IDLE_TICKS) {
      this.sleep();
      return;
    }
    const isSilent = this.dispatcher.silentFor > SUSPICIOUS_SILENCE;
    if (isSilent && !this.#wasSilent) this.continuity.lookout.alarm();
    this.#wasSilent = isSilent;
    if (!this.#driver.watch && this.hasListeners) this.continuity.lookout.alarmIfOverdue();
    this.connections.router.checkConnection();
    this.dispatcher.flush();
    this.continuity.tick(this.hasListeners);
  }

  #emit(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice);
  }

  #noteConnection(error: unknown): void {
    this.#connectionError = error;
    this.#emit({ type: 'connection', error });
  }

  async #pause(ms: number, reason: Error): Promise<void> {
    this.#noteConnection(reason);
    await sleep(ms);
    if (this.#connectionError === reason) this.#noteConnection(undefined);
  }

  #suspectChange(): void {
    this.continuity.lookout.alarm();
    this.#notices.doubt();
  }

  /** Not every kind of client reports its end, so the tick checks too. */
  #sleepIfClientClosed(): boolean {
    if (!this.#driver.isClosed?.()) return false;
    this.sleep();
    // Their next call fails at once, so even an endless wait ends.
    this.#emit({ type: 'recheck-all' });
    return true;
  }
}
