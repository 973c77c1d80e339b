import { setTimeout as sleep } from 'node:timers/promises';
import { ConnectFailure } from './exit.js';

const RETRY_INTERVAL = 250;

/** Calls `attempt` until it connects, or `wait` ms have passed. It gets the ms that remain. */
export async function retryConnection<T>(
  wait: number,
  attempt: (remainingWait: number) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + wait;
  const getRemainingWait = (): number => Math.max(Math.ceil(deadline - performance.now()), 0);
  for (let remainingWait = wait; ; remainingWait = getRemainingWait()) {
    try {
      return await attempt(remainingWait);
    } catch (error) {
      const isTransient = error instanceof ConnectFailure && error.isTransient;
      if (!isTransient || getRemainingWait() === 0) throw error;
    }
    await sleep(Math.min(RETRY_INTERVAL, getRemainingWait()));
  }
}
