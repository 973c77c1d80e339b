/*
 * Chooses the connection for each script. That is the user's client, until it stops answering while
 * a new connection works: its socket is half-open, or it is blocked, logged out or inside MULTI.
 * Scripts then go to a dedicated connection, and the unanswered ones are sent again there, which is
 * safe because every script is idempotent.
 */
import { now, sleep, withDeadline } from '../time.js';
import { type PendingScript, PendingScripts } from './pending-scripts.js';
import { Script, type ScriptRunner } from './script.js';

const PING = new Script('return 1', { sendWhole: true });
/** What Redis answers to any command inside MULTI. */
const QUEUED = 'QUEUED';
/** Ms that the current connection gets to answer, once a new one has. */
const REPLY_TIMEOUT = 200;
const CLIENT_PING_INTERVAL = 5_000;

type Task = PendingScript['task'];

export interface ScriptRouterHost {
  sendOnClient(task: Task): Promise<unknown>;
  sendOnDedicated(task: Task): Promise<unknown>;
  /** Whether a dedicated connection can be opened, to the same database as the client. */
  canOpenDedicated(): boolean;
  /** Runs `verify` on a new connection, which replaces the dedicated one if the result is true. */
  replaceDedicated(verify: (runner: ScriptRunner) => Promise<boolean>): Promise<boolean>;
  onReroute(): void;
}

export class ScriptRouter {
  bypassesClient = false;
  /** When unanswered scripts were last sent again. Their first copies may still run. */
  reroutedAt = -Infinity;
  readonly #host: ScriptRouterHost;
  readonly #pending = new PendingScripts();
  /** The keys of a script that has failed since the last check. */
  #failedKeys: string[] | undefined;
  #isChecking = false;
  #nextClientPingAt = 0;
  /** The keys of the script that caused the bypass, which lead to the same Cluster node. */
  #bypassKeys: string[] = [];

  constructor(host: ScriptRouterHost) {
    this.#host = host;
  }

  run(keys: string[], task: Task): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#send({ keys, task, resolve, reject, sentAt: 0, attemptCount: 0 });
    });
  }

  /** Call periodically. */
  checkConnection(): void {
    if (this.bypassesClient && now() >= this.#nextClientPingAt) void this.#pingClient();
    if (this.#isChecking || !this.#host.canOpenDedicated()) return;
    const stalled = this.#pending.findStalled();
    const keys = stalled?.keys ?? this.#failedKeys;
    if (!keys) return;
    this.#failedKeys = undefined;
    this.#isChecking = true;
    this.#replaceIfBroken(keys.slice(0, 1), stalled)
      // The server itself is unreachable, so another connection would not help.
      .catch(() => {})
      .finally(() => {
        this.#isChecking = false;
      });
  }

  #sendOnCurrent(task: Task): Promise<unknown> {
    return this.bypassesClient ? this.#host.sendOnDedicated(task) : this.#host.sendOnClient(task);
  }

  #send(script: PendingScript): void {
    const attempt = this.#pending.startAttempt(script);
    this.#sendOnCurrent(script.task).then(
      (reply) => {
        if (!isQueued(reply)) this.#pending.resolve(script, reply);
        else if (attempt === script.attemptCount) this.#handleOpenTransaction(script);
      },
      (error) => {
        if (attempt !== script.attemptCount) return;
        this.#failedKeys = script.keys;
        this.#pending.reject(script, error);
      },
    );
  }

  #handleOpenTransaction(script: PendingScript): void {
    if (script.attemptCount > 1 || !this.#host.canOpenDedicated()) {
      this.#pending.reject(script, new Error('the Redis client is inside a MULTI transaction'));
      return;
    }
    this.#startBypass(script.keys.slice(0, 1));
    this.#send(script);
  }

  async #replaceIfBroken(keys: string[], stalled: PendingScript | undefined): Promise<void> {
    const ping: Task = (runner) => runner.run(PING, keys, []);
    let hasAnswered = false;
    if (!stalled) {
      const pinging = this.#sendOnCurrent(ping).then((reply) => {
        hasAnswered = !isQueued(reply);
      });
      await withDeadline(pinging, REPLY_TIMEOUT).catch(() => {});
    }
    const isBroken = (): boolean => (stalled ? this.#pending.has(stalled) : !hasAnswered);
    if (!isBroken()) return;
    const wasReplaced = await this.#host.replaceDedicated(async (runner) => {
      await ping(runner);
      // A server that was only busy answers both connections at about the same time.
      await sleep(REPLY_TIMEOUT);
      return isBroken();
    });
    if (!wasReplaced) return;
    this.#startBypass(keys);
    for (const script of this.#pending.all) this.#send(script);
  }

  #startBypass(keys: string[]): void {
    if (!this.bypassesClient) this.#nextClientPingAt = now() + CLIENT_PING_INTERVAL;
    this.bypassesClient = true;
    this.#bypassKeys = keys;
    this.reroutedAt = now();
    this.#host.onReroute();
  }

  /** One ping at a time, so that they do not accumulate in a silent client. */
  async #pingClient(): Promise<void> {
    this.#nextClientPingAt = Infinity;
    try {
      const reply = await this.#host.sendOnClient((to) => to.run(PING, this.#bypassKeys, []));
      if (!isQueued(reply)) this.bypassesClient = false;
    } catch {
      // The client is still unusable.
    }
    this.#nextClientPingAt = now() + CLIENT_PING_INTERVAL;
  }
}

function isQueued(reply: unknown): boolean {
  return reply === QUEUED || (Array.isArray(reply) && reply[0] === QUEUED);
}
