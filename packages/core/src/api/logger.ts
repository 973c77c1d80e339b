import { Console } from 'node:console';
import { quote, warnOf } from './errors.js';

/** As pino's, winston's or `console`. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
}

/** A logger that takes a line of text and calls its ordinary level `log`, as Nest's does. */
export interface TextLogger {
  log(line: string): void;
  warn(line: string): void;
}

export type AnyLogger = Logger | TextLogger;
export type Level = keyof Logger;

/** A broken logger must not strand a ticket, or end the process with an unhandled rejection. */
export function log(logger: AnyLogger, level: Level, fields: object, message: string): void {
  try {
    const result = write(logger, level, fields, message);
    if (result instanceof Promise) result.catch(warnOfLogger);
  } catch (error) {
    warnOfLogger(error);
  }
}

function warnOfLogger(error: unknown): void {
  warnOf('the logger', error);
}

/** Loggers agree on their methods' names, but not on what the arguments mean. */
function write(logger: AnyLogger, level: Level, fields: object, message: string): unknown {
  if (!('info' in logger) || logger instanceof Console) {
    const method = level === 'info' && !('info' in logger) ? 'log' : level;
    return (logger as Console)[method](message + asText(fields));
  }
  // winston. Given a message and fields apart, it drops the fields if a lock's name has a "%s".
  if ('transports' in logger) return (logger as unknown as Console)[level]({ ...fields, message });
  return logger[level](fields, message);
}

/** The message already says what an error or a blocker has to say, so objects are left out. */
function asText(fields: object): string {
  let text = '';
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === 'string') text += ` ${key}=${quote(value)}`;
    else if (typeof value === 'number') text += ` ${key}=${Number(value.toFixed(1))}`;
    else if (value === true) text += ` ${key}=true`;
  }
  return text;
}
