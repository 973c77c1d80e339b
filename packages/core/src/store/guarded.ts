import { StoreRefusal, warnOf } from '../api/errors.js';
import type {
  Entered,
  EnterOptions,
  Feature,
  LeaveOptions,
  Left,
  LineState,
  LockStore,
  LossCause,
  NamedLine,
  NamePattern,
  Notice,
  Renewed,
  RenewOptions,
  Subscription,
  Ticket,
  TicketRef,
} from './contract.js';
import { InvalidReplyError, validateReply } from './replies.js';

/** Node's codes for an invalid argument or address, which are permanent on every store. */
const CONFIGURATION_ERROR_CODES: ReadonlySet<unknown> = new Set([
  'ERR_INVALID_ARG_TYPE',
  'ERR_INVALID_ARG_VALUE',
  'ERR_INVALID_URL',
  'ERR_SOCKET_BAD_PORT',
]);

type LeaveListener = (name: string, reply: Promise<Left>) => void;

/**
 * A store as core calls it, with its optional members filled in. Core calls from timers and in the
 * middle of changes of state, so a store's throw becomes a rejection or a warning. So does an
 * invalid reply. That of `leave` needs no validation: any value but 'gone' counts as released.
 */
export class GuardedStore implements LockStore {
  readonly features: readonly Feature[];
  /** Whether `isDown` is worth asking. */
  readonly reportsOutages: boolean;
  readonly #store: LockStore;
  readonly #onLeave: LeaveListener | undefined;

  constructor(store: LockStore, onLeave?: LeaveListener) {
    this.#onLeave = onLeave;
    this.features = store.features ?? [];
    this.reportsOutages = store.isDown !== undefined;
    this.#store = store;
  }

  // These are written out, because a shared wrapper would cost every call a closure.
  enter(ticket: Ticket, options: EnterOptions): Promise<Entered> {
    try {
      return Promise.resolve(this.#store.enter(ticket, options)).then(validateStanding);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  renew(ticket: Ticket, options: RenewOptions): Promise<Renewed> {
    try {
      return Promise.resolve(this.#store.renew(ticket, options)).then(validateStanding);
    } catch (error) {
      return Promise.reject(error);
    }
  }

  leave(ticket: TicketRef, options: LeaveOptions): Promise<Left> {
    try {
      const reply = Promise.resolve(this.#store.leave(ticket, options));
      this.#onLeave?.(ticket.name, reply);
      return reply;
    } catch (error) {
      return Promise.reject(error);
    }
  }

  async inspect(name: string): Promise<LineState> {
    return validateReply('line', await this.#store.inspect(name));
  }

  async *list(pattern: NamePattern): AsyncGenerator<readonly NamedLine[], void> {
    if (!this.#store.list) {
      throw new StoreRefusal("This store cannot list its locks: it has no method 'list'");
    }
    for await (const page of this.#store.list(pattern)) yield validateReply('page', page);
  }

  async holdOff(name: string): Promise<number> {
    return validateReply('holdOff', (await this.#store.holdOff?.(name)) ?? 0);
  }

  /** If it fails, the locker goes on without notices: a renewal brings the same news, later. */
  listen(listener: (notice: Notice) => void): Subscription {
    // An invalid notice may stand for a valid one that was missed.
    const onNotice = (notice: Notice): void =>
      listener(orWarn('notice', () => validateReply('notice', notice)) ?? { type: 'recheck-all' });
    const subscription = orWarn('listen', () => this.#store.listen(onNotice));
    return { close: () => orWarn('subscription', () => subscription?.close()) };
  }

  isPermanent(error: unknown): boolean {
    if (error instanceof InvalidReplyError) return true;
    if (CONFIGURATION_ERROR_CODES.has(Object(error).code)) return true;
    return orWarn('isPermanent', () => this.#store.isPermanent?.(error)) ?? false;
  }

  isDown(): boolean {
    return orWarn('isDown', () => this.#store.isDown?.()) ?? false;
  }

  explainLoss(ms: number): LossCause | undefined {
    return orWarn('explainLoss', () => this.#store.explainLoss?.(ms));
  }

  close(): void {
    orWarn('close', () => this.#store.close?.());
  }
}

function validateStanding<T>(reply: T): T {
  return validateReply('standing', reply);
}

function orWarn<T>(member: string, call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    warnOf(`the store's ${member}`, error);
    return undefined;
  }
}
