import { now } from '../time.js';
import type { ScriptRunner } from './script.js';

/** A script that has had no reply for this many ms may be on a dead socket. */
const STALL_THRESHOLD = 1_000;

export interface PendingScript {
  readonly keys: string[];
  readonly task: (runner: ScriptRunner) => Promise<unknown>;
  readonly resolve: (reply: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** When its latest attempt was sent. */
  sentAt: number;
  attemptCount: number;
}

/** The scripts that await a reply, oldest first. */
export class PendingScripts {
  readonly #scripts = new Set<PendingScript>();
  #lastReplyAt = -Infinity;
  #newestAnsweredSentAt = -Infinity;

  get all(): PendingScript[] {
    return [...this.#scripts];
  }

  has(script: PendingScript): boolean {
    return this.#scripts.has(script);
  }

  /** Returns the number of the attempt. */
  startAttempt(script: PendingScript): number {
    script.sentAt = now();
    this.#scripts.add(script);
    return ++script.attemptCount;
  }

  resolve(script: PendingScript, reply: unknown): void {
    this.#lastReplyAt = now();
    this.#newestAnsweredSentAt = Math.max(this.#newestAnsweredSentAt, script.sentAt);
    this.#scripts.delete(script);
    script.resolve(reply);
  }

  reject(script: PendingScript, error: unknown): void {
    this.#scripts.delete(script);
    script.reject(error);
  }

  /**
   * The oldest script, if no replies are arriving or if much newer scripts have overtaken it, as on
   * another socket of a pool or Cluster. A backlog that drains in order is not a stall.
   */
  findStalled(): PendingScript | undefined {
    const [oldest] = this.#scripts;
    if (!oldest) return undefined;
    const isSilent = now() - Math.max(oldest.sentAt, this.#lastReplyAt) > STALL_THRESHOLD;
    const isOvertaken = this.#newestAnsweredSentAt - oldest.sentAt > STALL_THRESHOLD;
    return isSilent || isOvertaken ? oldest : undefined;
  }
}
