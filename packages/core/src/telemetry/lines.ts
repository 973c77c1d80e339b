/* What a logger is told of an attempt's events. */
import { describeBlocker, LockError, messageOf, quote } from '../api/errors.js';
import type { AttemptEventType, LockEvents } from '../api/events.js';
import { type AnyLogger, type Level, log } from '../api/logger.js';

type Event = LockEvents[AttemptEventType];

export function logEvent(
  logger: AnyLogger,
  level: Level,
  type: AttemptEventType,
  event: Event,
): void {
  // pino keeps `name` for the logger's own, and there may be thousands of `names`.
  const { name, names, ...fields } = event;
  log(logger, level, { event: type, lock: name, ...fields }, describe(type, event));
}

function describe(type: AttemptEventType, event: Event): string {
  const { name, names } = event;
  const subject = `Lock ${quote(name)}${names.length > 1 ? ` and ${names.length - 1} more` : ''}`;
  if ('detached' in event) return `${subject} detached`;
  if ('blocker' in event) return `${subject} ${type}${describeBlocker(event.blocker)}`;
  if (!('error' in event)) return `${subject} ${type}`;
  const { error } = event;
  if (error instanceof LockError && type !== 'cancelled') return error.message;
  return `${subject} ${type}: ${quote(messageOf(error))}`;
}
