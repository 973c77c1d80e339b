import { LockClosedError } from '../api/errors.js';
import type { LockCallback } from '../api/lock.js';
import type { TextLogger } from '../api/logger.js';
import type { Settings } from '../api/options.js';
import { onAbort } from '../runtime/abort.js';
import { CallbackScope } from '../runtime/callback-scope.js';
import type { Runtime } from '../runtime/runtime.js';
import { Acquisition } from '../ticket/acquisition.js';
import type { Hold } from '../ticket/hold.js';
import { obtain } from '../ticket/obtain.js';
import { Group } from './group.js';
import { refuseGenerator } from './with-lock.js';

/** Without a logger, nothing else would report a store that fails throughout an unbounded wait. */
const PROCESS_WARNING_LOGGER: TextLogger = {
  log(): void {},
  warn: (line: string): void => process.emitWarning(`Lockline: ${line}`),
};

/** Stands for election until the signal aborts, the locker closes or a term ends by itself. */
export async function lead(
  runtime: Runtime,
  name: string,
  settings: Settings,
  whileLeader: LockCallback<unknown>,
): Promise<void> {
  runtime.assertOpen(name);
  const stopped = (): boolean => runtime.isClosing || settings.signal?.aborted === true;
  while (!stopped()) {
    const acquisition = new Acquisition(runtime, settings);
    if (!runtime.logger && settings.wait === Infinity)
      acquisition.outageLogger = PROCESS_WARNING_LOGGER;
    let hold: Hold;
    try {
      hold = await obtain(runtime, name, acquisition, 'queue');
    } catch (error) {
      if (stopped()) return runtime.flushRelease(name);
      throw error;
    }
    if (stopped()) await hold.release();
    else if ((await serveTerm(runtime, hold, whileLeader)) === 'stepped down') return;
  }
}

/** A leader asked to stop keeps the lock until its callback returns, so terms never overlap. */
async function serveTerm(
  runtime: Runtime,
  hold: Hold,
  whileLeader: LockCallback<unknown>,
): Promise<'deposed' | 'stepped down'> {
  const lock = new Group(runtime, [hold]);
  const { signal } = hold.settings;
  const unlisten = [
    onAbort(runtime.closing, () => lock.abort(new LockClosedError(hold.name))),
    signal && onAbort(signal, () => lock.abort(signal.reason)),
  ];
  const scope = new CallbackScope(lock);
  lock.enterCallback();
  try {
    refuseGenerator(await scope.run(whileLeader));
  } catch (error) {
    // Once told to stop, throwing is how most callbacks do.
    if (!lock.signal.aborted) throw error;
  } finally {
    scope.end();
    for (const stop of unlisten) stop?.();
    lock.abort(lock.loss);
    await lock.release();
  }
  return hold.loss ? 'deposed' : 'stepped down';
}
