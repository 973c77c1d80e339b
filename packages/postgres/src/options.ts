import { identifier } from './table/text.js';

export interface PostgresStoreOptions {
  /** `'name'` or `'schema.name'`, in its exact case and without quotes. Default `'lockline'`. */
  table?: string;
  /**
   * For how many ms nobody is admitted after a failover. By default that is 11 000, and a caller
   * whose lease is above 10 s waits longer. 0 turns it off.
   */
  holdOff?: number;
}

export interface Settings {
  /** Quoted. */
  readonly table: string;
  readonly holdOff: number | undefined;
}

/** PostgreSQL cuts a longer name short, so that two tables could become one. */
const MAX_IDENTIFIER_BYTES = 63;

export function settingsOf(options: PostgresStoreOptions): Settings {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError('The store options must be an object');
  }
  const { table = 'lockline', holdOff, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    throw new TypeError(`Unknown store option '${unknown}'; the options are table, holdOff`);
  }
  const parts = typeof table === 'string' ? table.split('.') : [];
  if (parts.length < 1 || parts.length > 2 || !parts.every(isIdentifier)) {
    throw new TypeError(
      `table must be 'name' or 'schema.name', each of 1 to ${MAX_IDENTIFIER_BYTES} bytes without NUL`,
    );
  }
  if (holdOff !== undefined && !(Number.isFinite(holdOff) && holdOff >= 0 && holdOff < 2 ** 31)) {
    throw new RangeError(`holdOff must be from 0 to ${2 ** 31 - 1} ms, not ${String(holdOff)}`);
  }
  return { table: parts.map(identifier).join('.'), holdOff };
}

function isIdentifier(text: string): boolean {
  return text !== '' && !text.includes('\0') && Buffer.byteLength(text) <= MAX_IDENTIFIER_BYTES;
}
