export interface RedisStoreOptions {
  /** Put before every key and channel. Default `'lockline:'`. */
  prefix?: string;
  /** `'deadline'` shares `<name>_LOCK` with services that lock by SETNX and a deadline. */
  format?: 'native' | 'deadline';
  /**
   * For how many ms nobody is admitted after a restart or failover. By default that is 14 000, and a
   * caller whose lease is above 10 s waits longer. 0 turns it off, and with it the wait of a second
   * on a server that has just started.
   */
  holdOff?: number;
  /**
   * How many replicas must acknowledge each grant and renewal. By default the replicas that the
   * primary has vouch for it about once a second. 0 turns that off.
   */
  replicas?: number;
  /**
   * Accepts that Redis may evict a lock that is held. Locks then work under an `allkeys-*` policy,
   * and their keys keep a TTL under a `volatile-*` one.
   */
  allowEviction?: boolean;
}

const OPTIONS = ['prefix', 'format', 'holdOff', 'replicas', 'allowEviction'];

export function checkOptions(options: RedisStoreOptions): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError('The store options must be an object');
  }
  const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (unknown !== undefined) {
    throw new TypeError(`Unknown store option '${unknown}'; the options are ${OPTIONS.join(', ')}`);
  }
  const {
    prefix = '',
    format = 'native',
    holdOff = 0,
    replicas = 0,
    allowEviction = false,
  } = options;
  if (typeof prefix !== 'string' || prefix.includes('\0')) {
    throw new TypeError('prefix must be a string, without NUL characters');
  }
  if (format !== 'native' && format !== 'deadline') {
    throw new TypeError(`format must be 'native' or 'deadline', not ${String(format)}`);
  }
  if (!Number.isFinite(holdOff) || holdOff < 0 || holdOff >= 2 ** 31) {
    throw new RangeError(`holdOff must be from 0 to ${2 ** 31 - 1} ms, not ${String(holdOff)}`);
  }
  if (!Number.isSafeInteger(replicas) || replicas < 0) {
    throw new RangeError(`replicas must be a whole number, 0 or more, not ${String(replicas)}`);
  }
  if (typeof allowEviction !== 'boolean') {
    throw new TypeError(`allowEviction must be true or false, not ${String(allowEviction)}`);
  }
}
