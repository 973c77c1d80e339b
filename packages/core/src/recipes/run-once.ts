import type { LockCallback } from '../api/lock.js';
import { checkName } from '../api/names.js';
import {
  COMMON_OPTIONS,
  type CommonOptions,
  callSettings,
  checkKeys,
  duration,
  type Settings,
} from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import { Acquisition } from '../ticket/acquisition.js';
import { obtain, requireFeatureFor } from '../ticket/obtain.js';
import { checkCallback, refuseGenerator, runHolding } from './with-lock.js';

const LONGEST_WINDOW = 366 * 24 * 3_600_000;

export interface RunOnceOptions extends CommonOptions {
  /** After a run that succeeds, no other starts until this many ms after that one began. */
  within: number;
}

export type RunOnceResult<T> = { readonly ran: true; readonly value: T } | { readonly ran: false };

export async function runOnce<T>(
  runtime: Runtime,
  defaults: Settings,
  name: string,
  options: RunOnceOptions,
  job: LockCallback<T>,
): Promise<RunOnceResult<T>> {
  checkName(name);
  checkKeys(options, ['within', ...COMMON_OPTIONS]);
  checkCallback(job);
  const { within, ...rest } = options;
  const keepFor = duration('within', within, 1, LONGEST_WINDOW);
  const settings = callSettings(defaults, rest);
  requireFeatureFor(runtime, 'runOnce', name, settings);
  // It waits out an outage but never a holder, and not for so long that the tick is over.
  const patience = Math.min(settings.wait, Math.max(keepFor, settings.timeout));
  const acquisition = new Acquisition(runtime, { ...settings, wait: patience });
  const hold = await obtain(runtime, name, acquisition, 'try');
  if (!hold) return { ran: false };
  const value = await runHolding(hold, async () => {
    const result = refuseGenerator(await job(hold));
    // A job that was told to stop may have returned early, so its run must not count as done.
    if (hold.held) await hold.leave({ keepFor });
    return result;
  });
  return { ran: true, value };
}
