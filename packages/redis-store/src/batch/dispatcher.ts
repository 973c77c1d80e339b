import type { Standing, Waiting } from '@lockline/core';
import type { Connections } from '../connection/connections.js';
import { isCrossSlot, mayConcernOneKey } from '../connection/errors.js';
import type { Continuity } from '../continuity/continuity.js';
import type { Server } from '../continuity/server.js';
import type { Notices } from '../notices.js';
import { now } from '../time.js';
import type { BatchScript } from './batch-script.js';
import { Batcher } from './batcher.js';
import type { Sharding } from './sharding.js';
import { asksForLease, type Call, decodeStanding, Kind, type Reply, type Request } from './wire.js';

/** However the first scripts fare, the rest are not kept waiting for longer. */
const LONGEST_WARM_UP = 2_000;

export interface DispatcherParts {
  readonly script: BatchScript;
  readonly connections: Connections;
  readonly continuity: Continuity;
  readonly sharding: Sharding;
  readonly notices: Notices;
}

/** One script, from when it is sent until its calls are answered. */
interface Batch {
  readonly calls: Call[];
  readonly sentAt: number;
  readonly reply: Reply;
  /** An earlier script, which failed, may have run some of the calls. */
  readonly isRetry: boolean;
}

/** Sends calls in batches, and turns each reply into their answers. */
export class Dispatcher {
  readonly #parts: DispatcherParts;
  readonly #batcher: Batcher;
  /** The names whose line is being settled in further steps. */
  readonly #resuming = new Set<string>();
  /** The ids of tickets that have a delayed copy of their `enter` in the bypassed client. */
  readonly #delayedEntries = new Set<string>();
  #expectingSince = 0;

  constructor(parts: DispatcherParts) {
    const { sharding, continuity } = parts;
    this.#parts = parts;
    this.#batcher = new Batcher({
      group: (calls) => sharding.group(calls),
      send: (calls, onAnswer) => this.#send(calls, onAnswer),
      isWarmingUp: () =>
        (sharding.isCounting || continuity.servers.isEmpty) && this.silentFor < LONGEST_WARM_UP,
    });
  }

  /** For how many ms scripts have been out with no reply to any of them. */
  get silentFor(): number {
    return this.#batcher.inFlight > 0 ? now() - this.#expectingSince : 0;
  }

  call<T>(kind: Call['kind'], ticket: Call['ticket'], options: Request['options']): Promise<T> {
    return new Promise((settle, reject) => {
      const resolve = settle as Call['resolve'];
      this.#batcher.add({ kind, ticket, options, resolve, reject, firstSentAt: undefined });
    });
  }

  flush(): void {
    this.#batcher.flush();
  }

  #send(calls: Call[], onAnswer: () => void, isRetry = false): void {
    const { script, connections, continuity, sharding } = this.#parts;
    const { name } = (calls[0] as Call).ticket;
    const hadStateKey = sharding.hasStateKey;
    const sentAt = now();
    if (this.#batcher.inFlight === 1) this.#expectingSince = sentAt;

    if (this.#delayedEntries.size > 0) this.#repeatLeavesOnClient(calls);

    let isAnswered = false;
    const markAnswered = (): void => {
      if (isAnswered) return;
      isAnswered = true;
      onAnswer();
    };
    const fail = (error: unknown): void => {
      if (mayConcernOneKey(error) && calls.some(({ ticket }) => ticket.name !== name)) {
        this.#sendByName(calls, markAnswered);
        return;
      }
      markAnswered();
      if (hadStateKey && isCrossSlot(error)) {
        sharding.keepToSlots();
        for (const call of calls) this.#sendAgain(call, sentAt);
      } else for (const call of calls) call.reject(error);
    };
    const receive = (reply: Reply): void => {
      const answer = (server: Server, resultsStand: boolean): void => {
        markAnswered();
        this.#answer({ calls, sentAt, reply, isRetry }, server, resultsStand);
      };
      this.#expectingSince = now();
      if (reply.token === '') {
        markAnswered();
        const answer = reply.results.length > 0 ? decodeStanding(reply.results[0]) : 'left';
        // Only a script that has identified its server may grant or queue.
        if (answer === 'left' ? calls.some(asksForLease) : answer.state !== 'busy') {
          throw new TypeError("the driver returned a reply that is not the script's");
        }
        // The reply names no server. A Cluster's replaced primary stops by itself.
        const servers = answer !== 'left' && hadStateKey ? continuity.servers.all : undefined;
        const server = servers?.length === 1 && servers[0];
        for (const call of calls)
          settleAfter(server && this.#coverBusy(server, call, sentAt), call, answer);
        return;
      }
      const server = continuity.recognise(reply, name, sentAt);
      if (server) answer(server, true);
      else
        continuity
          .meet(reply, name, sentAt)
          .then((met) => answer(...met))
          .catch(fail);
    };
    script.run(calls, connections, continuity.servers.describe(sentAt)).then(receive).catch(fail);
  }

  /** One script for each name, so that only the name that caused an error fails. */
  #sendByName(calls: Call[], onAnswer: () => void): void {
    const groups = Map.groupBy(calls, ({ ticket }) => ticket.name);
    let remainingCount = groups.size;
    const onGroupAnswer = (): void => {
      if (--remainingCount === 0) onAnswer();
    };
    for (const group of groups.values()) this.#send(group, onGroupAnswer, true);
  }

  /** A delayed `enter` would recreate its ticket, so the `leave` is queued behind it as well. */
  #repeatLeavesOnClient(calls: Call[]): void {
    const { script, connections, continuity } = this.#parts;
    for (const call of calls) {
      if (asksForLease(call) || !this.#delayedEntries.delete(call.ticket.id)) continue;
      script.run([call], connections.client, continuity.servers.describe()).catch(() => {});
    }
    if (!connections.router.bypassesClient) this.#delayedEntries.clear();
  }

  /** If the results do not stand, the script ran in ignorance of a hold-off, so it is run again. */
  #answer({ calls, sentAt, reply, isRetry }: Batch, server: Server, resultsStand: boolean): void {
    const { connections, continuity, notices } = this.#parts;
    const { fence, results } = reply;
    const entered: Standing = { state: 'held', serial: fence, fence };
    const mustVouch = continuity.vouching.isNeeded(server.replicas);
    const wasRerouted = connections.router.reroutedAt >= sentAt;
    for (let i = 0; i < calls.length; i++) {
      const call = calls[i] as Call;
      if (wasRerouted && call.kind === Kind.enter) this.#delayedEntries.add(call.ticket.id);
      const result = i < results.length ? results[i] : null;
      const word = Array.isArray(result) && result[0];
      if (word === 'error') call.reject(new Error((result as string[])[1]));
      else if (!asksForLease(call)) {
        const maybeRepeated = isRetry || connections.interruptedAt >= sentAt;
        const left = result !== 0 ? 'left' : maybeRepeated ? 'unknown' : 'gone';
        const isKept = left === 'left' && call.options.keepFor !== undefined;
        settleAfter(isKept && mustVouch && continuity.vouching.copy(server), call, left);
      } else if (call.kind === Kind.enter && server.refusal) call.reject(server.refusal);
      else if (word === 'again' || !resultsStand) this.#sendAgain(call, sentAt);
      else {
        let standing = result === null ? entered : decodeStanding(result);
        if (standing.state === 'busy' || standing.state === 'gone') {
          settleAfter(
            standing.state === 'busy' && this.#coverBusy(server, call, sentAt),
            call,
            standing,
          );
          continue;
        }
        const lease = call.ticket.lease ?? 0;
        if (standing.state === 'waiting') standing = this.#whileWaiting(standing);
        server.noteLease(sentAt + lease, standing.state === 'held' ? standing.fence : 0);
        if (call.firstSentAt) standing = { ...standing, heldBack: sentAt - call.firstSentAt };
        const vouched = mustVouch && continuity.vouching.cover(server, call, standing, sentAt);
        settleAfter(vouched, call, standing);
      }
    }
    continuity.fenceRecord.writeIfDue();
    if (reply.notices) notices.deliver(reply.notices);
    for (const i of reply.unsettled) this.#resume((calls[i] as Call).ticket.name);
  }

  /** A try takes `busy` as final, so it must not come from a primary that has been replaced. */
  #coverBusy(server: Server, { options }: Call, sentAt: number): Promise<void> | undefined {
    const { vouching } = this.#parts.continuity;
    const isNeeded = !options.queue && vouching.isNeeded(server.replicas);
    return isNeeded ? vouching.coverRead(server, sentAt) : undefined;
  }

  #whileWaiting(standing: Waiting): Waiting {
    return this.#parts.notices.want() ? standing : { ...standing, poll: true };
  }

  #sendAgain(call: Call, sentAt: number): void {
    call.firstSentAt ??= sentAt;
    this.#batcher.add(call);
  }

  /** The leave of a ticket that does not exist does nothing but settle the line further. */
  #resume(name: string): void {
    if (this.#resuming.has(name)) return;
    this.#resuming.add(name);
    // Not by `call`: its promise would clear the name too late for this reply to resume it again.
    const done = (): boolean => this.#resuming.delete(name);
    const ticket = { name, id: '~' };
    this.#batcher.add({
      kind: Kind.leave,
      ticket,
      options: {},
      resolve: done,
      reject: done,
      firstSentAt: undefined,
    });
  }
}

function settleAfter(
  condition: Promise<unknown> | false | undefined,
  call: Call,
  answer: Parameters<Call['resolve']>[0],
): void {
  if (condition) condition.then(() => call.resolve(answer), call.reject);
  else call.resolve(answer);
}
