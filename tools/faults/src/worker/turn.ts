import { setTimeout as sleep } from 'node:timers/promises';
import type { Lock, Locker } from '@lockline/core';
import { clock, type HoldRecord, type Load, type Report } from '../protocol.js';
import type { Resource } from '../resource.js';

const CHECK_INTERVAL = 20;
const REST_AFTER_FAILURE = 50;

/** Takes turns at locks, and keeps the record of them. */
export class Turns {
  readonly #resource: Resource;
  readonly #finishing = new AbortController();
  readonly #tasks: Promise<void>[] = [];
  readonly #ongoing = new Set<HoldRecord>();
  readonly #ended: HoldRecord[] = [];
  readonly #failures: Report['failures'] = [];
  #count = 0;

  constructor(resource: Resource) {
    this.#resource = resource;
  }

  start(locks: Locker, load: Load): void {
    const task = async (): Promise<void> => {
      do await this.#turn(locks, load);
      while (!load.once && !this.#finishing.signal.aborted);
    };
    for (let i = 0; i < load.tasks; i++) this.#tasks.push(task());
  }

  async finish(): Promise<void> {
    this.#finishing.abort();
    await Promise.all(this.#tasks);
  }

  /** What has happened since the last call. */
  news(): Pick<Report, 'holds' | 'failures'> {
    return {
      holds: [...this.#ended.splice(0), ...this.#ongoing],
      failures: this.#failures.splice(0),
    };
  }

  async #turn(locks: Locker, { names, hold, within, options }: Load): Promise<void> {
    const { signal } = this.#finishing;
    const name = names[Math.floor(Math.random() * names.length)] as string;
    const askedAt = clock();
    let record: HoldRecord | undefined;
    try {
      const callback = async (lock: Lock): Promise<void> => {
        const from = clock();
        if (!lock.held) return;
        const [id, limit] = [`${process.pid}:${this.#count++}`, options?.limit ?? 1];
        record = { id, name, fence: lock.fence, limit, from, to: from, waited: from - askedAt };
        this.#ongoing.add(record);
        await this.#work(lock, record, hold);
      };
      if (within) await locks.runOnce(name, { ...options, signal, within }, callback);
      else await locks.withLock(name, { ...options, signal }, callback);
    } catch (error) {
      if (error === signal.reason) return;
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (!code.startsWith('LOCK_')) throw error;
      if (record) record.lost = true;
      else {
        this.#failures.push({ code, message, waited: clock() - askedAt });
        await sleep(REST_AFTER_FAILURE);
      }
    }
    if (record && this.#ongoing.delete(record)) this.#ended.push(record);
  }

  async #work(lock: Lock, record: HoldRecord, ms: number): Promise<void> {
    const stillHeld = (): boolean => {
      const at = clock();
      if (lock.held) record.to = at;
      return record.to === at;
    };
    const value = record.limit === 1 ? await this.#resource.access(lock.name, lock.fence) : null;
    const end = record.from + ms;
    while (stillHeld() && record.to < end && !this.#finishing.signal.aborted)
      await sleep(Math.min(end - record.to, CHECK_INTERVAL));
    // Even after a loss, as a holder would that was paused between its check and its write.
    if (value !== null) await this.#resource.access(lock.name, lock.fence, value + 1);
    stillHeld();
  }
}
