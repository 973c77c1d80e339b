/*
 * The store's one channel, on which scripts tell its waiters that they were admitted.
 *
 *   closed    -> probing     A ticket waits: subscribe, and publish a probe through Redis.
 *   probing   -> listening   The probe came back.
 *   probing   -> closed      It did not, or SUBSCRIBE failed. The next attempt is some time off.
 *   listening -> probing     The client was interrupted, so the server may be another.
 *   listening -> closed      The connection broke or missed a keepalive, or nobody has waited
 *                            for a while.
 *
 * Waiters poll in every phase but the last.
 */
import { randomBytes } from 'node:crypto';
import { type Notice, runWithoutContext } from '@lockline/core';
import { OwnConnection } from './connection/own-connection.js';
import { Script } from './connection/script.js';
import type { RedisDriver } from './driver.js';
import { PROBE as PROBE_SOURCE } from './lua.generated.js';
import { clearTimeout, now, setTimeout } from './time.js';

const PROBE = new Script(PROBE_SOURCE);
const PROBE_DEADLINE = 3_000;
const ATTEMPT_INTERVAL = 5_000;
/** After this many ms without a message, a probe checks that the socket is not half-open. */
const KEEPALIVE_INTERVAL = 3_000;
const KEEPALIVE_TIMEOUT = 2_000;

export interface NoticesHost {
  emit(notice: Notice): void;
  /** Runs the script the way that the locks' scripts go. */
  run(script: Script, args: string[]): Promise<unknown>;
  /** Whether a notice alone makes a grant, on a primary with this many replicas. */
  trustsNotices(replicas: number): boolean;
}

export class Notices {
  readonly channel: string;
  readonly #host: NoticesHost;
  readonly #connection: OwnConnection<unknown> | undefined;
  #phase: 'closed' | 'probing' | 'listening' = 'closed';
  #nextAttemptAt = 0;
  #nextKeepaliveAt = 0;
  #probeTimer: NodeJS.Timeout | undefined;

  constructor(driver: RedisDriver, prefix: string, host: NoticesHost) {
    this.channel = (driver.keyPrefix ?? '') + prefix + randomBytes(9).toString('base64url');
    this.#host = host;
    const open = driver.openSubscriber?.bind(driver, this.channel, this.#receive);
    this.#connection = open && new OwnConnection(open, () => this.#closed());
  }

  /** Call whenever a ticket waits. Says whether notices can reach it. */
  want(): boolean {
    this.#connection?.keepOpen();
    if (this.#phase === 'closed' && now() >= this.#nextAttemptAt) {
      this.#nextAttemptAt = now() + ATTEMPT_INTERVAL;
      runWithoutContext(() => this.#probe());
    } else if (this.#phase === 'listening' && now() >= this.#nextKeepaliveAt) {
      runWithoutContext(() => void this.#sendKeepalive());
    }
    return this.#phase === 'listening';
  }

  doubt(): void {
    if (this.#phase === 'listening') this.#probe();
  }

  close(): void {
    this.#phase = 'closed';
    this.#nextAttemptAt = 0;
    this.#connection?.close();
  }

  /** Passes on a script's notices, whether they were published or came with its reply. */
  deliver(fields: unknown[]): void {
    const isTrusted = this.#host.trustsNotices(Number(fields[0]));
    for (let i = 1; i < fields.length; i += 3) {
      const id = String(fields[i]);
      const fence = Number(fields[i + 2]);
      if (fence === 0) this.#host.emit({ type: 'removed', id });
      else if (!isTrusted) this.#host.emit({ type: 'recheck', id });
      else this.#host.emit({ type: 'admitted', id, serial: Number(fields[i + 1]), fence });
    }
  }

  readonly #receive = (message: string): void => {
    this.#nextKeepaliveAt = now() + KEEPALIVE_INTERVAL;
    const fields = parse(message);
    if (fields) this.deliver(fields);
    else this.#probeReturned();
  };

  #probe(): void {
    const connection = this.#connection;
    if (!connection) return;
    const timer = setTimeout(() => connection.close(), PROBE_DEADLINE).unref();
    this.#phase = 'probing';
    this.#probeTimer = timer;
    connection
      .use(() => this.#host.run(PROBE, [this.channel]))
      .catch(() => this.#probeTimer === timer && connection.close());
  }

  async #sendKeepalive(): Promise<void> {
    this.#nextKeepaliveAt = Infinity;
    try {
      await this.#host.run(PROBE, [this.channel]);
    } catch {
      // Nothing was published, so this shows nothing about the subscriber.
      this.#nextKeepaliveAt = now() + KEEPALIVE_INTERVAL;
      return;
    }
    setTimeout(() => {
      const isMissed = this.#phase === 'listening' && this.#nextKeepaliveAt === Infinity;
      if (isMissed) this.#connection?.close();
    }, KEEPALIVE_TIMEOUT).unref();
  }

  #probeReturned(): void {
    if (this.#phase !== 'probing') return;
    this.#endProbe('listening');
    this.#nextAttemptAt = 0;
    // Whatever was sent before the probe may have been missed.
    this.#host.emit({ type: 'recheck-all' });
  }

  #closed(): void {
    const wasOpen = this.#phase !== 'closed';
    this.#endProbe('closed');
    // Waiters ask at once, which also shows the scripts that they are alive without a subscriber.
    if (wasOpen) this.#host.emit({ type: 'recheck-all' });
  }

  #endProbe(phase: 'closed' | 'listening'): void {
    this.#phase = phase;
    clearTimeout(this.#probeTimer);
    this.#probeTimer = undefined;
  }
}

function parse(message: string): unknown[] | undefined {
  try {
    const fields: unknown = JSON.parse(message);
    return Array.isArray(fields) ? fields : undefined;
  } catch {
    return undefined;
  }
}
