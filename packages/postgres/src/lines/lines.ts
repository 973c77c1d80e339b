/*
 * A call reads its row, applies core's Line to it, and writes it back if the version is unchanged.
 * One store's calls on one name share a turn, so they never race each other.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Held, Waiting } from '@lockline/core';
import type { Database } from '../connection/database.js';
import { encodeNotices } from '../notices/channel.js';
import type { Notices } from '../notices/notices.js';
import { isOutdated, type TableAccess } from '../table/access.js';
import { MAX_RESERVATION, newVersion } from '../table/changes.js';
import type { Row, Table } from '../table/table.js';
import { keyOf } from '../table/text.js';
import { absoluteAnswer, absoluteNotice } from './absolute.js';
import { type Answer, Draft, getState, type Request } from './draft.js';
import { tryInsert, tryRelease, tryRenew } from './optimistic-write.js';

/** Without a reservation, a distant process could lose every race for a busy row to nearer ones. */
const LOSSES_BEFORE_RESERVING = 2;
const MAX_CONTENDED_KEYS = 1_000;
const MIN_HELD_BACK = 50;

interface Call {
  readonly request: Request;
  readonly calledAt: number;
  /** `Database.resendCount` at that time. */
  readonly resendCount: number;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

export class Lines {
  readonly #database: Database;
  readonly #access: TableAccess;
  readonly #notices: Notices;
  readonly #holdOff: number | undefined;
  /** For each key that has a turn under way, the calls for its next one. */
  readonly #queues = new Map<string, Call[]>();
  /** Keys that others were last seen to want, for which an optimistic write would fail. */
  readonly #contendedKeys = new Set<string>();

  constructor(
    database: Database,
    access: TableAccess,
    notices: Notices,
    holdOff: number | undefined,
  ) {
    this.#database = database;
    this.#access = access;
    this.#notices = notices;
    this.#holdOff = holdOff;
  }

  call(name: string, request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const key = keyOf(name);
      const { resendCount } = this.#database;
      const call = { request, calledAt: performance.now(), resendCount, resolve, reject };
      if (this.#queues.get(key)?.push(call)) return;
      const queue = [call];
      this.#queues.set(key, queue);
      const serveQueue = (): unknown =>
        queue.length > 0 ? this.#serve(key, queue) : this.#queues.delete(key);
      const write = this.#writeOptimistically(key, call);
      if (!write) serveQueue();
      write?.then(
        (answer) => {
          if (answer) queue.shift()?.resolve(answer);
          serveQueue();
        },
        (error) => {
          if (!isOutdated(error)) queue.shift()?.reject(error);
          serveQueue();
        },
      );
    });
  }

  forgetContention(): void {
    this.#contendedKeys.clear();
  }

  #writeOptimistically(
    key: string,
    { request, calledAt }: Call,
  ): Promise<Answer | undefined> | undefined {
    const table = this.#access.current();
    if (!table || request.kind === 'inspect' || this.#contendedKeys.has(key)) return undefined;
    if (request.kind === 'leave') return tryRelease(table, key, request.ticket, request.options);
    if (request.kind === 'renew') return tryRenew(table, key, request.ticket, request.options);
    const isDelayed =
      this.#getGraceLeft(table, calledAt) > 0 ||
      table.metadata.getHoldOffLeft(request.ticket.lease, this.#holdOff) > 0;
    return isDelayed || getFenceOffset(table) > 0
      ? undefined
      : tryInsert(table, key, request.ticket);
  }

  async #serve(key: string, queue: Call[]): Promise<void> {
    while (queue.length > 0) {
      // A `minFence` is counted from the row's birth, so it must not share a turn with that birth.
      const end = queue.findIndex(({ request }, i) => i > 0 && raisesFence(request));
      const calls = queue.splice(0, end < 0 ? queue.length : end);
      const requests = calls.map(({ request }) => request);
      try {
        let startedAt = 0;
        const answers = await this.#access.use(async (table) => {
          if (requests.some(({ kind }) => kind !== 'inspect')) await this.#awaitGrace(table);
          startedAt = performance.now();
          return this.#turn(table, key, requests);
        });
        for (const [i, call] of calls.entries()) {
          this.#resolve(key, call, answers[i] as Answer, startedAt);
        }
      } catch (error) {
        for (const { reject } of calls) reject(error);
      }
    }
    this.#queues.delete(key);
  }

  #resolve(key: string, call: Call, answer: Answer, startedAt: number): void {
    const { request, calledAt, resendCount, resolve } = call;
    const state = getState(answer);
    if (request.kind !== 'inspect') {
      if (state === 'waiting') this.#notices.watch(request.ticket.id, key);
      else this.#notices.unwatch(request.ticket.id);
    }
    // An earlier copy of a query may have removed the ticket.
    if (answer === 'gone' && resendCount !== this.#database.resendCount) resolve('unknown');
    else if (state !== 'held' && state !== 'waiting') resolve(answer);
    else resolve(withHeldBack(answer as Held | Waiting, startedAt - calledAt));
  }

  #getGraceLeft({ metadata }: Table, now: number): number {
    const graceLeft = this.#holdOff === 0 ? 0 : metadata.graceEndsAt - now;
    // A hold-off admits nobody either, and its holders must hear of their loss at once.
    return graceLeft > 0 && metadata.getHoldOffLeft(0, this.#holdOff) === 0 ? graceLeft : 0;
  }

  /** Any write can admit a waiter. An empty table may hide a holder, who is about to say so. */
  async #awaitGrace(table: Table): Promise<void> {
    const graceLeft = this.#getGraceLeft(table, performance.now());
    if (graceLeft > 0) await this.#notices.reportGrace(sleep(graceLeft));
  }

  async #turn(table: Table, key: string, requests: Request[]): Promise<Answer[]> {
    const getHoldOffLeft = (lease: number): number =>
      table.metadata.getHoldOffLeft(lease, this.#holdOff);
    let losses = 0;
    let reservation: number | undefined;
    let whole = false;
    for (;;) {
      const startedAt = performance.now();
      const row = await table.read(key, whole);
      const draft = new Draft(row, requests, getHoldOffLeft, getFenceOffset(table));
      if (draft.needsWholeLine) {
        whole = true;
        continue;
      }
      // The reason for a missing ticket may be a loss of data.
      if (!row && draft.answers.some(isGone)) await table.verify();
      const isOurs = row !== undefined && row.version === reservation;
      if (row && draft.changesNothing && !isOurs) return this.#finish(key, draft, row.born);
      if (row?.isReserved && !isOurs) {
        await sleep(1 + Math.random() * 4);
        continue;
      }
      const answers = await this.#commit(table, key, row, draft);
      if (answers) return answers;
      if (++losses < LOSSES_BEFORE_RESERVING) continue;
      const requested = Math.ceil((50 + 3 * (performance.now() - startedAt)) * 1000);
      reservation = newVersion();
      const duration = Math.min(requested, MAX_RESERVATION);
      await table.write({ kind: 'reserve', key, version: reservation, duration });
    }
  }

  /** Undefined if someone else has changed the row since it was read. */
  async #commit(
    table: Table,
    key: string,
    row: Row | undefined,
    draft: Draft,
  ): Promise<Answer[] | undefined> {
    const { contents, isSpent } = draft;
    let born: number | undefined = 0;
    if (!row) {
      if (!isSpent)
        born = await table.write({ kind: 'insert', key, sole: contents.sole, pattern: contents });
    } else if (isSpent && draft.notices.length === 0) {
      born = await table.write({ kind: 'remove', key, was: row.version });
    } else {
      const notices = encodeNotices(draft.notices.map((it) => absoluteNotice(it, row.born)));
      born = await table.write({ kind: 'update', key, was: row.version, contents, notices });
    }
    return born === undefined ? undefined : this.#finish(key, draft, born);
  }

  #finish(key: string, { answers, notices, tickets }: Draft, born: number): Answer[] {
    if (this.#contendedKeys.size >= MAX_CONTENDED_KEYS) this.#contendedKeys.clear();
    if (tickets > 1 || answers.some((it) => getState(it) === 'busy')) this.#contendedKeys.add(key);
    else this.#contendedKeys.delete(key);
    // A waiter of this store need not wait for the notice to come back from the server.
    for (const notice of notices) this.#notices.emit(absoluteNotice(notice, born));
    return answers.map((answer) => absoluteAnswer(answer, born));
  }
}

/** In µs: how far a new row's fences must start above its birth, after the clock has stepped back. */
function getFenceOffset({ metadata }: Table): number {
  return metadata.fenceFloor && Math.max(0, metadata.fenceFloor - metadata.getMinClock());
}

/** A wait too short to matter to a lease is left out. */
function withHeldBack(answer: Held | Waiting, heldBack: number): Held | Waiting {
  return heldBack < MIN_HELD_BACK ? answer : { ...answer, heldBack };
}

function isGone(answer: Answer): boolean {
  return answer === 'gone' || getState(answer) === 'gone';
}

function raisesFence(request: Request): boolean {
  return request.kind === 'renew' && request.options.minFence !== undefined;
}
