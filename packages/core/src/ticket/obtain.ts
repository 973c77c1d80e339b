import type { Settings } from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import { requireFeature } from '../store/features.js';
import { Report } from '../telemetry/report.js';
import type { Acquisition } from './acquisition.js';
import type { Approach } from './attempt.js';
import type { Hold } from './hold.js';
import { Waiter } from './waiter.js';

/** Obtains one name. Cancelling gives up the place in line, and returns a grant that comes late. */
export function obtain(r: Runtime, name: string, a: Acquisition, how: 'try'): Promise<Hold | null>;
export function obtain(r: Runtime, name: string, a: Acquisition, how: Approach): Promise<Hold>;
export function obtain(
  runtime: Runtime,
  name: string,
  acquisition: Acquisition,
  approach: Approach,
): Promise<Hold | null> {
  return new Promise((resolve) => {
    new Waiter(runtime, name, acquisition, approach, resolve).start();
  });
}

/** A call that the store cannot serve is an attempt too, so its refusal is reported. */
export function requireFeatureFor(
  runtime: Runtime,
  feature: 'runOnce' | 'adopt',
  names: string | readonly string[],
  settings: Settings,
): void {
  try {
    requireFeature(runtime.store, feature);
  } catch (error) {
    new Report(runtime, names, settings).failed(error);
    throw error;
  }
}
