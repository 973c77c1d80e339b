import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Server, unpackDebian, until } from '@lockline/servers';

/** The environment in which a process sees another wall clock, by libfaketime. */
export function fakeClock(settings: Record<string, string>): Record<string, string> {
  const library =
    process.env.LOCKLINE_FAKETIME ??
    join(unpackDebian('faketime', ['libfaketime']).libraries, 'faketime/libfaketimeMT.so.1');
  // libc's malloc comes first, because Redis's jemalloc and libfaketime deadlock as they start.
  return { LD_PRELOAD: `${library} libc.so.6`, FAKETIME_DONT_FAKE_MONOTONIC: '1', ...settings };
}

export interface ServerClock {
  /** For the servers that are to follow this clock. */
  readonly env: Record<string, string>;
  /** Sets the clock this far from the true time, and waits until the servers show it. */
  step(seconds: number, servers: Server[]): Promise<void>;
}

export function serverClock(folder: string, startAt = 0): ServerClock {
  const file = join(folder, 'offset');
  const set = (seconds: number): void => {
    // In one step, as a server may read the file at any moment.
    writeFileSync(`${file}.new`, seconds < 0 ? `${seconds}` : `+${seconds}`);
    renameSync(`${file}.new`, file);
  };
  set(startAt);
  return {
    env: fakeClock({ FAKETIME_TIMESTAMP_FILE: file, FAKETIME_CACHE_DURATION: '1' }),
    async step(seconds: number, servers: Server[]): Promise<void> {
      set(seconds);
      for (const server of servers) {
        await until(async () => {
          const [shown] = await server.call<string[]>('TIME');
          return Math.abs(Number(shown) - Date.now() / 1000 - seconds) < 10;
        });
      }
    },
  };
}
