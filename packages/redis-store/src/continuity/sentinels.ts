/*
 * Under Sentinel a replica that is missing may be one that was promoted, behind a partition. Then
 * only a majority of all the Sentinels can say that a server is still the primary: a failover needs
 * a majority too, and the two would share a member.
 */
import { isDenied } from '../connection/errors.js';
import { OwnConnection } from '../connection/own-connection.js';
import type { SentinelAccess, SentinelAddress, SentinelConnection } from '../driver.js';
import { now, TimeoutError, withDeadline } from '../time.js';
import { ID_LENGTH, readInfo } from './sighting.js';

const ANSWER_DEADLINE = 1_000;
const DOUBTING_FLAGS = /s_down|o_down|failover_in_progress/;

type Fields = Record<string, string | undefined>;

export interface Poll {
  readonly askedAt: number;
  /** The run id of the server that a majority stands by, if there is one. */
  readonly primary: string | undefined;
  /** The most replicas that any of them knows of. Undefined if none answered. */
  readonly replicas: number | undefined;
  /** One Sentinel's error, if any failed. */
  readonly error: unknown;
  /** None answered, because they do not let this user ask. */
  readonly isDenied: boolean;
}

export class Sentinels {
  readonly #access: SentinelAccess;
  readonly #connections = new Map<string, OwnConnection<SentinelConnection>>();
  /** The others, as the last to answer listed them. */
  #peers: SentinelAddress[] = [];
  #latest: { readonly askedAt: number; readonly result: Promise<Poll> } | undefined;

  constructor(access: SentinelAccess) {
    this.#access = access;
  }

  /** Asks them all, unless that was done in the last `maxAge` ms. It never rejects. */
  poll(maxAge: number): Promise<Poll> {
    if (!this.#latest || now() - this.#latest.askedAt > maxAge) {
      const askedAt = now();
      this.#latest = { askedAt, result: this.#poll(askedAt) };
    }
    return this.#latest.result;
  }

  /** A poll that is under way ends first, as a grant may be waiting for it. */
  async close(): Promise<void> {
    const latest = this.#latest;
    await latest?.result;
    if (this.#latest !== latest) return;
    for (const connection of this.#connections.values()) connection.close();
    this.#connections.clear();
  }

  /** Resolves as soon as there is a majority, so a frozen Sentinel delays nothing. */
  #poll(askedAt: number): Promise<Poll> {
    /** By the Sentinel's own id, because one may be reached under two addresses. */
    const views = new Map<string, Fields>();
    const asked = new Set<string>();
    const runIds = new Map<string, Promise<string>>();
    // A Sentinel has no run id for a new primary until its next INFO, up to 10 s after the switch.
    const fillRunId = async (view: Fields): Promise<void> => {
      if (view.runid || DOUBTING_FLAGS.test(view.flags ?? '')) return;
      const key = `${view.ip}:${view.port}`;
      const runId = runIds.get(key) ?? this.#fetchRunId(toAddress(view));
      runIds.set(key, runId);
      view.runid = await runId;
    };
    let error: unknown;
    const tally = (): Poll => {
      const all = [...views.values()];
      const most = (field: string): number => Math.max(...all.map((view) => Number(view[field])));
      const votes = all.filter(({ flags = '' }) => !DOUBTING_FLAGS.test(flags));
      const hasMajority = ({ runid }: Fields): boolean =>
        votes.filter((vote) => vote.runid === runid).length > (most('num-other-sentinels') + 1) / 2;
      return {
        askedAt,
        primary: votes.find(hasMajority)?.runid,
        replicas: all.length > 0 ? most('num-slaves') : undefined,
        error,
        isDenied: all.length === 0 && isDenied((error as Error | undefined)?.cause ?? error),
      };
    };
    return new Promise((resolve) => {
      const askAll = (addresses: readonly SentinelAddress[]): Promise<unknown> =>
        Promise.all(
          addresses.map(async (address) => {
            const key = `${address.host}:${address.port}`;
            if (asked.has(key)) return;
            asked.add(key);
            try {
              const [id, view] = await this.#ask(key, address);
              view.runid = view.runid?.slice(0, ID_LENGTH);
              await fillRunId(view);
              views.set(id, view);
            } catch (failure) {
              error = failure;
              return;
            }
            const sofar = tally();
            if (sofar.primary) resolve(sofar);
            else await askAll(this.#peers);
          }),
        );
      void askAll([...this.#access.addresses, ...this.#peers]).then(() => resolve(tally()));
    });
  }

  /** The run id of the server at `address`, or '' if it cannot be read. */
  async #fetchRunId(address: SentinelAddress): Promise<string> {
    const { openServer } = this.#access;
    if (!openServer) return '';
    const connection = new OwnConnection((lifeline) => openServer(address, lifeline));
    try {
      const info = connection.use((send) => send(['INFO', 'server']));
      return readInfo(String(await withDeadline(info, ANSWER_DEADLINE))).runId;
    } catch {
      return '';
    } finally {
      connection.close();
    }
  }

  async #ask(key: string, address: SentinelAddress): Promise<[id: string, primary: Fields]> {
    const { name } = this.#access;
    const connection =
      this.#connections.get(key) ??
      new OwnConnection((lifeline) => this.#access.open(address, lifeline));
    this.#connections.set(key, connection);
    const wasOpen = connection.isOpen;
    const questions = [['MYID'], ['MASTER', name], ['SENTINELS', name]];
    const replies = connection.use((send) =>
      Promise.all(questions.map((question) => send(['SENTINEL', ...question]))),
    );
    try {
      const [id, primary, peers] = await withDeadline(replies, ANSWER_DEADLINE);
      this.#peers = (peers as string[][]).map(toFields).map(toAddress);
      return [String(id), toFields(primary as string[])];
    } catch (error) {
      connection.close();
      // An old socket may be half-open while the Sentinel is healthy.
      if (wasOpen && error instanceof TimeoutError) return this.#ask(key, address);
      throw error;
    }
  }
}

function toAddress({ ip = '', port }: Fields): SentinelAddress {
  return { host: ip, port: Number(port) };
}

function toFields(flat: string[]): Fields {
  return Object.fromEntries(flat.flatMap((name, i) => (i % 2 === 0 ? [[name, flat[i + 1]]] : [])));
}
