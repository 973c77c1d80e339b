import type { Lock } from '../api/lock.js';
import {
  COMMON_OPTIONS,
  type CommonOptions,
  callSettings,
  checkKeys,
  type Settings,
} from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import type { TicketRef } from '../store/contract.js';
import { Report } from '../telemetry/report.js';
import { Acquisition } from '../ticket/acquisition.js';
import { decodeDetached } from '../ticket/detached.js';
import type { Hold } from '../ticket/hold.js';
import { obtain, requireFeatureFor } from '../ticket/obtain.js';
import { Group } from './group.js';
import { allOrNone, reportGrant, tieTogether } from './several.js';

export async function adopt(
  runtime: Runtime,
  defaults: Settings,
  detached: string,
  options: CommonOptions = {},
): Promise<Lock> {
  const { tickets, lease, weight, limit } = decodeDetached(detached);
  checkKeys(options, COMMON_OPTIONS);
  const settings = callSettings(defaults, {
    ...options,
    lease: options.lease ?? lease,
    weight,
    limit,
  });
  const names = tickets.map(({ name }) => name);
  requireFeatureFor(runtime, 'adopt', names, settings);
  const report = new Report(runtime, names, settings);
  const acquisition = new Acquisition(runtime, settings, report);
  const replace = ({ name, id }: TicketRef): Promise<Hold> =>
    obtain(runtime, name, acquisition, { from: id });

  try {
    // The first name decides between two adopters, who could otherwise each win some of the names.
    const first = await replace(tickets[0] as TicketRef);
    const holds = await allOrNone([Promise.resolve(first), ...tickets.slice(1).map(replace)]);
    const lock =
      holds.length === 1 ? first : new Group(runtime, tieTogether(holds, settings, runtime.now()));
    reportGrant(report, holds, runtime.now());
    return lock;
  } catch (error) {
    report.failed(error);
    throw error;
  }
}
