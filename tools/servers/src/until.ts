import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until the condition holds. One that throws counts as not yet true. */
export async function until(condition: () => unknown, ms = 45_000): Promise<void> {
  const deadline = performance.now() + ms;
  let cause: unknown;
  while (performance.now() < deadline) {
    try {
      if (await condition()) return;
    } catch (error) {
      cause = error;
    }
    await sleep(15);
  }
  throw new Error(`Still not true after ${ms} ms: ${condition}`, { cause });
}
