import {
  type Lock,
  LockError,
  type Locker,
  type LockOptions,
  LockTimeoutError,
  type Names,
} from '@lockline/core';
import { throwingListener } from './mischief.js';
import type { Referee } from './referee.js';
import type { Process, World } from './world.js';

export const NAMES = ['a', 'b', 'c'];
export const JOB = 'job';
const CANCELLED = new Error('cancelled');

export interface Stage {
  readonly world: World;
  readonly referee: Referee;
  readonly actors: Actor[];
  readonly quorum: boolean;
  /** Messages are only delayed or repeated, and no process stops: no lock may be lost or stray. */
  readonly gentle: boolean;
  /** Loggers and listeners throw. */
  readonly mischief: boolean;
  /** Until when each name is kept by a `runOnce` that succeeded. */
  readonly keptUntil: Map<string, number>;
  calls: number;
  /** A detached lock found no heir, so it has to expire. */
  orphaned: boolean;
}

/** One process, which does things with locks at random. */
export class Actor implements Process {
  pausedUntil = 0;
  crashed = false;
  /** Steps under way. */
  busy = 0;
  restarts = 0;
  locks: Locker;
  readonly #stage: Stage;
  readonly #world: World;
  readonly #newLocker: (actor: Actor) => Locker;

  constructor(stage: Stage, newLocker: (actor: Actor) => Locker) {
    this.#stage = stage;
    this.#world = stage.world;
    this.#newLocker = newLocker;
    this.locks = newLocker(this);
  }

  async act(steps: number): Promise<void> {
    const kinds: (() => Promise<unknown>)[] = [
      this.#hold,
      this.#hold,
      this.#hold,
      this.#try,
      this.#reenter,
      () => this.runOnce(JOB, 700),
      this.#lead,
      this.#handOver,
    ];
    this.busy++;
    for (let i = 0; i < steps; i++) {
      await this.pause(200);
      await this.step(() => this.#world.pick(kinds).call(this));
    }
    this.busy--;
  }

  /** Closes the locker under whatever is running, and goes on with a new one. */
  restart(): Promise<void> {
    const old = this.locks;
    this.locks = this.#newLocker(this);
    this.restarts++;
    return this.step(() => old.close({ grace: this.#world.pick([0, 0, 300]) }));
  }

  async runOnce(name: string, within: number): Promise<boolean> {
    const { referee, keptUntil } = this.#stage;
    const options = this.#labelled({});
    const askedAt = this.#world.now;
    const { ran } = await this.locks.runOnce(name, { within, ...options }, (lock) => {
      const kept = this.#world.now < (keptUntil.get(name) ?? 0);
      referee.expect(!kept, 'a job ran twice in its window', name);
      return this.work(lock, options);
    });
    // The store counts the window from its grant, in whole ms.
    if (ran) keptUntil.set(name, askedAt + within - 1);
    else referee.refused(name, options, askedAt);
    return ran;
  }

  async step(action: () => Promise<unknown>): Promise<void> {
    const { referee, gentle } = this.#stage;
    const { locks } = this;
    this.busy++;
    try {
      await action();
    } catch (error) {
      const lost = error instanceof LockError && error.code === 'LOCK_LOST';
      referee.expect(error === CANCELLED || error instanceof LockError, 'a strange error', error);
      referee.expect(!(gentle && lost && locks === this.locks), 'a false loss', error);
    }
    this.busy--;
  }

  pause(most: number): Promise<void> {
    return this.#world.sleep(this.#world.random() * most, this);
  }

  #cancelledSoon(): AbortSignal {
    const controller = new AbortController();
    this.#world.after(this.#world.random() ** 2 * 800, this, () => controller.abort(CANCELLED));
    return controller.signal;
  }

  #names(): Names {
    const world = this.#world;
    return world.chance(0.7)
      ? world.pick(NAMES)
      : [world.pick(NAMES), world.pick(NAMES), world.pick(NAMES)];
  }

  /** The label tells the referee whose tickets are whose. */
  #labelled(options: LockOptions): LockOptions {
    return { ...options, label: `call ${++this.#stage.calls}` };
  }

  #terms(): LockOptions {
    const world = this.#world;
    const { gentle, quorum } = this.#stage;
    const semaphores = quorum ? [] : [{ limit: 2 }, { limit: 3, weight: 2 }];
    const leases = [{ lease: 300 }, { lease: 900 }, { lease: 600, renew: false }, { maxHold: 200 }];
    return this.#labelled({
      ...world.pick<LockOptions>([{}, {}, { mode: 'shared' }, ...semaphores]),
      ...world.pick<LockOptions>([{}, { lease: 15_000 }, ...(gentle ? [] : leases)]),
    });
  }

  patience(): LockOptions {
    const world = this.#world;
    if (world.chance(0.25)) return { signal: this.#cancelledSoon() };
    return world.chance(0.25) ? { wait: world.random() * 600 } : {};
  }

  /** Passes on the call's ending, and has the referee judge a timeout. */
  async #waiting<T>(names: Names, options: LockOptions, call: Promise<T>): Promise<T> {
    const askedAt = this.#world.now;
    try {
      return await call;
    } catch (error) {
      if (error instanceof LockTimeoutError) this.#stage.referee.refused(names, options, askedAt);
      throw error;
    }
  }

  /** `close()` takes a bare lock at once, but leaves a callback its lock until it returns. */
  async work(
    lock: Lock,
    options: LockOptions,
    form: 'callback' | 'bare' = 'callback',
  ): Promise<void> {
    const { referee, gentle, mischief } = this.#stage;
    const done = referee.granted(lock, this, options, gentle && form === 'callback');
    if (mischief) lock.signal.addEventListener('abort', throwingListener);
    await this.pause(this.#world.pick([5, 100, 700]));
    done();
    if (this.#world.chance(0.1)) await lock.extend(500);
  }

  async #hold(): Promise<void> {
    const names = this.#names();
    const options = { ...this.#terms(), ...this.patience() };
    const call = this.locks.withLock(names, options, (lock) => this.work(lock, options));
    await this.#waiting(names, options, call);
  }

  async #try(): Promise<void> {
    const names = this.#names();
    const options = this.#terms();
    const askedAt = this.#world.now;
    await using lock = await this.locks.tryAcquire(names, options);
    if (lock) await this.work(lock, options, 'bare');
    else this.#stage.referee.refused(names, options, askedAt);
  }

  async #reenter(): Promise<void> {
    const { locks } = this;
    const name = this.#world.pick(NAMES);
    const options = this.#labelled({ reentrant: true, ...this.patience() });
    let inside = 0;
    const branch = (): Promise<void> =>
      locks.withLock(name, options, async () => {
        this.#stage.referee.expect(++inside === 1, 'two nested branches ran at once');
        await this.pause(50);
        inside--;
      });
    await locks.withLock(name, options, async (lock) => {
      const parts = [this.work(lock, options), branch(), branch()];
      await Promise.allSettled(parts);
      await Promise.all(parts);
    });
  }

  async #lead(): Promise<void> {
    const { referee, gentle } = this.#stage;
    const options = this.#labelled({ signal: this.#cancelledSoon(), lease: gentle ? 10_000 : 300 });
    await this.locks.lead(this.#world.pick(NAMES), options, async (lock) => {
      const done = referee.granted(lock, this, options, gentle);
      if (!lock.signal.aborted) {
        await new Promise((resolve) => lock.signal.addEventListener('abort', resolve));
      }
      await this.pause(100);
      done();
    });
  }

  async #handOver(): Promise<void> {
    const stage = this.#stage;
    const { referee, actors, gentle, quorum } = stage;
    const names = this.#names();
    const options = this.#labelled(this.patience());
    const lock = await this.#waiting(names, options, this.locks.acquire(names, options));
    referee.granted(lock, this, options);
    const detached = lock.detach();
    let adoptions = 0;
    let ended = 0;
    // Two adopters can split a quorum, and then neither holds.
    let certain = gentle && !quorum;
    const inherit = async (heir: Actor): Promise<void> => {
      await heir.pause(50);
      const { locks } = heir;
      const terms = this.#labelled({});
      await using adopted = await locks.adopt(detached, terms).catch(() => undefined);
      if (adopted) referee.expect(++adoptions === 1, 'a lock was adopted twice');
      certain &&= locks === heir.locks;
      if (++ended === 2 && adoptions === 0) {
        referee.expect(!certain, 'nobody could adopt a lock');
        stage.orphaned = true;
      }
      if (adopted) await heir.work(adopted, terms, 'bare');
    };
    for (const heir of [this.#world.pick(actors), this.#world.pick(actors)]) {
      void heir.step(() => inherit(heir));
    }
  }
}
