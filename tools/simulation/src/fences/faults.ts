import type { Weather } from '../network.js';
import type { World } from '../world.js';
import { Server } from './server.js';

export const DURATION = 4_000;
const HOUR = 3_600_000;

/** The servers of one run, and what befalls them. */
export interface Faults {
  readonly servers: Server[];
  readonly weather: Weather;
  readonly forcesReleases: boolean;
  /** No ticket goes before its lease ends, so holders never overlap. */
  readonly keepsTickets: boolean;
}

/**
 * Any mix under which a fence must rise. That leaves out one: a server that loses its data, when a
 * lost message may have left the fence on a bare majority.
 */
export function planFaults(world: World): Faults {
  const restarts = world.pick(['none', 'none', 'a minority', 'a minority', 'all'] as const);
  // When all lose their data only the clocks are left, which must agree to within the hold-off.
  const spread = world.pick(restarts === 'all' ? [0, 5, 100] : [0, 5, 100, HOUR]);
  const steps = restarts !== 'all' && world.chance(0.4);
  const forcesReleases = world.chance(0.4);
  const servers = Array.from(
    { length: world.pick([3, 3, 3, 3, 4, 5]) },
    () => new Server(world, Math.round(world.random() * spread)),
  );
  const weather: Weather = {
    maxDelay: world.pick([0, 2, 40]),
    loss: restarts === 'none' ? world.pick([0, 0.03, 0.2]) : 0,
    repeats: world.pick([0, 0, 0.1]),
    outage: 0,
    throws: 0,
  };
  const sometime = (times: number, action: () => void): void => {
    for (let i = 0; i < times; i++) world.after(world.random() * DURATION, undefined, action);
  };

  if (steps) {
    sometime(6, () => {
      world.pick(servers).skew += world.pick([-1, 1]) * world.pick([5, 1_000, HOUR]);
    });
  }
  if (restarts === 'none') {
    sometime(world.pick([0, 8]), () => {
      weather.cutOff = world.pick([...servers, undefined]);
    });
  } else {
    const losers = restarts === 'all' ? servers : servers.slice(0, (servers.length - 1) >> 1);
    sometime(2, () => {
      for (const server of losers) server.restartEmpty();
    });
  }
  return {
    servers,
    weather,
    forcesReleases,
    keepsTickets: !steps && !forcesReleases && restarts === 'none',
  };
}
