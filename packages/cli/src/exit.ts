import { LockLostError, LockTimeoutError } from '@lockline/core';
import { CommanderError } from 'commander';

/** From sysexits.h, so that they seldom clash with a command's own. */
export const Exit = { failed: 1, usage: 64, unavailable: 69, lost: 70, busy: 75 } as const;

/** Ends the program with one line on stderr. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message: string) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The first connection failed, so no lock was requested. */
export class ConnectFailure extends Failure {
  /** Whether a retry may succeed with the same options. */
  readonly isTransient: boolean;

  constructor(message: string, isTransient: boolean) {
    super(Exit.unavailable, message);
    this.isTransient = isTransient;
  }
}

export function getExitCode(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : Exit.usage;
  if (error instanceof Failure) return error.exitCode;
  if (error instanceof LockTimeoutError) return Exit.busy;
  if (error instanceof LockLostError) return Exit.lost;
  return error instanceof RangeError || error instanceof TypeError ? Exit.usage : Exit.unavailable;
}
