import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Logger } from '@lockline/core';
import type { World } from './world.js';

/** Node reports a listener's throw as uncaught, whoever called the listener. */
export const LISTENER_ERROR = new Error('a listener threw');

/** Not all are errors, and the last two cannot be put in a template string. */
const THROWN: unknown[] = [
  new Error('thrown'),
  new RangeError('Maximum call stack size exceeded'),
  undefined,
  Symbol('thrown'),
  Object.create(null),
];
const CHANNELS = ['waiting', 'acquired', 'released', 'timed-out', 'lost'];

export function throwAtTimes(world: World, probability: number): void {
  if (probability > 0 && world.chance(probability)) throw world.pick(THROWN);
}

export function throwingLogger(world: World): Logger {
  const log = (): void => throwAtTimes(world, 0.3);
  return { info: log, warn: log };
}

export function throwingListener(): never {
  throw LISTENER_ERROR;
}

/** Until the returned function is called. */
export function throwOnEveryEvent(): () => void {
  for (const event of CHANNELS) subscribe(`lockline:${event}`, throwingListener);
  return () => {
    for (const event of CHANNELS) unsubscribe(`lockline:${event}`, throwingListener);
  };
}
