/*
 * Several names, all or none. A caller only ever waits for a name that sorts after all that it
 * holds, so no two callers can wait for each other.
 */

import type { Settings } from '../api/options.js';
import { bounded, sleep } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import { Report } from '../telemetry/report.js';
import { Acquisition } from '../ticket/acquisition.js';
import type { Hold } from '../ticket/hold.js';
import { obtain } from '../ticket/obtain.js';

const LONGEST_PAUSE = 250;

/** Obtains the sorted names, or null if `approach` is 'try' and one is busy. Failure keeps none. */
export async function obtainAll(
  runtime: Runtime,
  names: readonly string[],
  settings: Settings,
  approach: 'queue' | 'try',
): Promise<Hold[] | null> {
  const report = new Report(runtime, names, settings);
  try {
    const outcome = await obtainUnreported(runtime, names, settings, approach, report);
    if (Array.isArray(outcome)) return reportGrant(report, outcome, runtime.now());
    report.busy(outcome.blocker);
    return null;
  } catch (error) {
    report.failed(error);
    throw error;
  }
}

export function reportGrant(report: Report, holds: Hold[], now: number): Hold[] {
  report.acquired((holds[0] as Hold).fence, now, holds.length);
  for (const hold of holds) hold.reportEndTo(report);
  return holds;
}

/** As `obtainAll`, but of the attempt's events it reports only `waiting`. */
export async function obtainUnreported(
  runtime: Runtime,
  names: readonly string[],
  settings: Settings,
  approach: 'queue' | 'try',
  report: Report,
): Promise<Hold[] | Pick<Acquisition, 'blocker'>> {
  const first = names[0] as string;
  if (names.length === 1) {
    const acquisition = new Acquisition(runtime, settings, report);
    const hold = await obtain(runtime, first, acquisition, approach);
    return hold ? [hold] : acquisition;
  }
  // The first names are kept up for as long as the others take.
  const acquisition = new Acquisition(
    runtime,
    { ...settings, renew: true, maxHold: Infinity },
    report,
  );
  for (;;) {
    const holds: Hold[] = [];
    try {
      await gather(runtime, names, acquisition, approach, holds);
      if (holds.length < names.length) {
        await releaseAll(holds);
        return acquisition;
      }
      if (acquisition.contended) await recheck(runtime, holds, acquisition);
      settings.signal?.throwIfAborted();
      runtime.assertOpen(first);
      const now = runtime.now();
      const lost = holds.find((hold) => !hold.isHeldAt(now));
      if (!lost) return tieTogether(holds, settings, now);
      if (settings.wait === 0) throw lost.loss;
      if (now >= acquisition.endsAt) {
        throw acquisition.errorAtEnd(lost.name, acquisition.contended ? undefined : lost.loss, 0);
      }
    } catch (error) {
      void releaseAll(holds);
      throw error;
    }
    void releaseAll(holds);
  }
}

/**
 * Tries many names at once, keeps those before the first busy one, and waits for that one. It adds
 * to `holds`, and stops short if a try finds a name busy.
 */
async function gather(
  runtime: Runtime,
  names: readonly string[],
  acquisition: Acquisition,
  approach: 'queue' | 'try',
  holds: Hold[],
): Promise<void> {
  const oneAttempt = acquisition.settings.wait === 0;
  // Two callers who will not wait could each win some names, and both give up. So the first name
  // decides between them, before either touches the rest.
  if (oneAttempt) {
    const first = await obtain(runtime, names[0] as string, acquisition, approach);
    if (!first) return;
    holds.push(first);
  }
  let span = names.length;
  while (holds.length < names.length) {
    const next = names.slice(holds.length, holds.length + span);
    const triedAt = runtime.now();
    const got = await allOrNone(next.map((name) => obtain(runtime, name, acquisition, 'try')));
    const busyAt = got.indexOf(null);
    holds.push(...(got.slice(0, busyAt < 0 ? undefined : busyAt) as Hold[]));
    // The span starts small again after a busy name, or n busy names would cost n² tries.
    span = busyAt < 0 ? span * 2 : 1;
    if (busyAt < 0) continue;
    const surplus = releaseAll(got.slice(busyAt));
    if (oneAttempt) {
      // A caller with another first name may have this one only as its own surplus. It gets a few
      // round trips to give it back. No time has passed under fake timers, where a sleep would hang.
      await surplus;
      const roundTrips = runtime.now() - triedAt;
      if (roundTrips > 0) await sleep(Math.min(2 * roundTrips, LONGEST_PAUSE));
    }
    const hold = await obtain(runtime, next[busyAt] as string, acquisition, approach);
    if (!hold) return;
    holds.push(hold);
  }
}

/** Finds a name lost during the wait, and starts every lease afresh. */
async function recheck(
  runtime: Runtime,
  holds: readonly Hold[],
  { settings, endsAt }: Acquisition,
): Promise<void> {
  const renewals = Promise.allSettled(holds.map((hold) => hold.extend()));
  const signals = [settings.signal, runtime.closing];
  // Without an answer in time, each hold's own deadline decides.
  await bounded(renewals, endsAt - runtime.now(), () => undefined, signals).catch(() => {});
}

/**
 * Makes the holds one lock, granted now. Once one name is lost the others are no longer renewed:
 * they end by release, by their lease or at `maxHold`.
 */
export function tieTogether(holds: Hold[], settings: Settings, now: number): Hold[] {
  let renewing = holds;
  const stopRenewing = (): void => {
    for (const hold of renewing) hold.lease.stopRenewing();
    renewing = [];
  };
  for (const hold of holds) {
    hold.lease.restart(settings, now);
    hold.tieTo(stopRenewing);
  }
  if (holds.some((hold) => hold.loss)) stopRenewing();
  return holds;
}

/** Like `Promise.all`, but on a failure it releases the holds that did come. */
export async function allOrNone<T extends Hold | null>(attempts: Promise<T>[]): Promise<T[]> {
  try {
    return await Promise.all(attempts);
  } catch (error) {
    for (const attempt of attempts) attempt.then((hold) => hold?.release()).catch(() => {});
    throw error;
  }
}

function releaseAll(holds: readonly (Hold | null)[]): Promise<unknown> {
  return Promise.all(holds.map((hold) => hold?.release()));
}
