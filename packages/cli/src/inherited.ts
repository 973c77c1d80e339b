/*
 * Process state that bin/lockline.js records before it starts Node. Node resets ignored signals at
 * startup, so only a shell can see them. That shell may drop variables whose names are not
 * identifiers, such as `app.name`, so it passes those on too.
 */
import { constants } from 'node:os';

const { LOCKLINE_IGNORED_SIGNALS = '', LOCKLINE_EXTRA_ENV = '', ...shellEnvironment } = process.env;
const ignoredMask = BigInt(`0x${/[\da-f]+$/.exec(LOCKLINE_IGNORED_SIGNALS)?.[0] ?? 0}`);

/** Signal numbers, without 32 and 33, which libc reserves. */
export const ignoredSignals: number[] = Array.from({ length: 64 }, (_, index) => index + 1).filter(
  (signal) => (ignoredMask >> BigInt(signal - 1)) & 1n && signal !== 32 && signal !== 33,
);

export function isIgnored(signal: NodeJS.Signals): boolean {
  return ignoredSignals.includes(constants.signals[signal]);
}

/** The `NAME=value` entries that a shell may drop. */
export const extraVariables: string[] = Buffer.from(LOCKLINE_EXTRA_ENV, 'base64')
  .toString()
  .split('\0')
  .filter((entry) => entry.includes('='));

export const inheritedEnvironment: NodeJS.ProcessEnv = {
  ...shellEnvironment,
  ...Object.fromEntries(extraVariables.map((entry) => entry.split(/=(.*)/s))),
};
