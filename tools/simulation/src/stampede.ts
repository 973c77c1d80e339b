import type { Lock } from '@lockline/core';
import { type Actor, NAMES, type Stage } from './actor.js';

const FAILED = new Error('the computation failed');

/** What one computation made. */
interface Value {
  readonly begunAt: number;
  /** Until when the cache had it, if it ever did. */
  cachedUntil: number;
}

/** Many callers of `singleFlight` miss one key, whose value may be dropped meanwhile. */
export async function stampede(stage: Stage): Promise<void> {
  const { world, referee, actors, gentle } = stage;
  // On a name that others lock too, a flight also meets readers and holders who store nothing.
  const name = world.pick([...NAMES, 'price', 'price', 'price']);
  const stores = world.chance(0.7);
  const failures = world.pick([0, 0, 0.5]);
  const spread = world.pick([0, 30, 600]);
  let cached: Value | undefined;

  function setCached(value: Value | undefined): void {
    if (cached) cached.cachedUntil = world.now;
    if (value) value.cachedUntil = Infinity;
    cached = value;
  }

  async function call(actor: Actor): Promise<void> {
    const calledAt = world.now;
    // The callers in a process share a ticket, which has the label of any one of them.
    const options = { label: `flight ${actors.indexOf(actor)}`, lease: gentle ? 10_000 : 900 };
    let computed = false;
    const read = async (): Promise<Value | undefined> => {
      await actor.pause(3);
      const found = cached;
      await actor.pause(3);
      return found;
    };
    const compute = async (lock: Lock): Promise<Value> => {
      referee.expect(!computed, 'a caller computed twice');
      referee.expect(!(gentle && cached), 'a value in the cache was computed again');
      computed = true;
      const value = { begunAt: world.now, cachedUntil: -Infinity };
      await actor.work(lock, options);
      if (world.chance(failures)) throw FAILED;
      if (stores) setCached(value);
      await actor.pause(20);
      return value;
    };
    try {
      const flight = { read, ...options, ...actor.patience() };
      const { begunAt, cachedUntil } = await actor.locks.singleFlight(name, flight, compute);
      referee.expect(Math.max(begunAt, cachedUntil) >= calledAt, 'a caller got a stale value');
    } catch (error) {
      if (error !== FAILED) throw error;
      referee.expect(computed, "a caller got another's error");
    }
  }

  for (const actor of [...actors, ...actors, ...actors]) {
    world.after(world.random() * spread, actor, () => actor.step(() => call(actor)));
  }
  for (let i = 0; i < 3; i++) {
    await world.sleep(world.random() * (spread / 3));
    setCached(undefined);
  }
}
