import { AsyncLocalStorage } from 'node:async_hooks';
import { type LockLostError, LockTimeoutError, quote } from '../api/errors.js';
import type { LockCallback } from '../api/lock.js';
import type { Settings } from '../api/options.js';
import { bounded } from '../runtime/abort.js';
import type { Runtime } from '../runtime/runtime.js';
import { Report } from '../telemetry/report.js';
import type { Hold } from '../ticket/hold.js';
import { Group } from './group.js';
import { obtainUnreported } from './several.js';
import { runHolding } from './with-lock.js';

/** One callback's use of one name. The calls nested in it take turns. */
interface Frame {
  readonly hold: Hold;
  /** Resolves when every turn asked for so far is over. */
  turns: Promise<unknown>;
}

/** One callback, linked to the callback in which its `withLock` was called. */
interface Scope {
  readonly locker: Reentry;
  /** By name. Gone once the callback has returned: a task that outlives it inherits nothing. */
  frames: ReadonlyMap<string, Frame> | undefined;
  outer: Scope | undefined;
}

const currentScope = new AsyncLocalStorage<Scope>();

/** `withLock` inside `withLock`, for one locker. */
export class Reentry {
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async withLock<T>(names: string[], settings: Settings, callback: LockCallback<T>): Promise<T> {
    const runtime = this.#runtime;
    const outer = withoutFinished(currentScope.getStore());
    const outerFrames = names.map((name) => this.#innermostFrame(outer, name));
    const inherited = outerFrames.filter((frame) => frame !== undefined);
    const missing = names.filter((_, i) => !outerFrames[i]);
    for (const { hold } of inherited) checkCovers(hold, settings);

    const report = new Report(runtime, names, settings);
    const onLoss = (loss: LockLostError): void => report.lost(loss);
    const { promise: turn, resolve: endTurn } = Promise.withResolvers<void>();
    try {
      const startedAt = runtime.now();
      if (inherited.length > 0) await this.#takeTurn(inherited, turn, settings);
      const spent = inherited.length > 0 ? Math.floor(runtime.now() - startedAt) : 0;
      const rest = { ...settings, wait: Math.max(settings.wait - spent, 0) };
      const owned = (
        missing.length > 0 ? await obtainUnreported(runtime, missing, rest, 'queue', report) : []
      ) as Hold[];
      const own: Frame[] = [...inherited.map((frame) => frame.hold), ...owned]
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .map((hold) => ({ hold, turns: NO_TURNS }));
      const frames = new Map(own.map((frame) => [frame.hold.name, frame]));
      const scope: Scope = { locker: this, frames, outer };

      const lock = new Group(
        runtime,
        own.map((frame) => frame.hold),
        owned,
      );
      // The use of the outer call's holds is one more part, which ends with this call.
      const reentered = inherited.length > 0;
      report.acquired(lock.fence, runtime.now(), owned.length + Number(reentered), reentered);
      for (const hold of owned) hold.reportEndTo(report);
      for (const { hold } of inherited) hold.watch(onLoss);
      if (lock.loss) onLoss(lock.loss);
      return await runHolding(lock, async () => {
        try {
          lock.assertHeld();
          return await currentScope.run(scope, callback, lock);
        } finally {
          scope.frames = undefined;
          // A nested call that nobody awaited still counts on this hold.
          await Promise.all(own.map((frame) => frame.turns));
        }
      });
    } catch (error) {
      report.failed(error);
      throw error;
    } finally {
      for (const { hold } of inherited) hold.unwatch(onLoss);
      if (inherited.length > 0) report.released(runtime.now());
      endTurn();
    }
  }

  #innermostFrame(innermost: Scope | undefined, name: string): Frame | undefined {
    for (let scope = innermost; scope; scope = scope.outer) {
      const frame = scope.locker === this ? scope.frames?.get(name) : undefined;
      // A lost hold is still inherited, so that the nested call fails instead of starting afresh.
      if (frame && (frame.hold.held || frame.hold.loss)) return frame;
    }
    return undefined;
  }

  async #takeTurn(frames: Frame[], turn: Promise<void>, settings: Settings): Promise<void> {
    const { hold } = frames[0] as Frame;
    const earlier = Promise.all(frames.map((frame) => frame.turns));
    for (const frame of frames) frame.turns = frame.turns.then(() => turn);
    // A closing locker lets work in hand finish, so only the end of the hold stops this wait.
    await bounded(earlier, settings.wait, () => TIMED_OUT, [settings.signal, hold.signal]).catch(
      (error) => {
        // Made here and not in the timer, so that its stack shows the caller.
        if (error !== TIMED_OUT) throw error;
        throw new LockTimeoutError(hold.name, settings.wait, hold.settings.owner);
      },
    );
  }
}

const NO_TURNS = Promise.resolve();
const TIMED_OUT = Symbol('timed out');

/** Unlinks the callbacks that have returned, or jobs that each start the next would form a chain. */
function withoutFinished(innermost: Scope | undefined): Scope | undefined {
  for (let scope = innermost; scope; scope = scope.outer) {
    while (scope.outer && !scope.outer.frames) scope.outer = scope.outer.outer;
  }
  return innermost?.frames ? innermost : innermost?.outer;
}

function checkCovers({ name, settings: held }: Hold, wanted: Settings): void {
  if (held.weight === held.limit || (wanted.limit >= held.limit && wanted.weight <= held.weight)) {
    return;
  }
  throw new TypeError(
    `Lock ${quote(name)} is shared with others here, and a nested call cannot upgrade it: ` +
      'it would wait for itself. Take the stronger lock in the outer call.',
  );
}
