import type { ClientEvents, Lifeline, RedisDriver } from '../driver.js';
import { now, setImmediate, withDeadline } from '../time.js';
import { ConnectionLost, OwnConnection } from './own-connection.js';
import { type Script, type ScriptRunner, scriptRunner } from './script.js';
import { ScriptRouter } from './script-router.js';
import { SelectedDatabase } from './selected-database.js';

/** For how long the user's client stands in for a connection of our own that would not open. */
const STAND_IN_TIME = 5_000;

/** Ms in which a new connection must answer, to replace one that does not. */
const REPLACEMENT_TIMEOUT = 2_000;

type Task<T> = (runner: ScriptRunner) => Promise<T>;

/** The ways to Redis. As a ScriptRunner it is the usual one, which is mostly the user's client. */
export class Connections implements ScriptRunner {
  /** When a connection last broke. A call that was under way then may have been sent twice. */
  interruptedAt = -Infinity;
  /** The user's client, even while scripts bypass it. */
  readonly client: ScriptRunner;
  readonly router: ScriptRouter;
  readonly #driver: RedisDriver;
  readonly #events: ClientEvents;
  readonly #database: SelectedDatabase;
  #forScripts = this.#ownConnection();
  readonly #forBlocking = this.#ownConnection();
  readonly #temporary = new Set<OwnConnection<ScriptRunner>>();
  #isOpen = false;
  #standInUntil = 0;
  #stopWatching: (() => void) | undefined;

  constructor(driver: RedisDriver, events: ClientEvents) {
    this.#driver = driver;
    this.#events = events;
    this.client = scriptRunner(driver, driver);
    this.#database = new SelectedDatabase(driver, () => this.#forBlocking.close());
    this.router = new ScriptRouter({
      sendOnClient: (task) => this.#sendOnClient(task),
      sendOnDedicated: (task) => this.#sendOnDedicated(task),
      canOpenDedicated: () => this.#isOpen && !!driver.openConnection && this.#database.isKnown,
      replaceDedicated: (verify) => this.#replaceDedicated(verify),
      onReroute: () => this.#interrupted(undefined),
    });
  }

  run(script: Script, keys: string[], args: string[]): Promise<unknown> {
    return this.#usual(keys, (runner) => runner.run(script, keys, args));
  }

  runThen(script: Script, keys: string[], args: string[], command: string[]): Promise<unknown[]> {
    return this.#usual(keys, (runner) => runner.runThen(script, keys, args, command));
  }

  /** For a command that blocks its connection. One that is silent for too long is given up. */
  async blocking<T>(task: Task<T>, deadline: number): Promise<T> {
    try {
      return await this.#ownOrClient(this.#forBlocking, (runner) =>
        withDeadline(task(runner), deadline),
      );
    } catch (error) {
      // It may be stuck on a server that is gone, or that is no longer the primary.
      this.#forBlocking.close();
      throw error;
    }
  }

  /** On a new connection, which owes nothing to the client's back-off. */
  async afresh(task: Task<unknown>, deadline: number): Promise<void> {
    if (!this.#driver.openConnection) return void (await withDeadline(task(this), deadline));
    const connection = this.#ownConnection();
    this.#temporary.add(connection);
    try {
      await withDeadline(connection.use(task), deadline);
    } finally {
      this.#temporary.delete(connection);
      connection.close();
    }
  }

  open(): void {
    this.#isOpen = true;
    this.#stopWatching = this.#driver.watch?.({
      interrupted: (error) => this.#interrupted(error),
      ready: this.#events.ready,
    });
  }

  /** Lets go of the client, and closes all that is ours. */
  close(): void {
    this.#isOpen = false;
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    // A grant may still be waiting for its replica.
    this.#forBlocking.closeWhenDone();
    this.#forScripts.closeWhenDone();
    for (const own of this.#temporary) own.close();
  }

  #usual<T>(keys: string[], task: Task<T>): Promise<T> {
    if (this.#driver.isClosed?.()) {
      return Promise.reject(new Error('The Redis client is closed, or was never connected'));
    }
    return this.router.run(keys, task) as Promise<T>;
  }

  #sendOnClient<T>(task: Task<T>): Promise<T> {
    this.#database.refresh();
    const lagsBehindFailover = this.#driver.sentinel?.lagsBehindFailover?.();
    return lagsBehindFailover ? this.#sendOnDedicated(task) : task(this.client);
  }

  #sendOnDedicated<T>(task: Task<T>): Promise<T> {
    const connection = this.#forScripts;
    return this.#ownOrClient(connection, task).catch((error) => {
      // The router sends the scripts of a replaced connection again itself.
      if (connection !== this.#forScripts) throw error;
      // Once more, as the user's client would.
      if (!(error instanceof ConnectionLost)) throw error;
      if (this.#isOpen) this.#interrupted(undefined);
      return this.#ownOrClient(this.#forScripts, task);
    });
  }

  async #replaceDedicated(verify: Task<boolean>): Promise<boolean> {
    const candidate = this.#ownConnection();
    let unused = candidate;
    this.#temporary.add(candidate);
    try {
      const isVerified = await withDeadline(candidate.use(verify), REPLACEMENT_TIMEOUT);
      if (!isVerified || !this.#isOpen) return false;
      unused = this.#forScripts;
      this.#forScripts = candidate;
      this.#standInUntil = 0;
      return true;
    } finally {
      this.#temporary.delete(candidate);
      // After the router has sent its scripts again, so that their first attempts fail unnoticed.
      setImmediate(() => unused.close());
    }
  }

  /** Locks must work for as long as the user's client does, even if its password has expired. */
  async #ownOrClient<T>(own: OwnConnection<ScriptRunner>, task: Task<T>): Promise<T> {
    // Work that outlasts `close` must not open a connection that nobody would close.
    const canOpen = this.#isOpen && this.#driver.openConnection && now() >= this.#standInUntil;
    if (!canOpen) return task(this.client);
    try {
      return await own.use(task);
    } catch (error) {
      if (!(error instanceof ConnectionLost) || error.how !== 'did not open') throw error;
      this.#standInUntil = now() + STAND_IN_TIME;
      return task(this.client);
    }
  }

  #interrupted(error: unknown): void {
    this.interruptedAt = now();
    this.#events.interrupted(error);
  }

  #ownConnection(): OwnConnection<ScriptRunner> {
    return new OwnConnection(async (lifeline: Lifeline) => {
      const connection = await this.#driver.openConnection?.(lifeline, this.#database.index);
      return scriptRunner(connection ?? this.#driver, this.#driver);
    });
  }
}
