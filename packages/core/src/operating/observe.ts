/*
 * An observer polls. To be told instead, every acquire and release would have to publish, whether
 * or not anyone listens, and an expiry, which runs no code, would still tell nobody.
 */
import { LockUnavailableError, StoreRefusal } from '../api/errors.js';
import { checkName } from '../api/names.js';
import { callSettings, checkKeys, duration, type Settings } from '../api/options.js';
import { bounded } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import type { HolderState } from '../store/state.js';

const INTERVAL = 250;

export interface ObserveOptions {
  /** Ends the observation, without an error. */
  signal?: AbortSignal;
  /** The ms between two looks. A holder that comes and goes between them is missed. Default 250. */
  interval?: number;
}

export function observe(
  runtime: Runtime,
  defaults: Settings,
  name: string,
  options: ObserveOptions,
): AsyncGenerator<HolderState[], void> {
  const returned = new AbortController();

  async function* changes(): AsyncGenerator<HolderState[], void> {
    checkKeys(options, ['signal', 'interval']);
    const { interval = INTERVAL, ...rest } = options;
    const pause = duration('interval', interval, 1);
    const { signal, timeout } = callSettings(defaults, rest);
    runtime.assertOpen(checkName(name));
    const endings = [signal, runtime.closing, returned.signal];
    const hasEnded = (): boolean => endings.some((ending) => ending?.aborted);
    let known: string | undefined;
    while (!hasEnded()) {
      const holders = await look(runtime, name, timeout, endings);
      const ids = holders && JSON.stringify(holders.map(({ id }) => id).sort());
      if (holders && ids !== known && !hasEnded()) {
        known = ids;
        yield holders;
      }
      await bounded(new Promise(() => {}), pause, () => {}, endings).catch(() => {});
    }
  }

  // A generator puts `return` off until its next yield, which on a quiet lock never comes.
  const generator = changes();
  const finish = generator.return.bind(generator);
  generator.return = (value) => {
    returned.abort();
    return finish(value);
  };
  return generator;
}

/** Undefined if the store could not say, this time. */
async function look(
  runtime: Runtime,
  name: string,
  timeout: number,
  endings: readonly (AbortSignal | undefined)[],
): Promise<HolderState[] | undefined> {
  runtime.callStarted();
  try {
    const silence = (): Error => runtime.health.silence(timeout);
    return (await bounded(runtime.store.inspect(name), timeout, silence, endings)).holders;
  } catch (error) {
    if (endings.some((ending) => ending?.aborted)) return undefined;
    if (error instanceof StoreRefusal) throw error;
    if (runtime.store.isPermanent(error)) throw new LockUnavailableError(name, error);
    return undefined;
  } finally {
    runtime.callEnded();
  }
}
