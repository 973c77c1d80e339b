import { subscribe } from 'node:diagnostics_channel';
import { constants } from 'node:os';
import { basename } from 'node:path';
import type { Blocker, Lock, LockEvents } from '@lockline/core';
import { type ChildOptions, runChild, TERMINATION_SIGNALS } from './child.js';
import { type ExitStatus, getSignalStatus } from './command-process.js';
import type { Connection } from './connection.js';
import { isIgnored } from './inherited.js';
import { describeOwner, warn } from './text.js';

export interface RunOptions extends ChildOptions {
  wait?: number;
  lease?: number;
  shared?: boolean;
  limit?: number;
  once?: number;
  label?: string;
}

/** Thrown, so that a failed run does not count for `--once`. */
class CommandExitError extends Error {
  readonly status: ExitStatus;

  constructor(status: ExitStatus) {
    super();
    this.status = status;
  }
}

export async function run(
  { locks }: Connection,
  name: string,
  command: string[],
  options: RunOptions,
): Promise<number> {
  const { wait, lease, shared, limit, once } = options;
  const interrupted = new AbortController();
  for (const signal of TERMINATION_SIGNALS.filter((signal) => !isIgnored(signal)))
    process.on(signal, () =>
      interrupted.abort(new CommandExitError(getSignalStatus(constants.signals[signal]))),
    );
  subscribe('lockline:guard-off', (event) => {
    const { guard, reason } = event as LockEvents['guard-off'];
    warn(`the ${guard} guard is off: ${reason}`);
  });
  if (process.stderr.isTTY) {
    subscribe('lockline:waiting', (event) =>
      warn(`waiting for ${describeBlocker((event as LockEvents['waiting']).blocker)}`),
    );
  }
  // Only the program's name: its arguments may hold secrets.
  const label = options.label ?? basename(command[0] ?? '');
  const common = { wait, lease, label, signal: interrupted.signal };

  const job = async (lock: Lock): Promise<void> => {
    const status = await runChild(command, lock, interrupted.signal, options);
    if (status.code !== 0) throw new CommandExitError(status);
  };
  try {
    if (once === undefined)
      await locks.withLock(name, { ...common, limit, mode: shared ? 'shared' : undefined }, job);
    else if (
      !(await locks.runOnce(name, { ...common, within: once }, job)).ran &&
      process.stderr.isTTY
    ) {
      warn('skipped: it is running, or has just run');
    }
    return 0;
  } catch (error) {
    if (!(error instanceof CommandExitError)) throw error;
    if (error.status.signal === constants.signals.SIGINT) process.once('exit', raiseSigint);
    return error.status.code;
  }
}

/** A shell aborts its script on Ctrl-C only if its child was killed by SIGINT: 130 is not enough. */
function raiseSigint(): void {
  process.removeAllListeners('SIGINT').kill(process.pid, 'SIGINT');
}

function describeBlocker(blocker: Blocker | undefined): string {
  if (blocker === 'hold-off') return 'the hold-off after a restart or failover';
  if (blocker === 'foreign' || blocker === undefined) return 'a foreign holder';
  return describeOwner(blocker) + (blocker.label ? ` (${blocker.label})` : '');
}
