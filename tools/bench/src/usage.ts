import { setTimeout as sleep } from 'node:timers/promises';

/** Needs `--expose-gc`. */
export function heapUsed(): number {
  (global.gc as () => void)();
  return process.memoryUsage().heapUsed;
}

/** In ms, over all of this process's threads. */
export function cpuSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Until the collector's and the compiler's threads have finished, or for 100 ms at most. */
export async function untilIdle(): Promise<void> {
  for (let looks = 0; looks < 50; looks++) {
    const start = process.cpuUsage();
    await sleep(2);
    if (cpuSince(start) < 0.7) return;
  }
}
