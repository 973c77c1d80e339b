import { checkName } from '../api/names.js';
import { checkKeys, mistyped, type Settings } from '../api/options.js';
import type { Runtime } from '../runtime/runtime.js';
import type { HolderState, LineState, NamedLine } from '../store/state.js';
import { list } from './list.js';
import { type ObserveOptions, observe } from './observe.js';

export type { ObserveOptions };

export interface Inspection extends LineState {
  /** Ms left of the pause after a restart or failover, in which nobody is admitted. */
  readonly holdOff?: number;
}

export interface ForceReleaseOptions {
  /** Only the holder with this id, or those with these, as `inspect` gives them. */
  id?: string | readonly string[];
}

/** What a locker can do with locks that it does not hold. */
export interface Operations {
  inspect(name: string): Promise<Inspection>;
  /**
   * The locks that have holders or waiters, each once and in no order. In the pattern, `*` stands for
   * any run of characters and `?` for any one.
   */
  list(pattern?: string): AsyncGenerator<NamedLine, void>;
  /** The holders now, then whenever they are found changed. It ends on `signal` and on `close()`. */
  observe(name: string, options?: ObserveOptions): AsyncGenerator<HolderState[], void>;
  /** Removes the present holders and says how many there were. They may still be working. */
  forceRelease(name: string, options?: ForceReleaseOptions): Promise<number>;
}

export function operations(runtime: Runtime, defaults: Settings): Operations {
  const { store } = runtime;
  const { timeout } = defaults;

  return {
    async inspect(name: string): Promise<Inspection> {
      runtime.assertOpen(checkName(name));
      const [line, holdOff] = await runtime.ask(name, timeout, () =>
        Promise.all([store.inspect(name), store.holdOff(name)]),
      );
      return holdOff > 0 ? { ...line, holdOff } : line;
    },

    list: (pattern = '*') => list(runtime, timeout, pattern),

    observe: (name, options = {}) => observe(runtime, defaults, name, options),

    async forceRelease(name: string, options: ForceReleaseOptions = {}): Promise<number> {
      runtime.assertOpen(checkName(name));
      const chosen = chosenIds(options);
      const { holders } = await runtime.ask(name, timeout, () => store.inspect(name));
      const ids = holders.map(({ id }) => id).filter((id) => chosen?.has(id) ?? true);
      const results = await runtime.ask(name, timeout, () =>
        Promise.all(ids.map((id) => store.leave({ name, id }, { notify: true }))),
      );
      return results.filter((left) => left !== 'gone').length;
    },
  };
}

/** Undefined for all holders. `{ id: undefined }` is refused: it is a search that found nobody. */
function chosenIds(options: ForceReleaseOptions): Set<unknown> | undefined {
  checkKeys(options, ['id']);
  if (!('id' in options)) return undefined;
  const ids = [options.id].flat();
  if (ids.every((id) => typeof id === 'string')) return new Set(ids);
  throw mistyped('id', "a holder's id, or an array of them", options.id);
}
