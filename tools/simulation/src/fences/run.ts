import type { Lock, Locker, LockStore } from '@lockline/core';
import * as today from '@lockline/core';
import { loadReleased } from '@lockline/released';
import { Ledger } from '../ledger.js';
import { overNetwork } from '../network.js';
import { type Outcome, Referee } from '../referee.js';
import type { Process, World } from '../world.js';
import { DURATION, planFaults } from './faults.js';

const released = loadReleased();
const NAMES = ['a', 'a', 'a', 'b'];

interface Grant {
  readonly name: string;
  readonly fence: number;
  readonly exclusive: boolean;
  readonly at: number;
}

/**
 * One run that looks only at a quorum's fences, on servers with wrong clocks. Some processes run
 * the released version, which always stores a fence on a majority in a round of its own.
 */
export async function simulateFences(world: World): Promise<Outcome> {
  const { servers, weather, forcesReleases, keepsTickets } = planFaults(world);
  const ledger = new Ledger(world, servers.length);
  const referee = new Referee(world, ledger);
  const shareReleased = world.pick([0, 0, 0.5, 0.5, 1]);
  const grants: Grant[] = [];
  const detached: string[] = [];

  /** Where holders can overlap, a grant is ordered only after those made before its call. */
  function judge({ name, fence }: Lock, askedAt: number, exclusive = true): void {
    const isEarlier = (other: Grant): boolean =>
      other.name === name && (exclusive || other.exclusive) && (keepsTickets || other.at < askedAt);
    const rises = grants.filter(isEarlier).every((other) => other.fence < fence);
    referee.expect(rises, "a quorum's fence fell", name);
    grants.push({ name, fence, exclusive, at: world.now });
  }

  async function step(locks: Locker, process: Process): Promise<unknown> {
    const name = world.pick(NAMES);
    const askedAt = world.now;
    const work = async (lock: Lock, exclusive?: boolean): Promise<void> => {
      judge(lock, askedAt, exclusive);
      process.crashed = world.chance(0.01);
      await world.sleep(world.pick([0, 0, 20, 150]), process);
    };
    const kinds: (() => Promise<unknown>)[] = [
      () => locks.withLock(name, work),
      () => locks.withLock(name, work),
      () => locks.withLock(name, { mode: 'shared' }, (lock) => work(lock, false)),
      () => locks.runOnce(name, { within: 50 }, work),
      async () => {
        const lock = await locks.acquire(name);
        judge(lock, askedAt);
        detached.push(lock.detach());
      },
    ];
    if (forcesReleases) kinds.push(() => locks.forceRelease(name));
    const heirloom = detached.pop();
    if (heirloom === undefined) return world.pick(kinds)();
    await using adopted = await locks.adopt(heirloom);
    await work(adopted);
  }

  async function act(process: Process): Promise<void> {
    const { createLocker, quorumStore } = world.chance(shareReleased) ? released : today;
    const view = (server: LockStore): LockStore =>
      overNetwork({ world, ledger, weather }, process, server, world.pick([1, 1, 1, 1.5, 10]));
    const options = { lease: 300, wait: 300, timeout: 100, retry: 20 };
    const locks = createLocker(quorumStore(servers.map(view)), options);
    while (world.now < DURATION) {
      await world.sleep(world.random() * 300, process);
      await step(locks, process).catch((error) =>
        referee.expect(`${error?.code}`.startsWith('LOCK_'), 'a strange error', error),
      );
    }
  }

  await world.run(
    () => {
      for (let i = 0; i < 3; i++) {
        const process: Process = { pausedUntil: 0, crashed: false };
        world.after(0, process, () => act(process));
      }
    },
    2 * DURATION,
    (error) => referee.expect(false, 'an error was not caught', error),
  );
  return { grants: grants.length, violations: referee.violations };
}
