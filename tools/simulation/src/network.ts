import type { LockStore, Notice, Subscription, TicketRef } from '@lockline/core';
import type { Ledger } from './ledger.js';
import { throwAtTimes } from './mischief.js';
import type { Process, World } from './world.js';

/** Changed as a run goes on. Every message is delayed on its own, so they also overtake. */
export interface Weather {
  maxDelay: number;
  loss: number;
  repeats: number;
  /** For how many ms calls fail after a reply is lost. */
  outage: number;
  /** The chance that a method of the store throws. */
  throws: number;
  /** A store of the quorum that nobody can reach. */
  cutOff?: LockStore | undefined;
}

export interface Network {
  readonly world: World;
  readonly ledger: Ledger;
  readonly weather: Weather;
}

/** The store as one process sees it, at least `distance` ms away. */
export function overNetwork(
  { world, ledger, weather }: Network,
  process: Process,
  store: LockStore,
  distance: number,
): LockStore {
  const delay = (): number => distance + world.random() ** 3 * weather.maxDelay;
  const mayThrow = (): void => throwAtTimes(world, weather.throws);
  let failingUntil = 0;

  function send<T>(call: (repeated: boolean) => Promise<T>): Promise<T> {
    mayThrow();
    return new Promise((resolve, reject) => {
      if (process.crashed) return;
      mayThrow();
      const fail = (): void => {
        world.after(delay(), process, () => reject(new Error('connection lost')));
      };
      const lose = (): void => {
        if (world.chance(0.5)) fail();
      };
      const deliver = async (repeated: boolean): Promise<void> => {
        const reply = await call(repeated);
        if (world.chance(weather.repeats)) world.after(delay(), undefined, () => deliver(true));
        else if (world.chance(weather.loss)) {
          failingUntil = world.now + weather.outage;
          lose();
        } else world.after(delay(), process, () => resolve(reply));
      };
      if (world.now < failingUntil) fail();
      else if (weather.cutOff === store || world.chance(weather.loss)) lose();
      else world.after(delay(), undefined, () => deliver(false));
    });
  }

  function write<T>({ name }: TicketRef, call: (repeated: boolean) => Promise<T>): Promise<T> {
    return send(async (repeated) => {
      const reply = await call(repeated);
      ledger.record(store, name, await store.inspect(name));
      return reply;
    });
  }

  return {
    features: store.features,
    enter: (ticket, options) => write(ticket, () => store.enter(ticket, options)),
    renew: (ticket, options) => write(ticket, () => store.renew(ticket, options)),
    leave: (ticket, options) =>
      write(ticket, async (repeated) => {
        const left = await store.leave(ticket, options);
        return left === 'gone' && repeated ? 'unknown' : left;
      }),
    inspect: (name) => send(() => store.inspect(name)),
    listen(listener: (notice: Notice) => void): Subscription {
      mayThrow();
      const subscription = store.listen((notice) => {
        if (world.chance(weather.loss)) return;
        do world.after(delay(), process, () => listener(notice));
        while (world.chance(weather.repeats));
      });
      return {
        close(): void {
          subscription.close();
          mayThrow();
        },
      };
    },
    isPermanent(): boolean {
      mayThrow();
      return false;
    },
    isDown(): boolean {
      mayThrow();
      return world.now < failingUntil;
    },
    close: mayThrow,
  };
}
