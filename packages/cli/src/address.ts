import { Exit, Failure } from './exit.js';

export interface Endpoint {
  host: string;
  port: number;
}

/** What an address says besides the location. Whatever it does not say is left out. */
export interface Settings {
  username?: string;
  password?: string;
  tls?: true;
  family?: number;
  db?: number;
}

export interface Address {
  location: Endpoint | { path: string };
  settings: Settings;
}

/** Options that overrule an address, and so settle what it leaves in doubt. */
export interface Overrides {
  db?: number;
  keyPrefix?: string;
}

/**
 * ioredis takes any of its options from the query, and node-redis takes none. We cannot know which
 * the application uses, so those that lead to another server or other keys are refused. The rest,
 * such as timeouts, only tune a client.
 */
const ADVICE: Record<string, string> = {
  db: 'end the URL with /N, or pass --db',
  keyPrefix: 'pass --key-prefix',
  host: 'write redis://HOST:PORT',
  port: 'write redis://HOST:PORT',
  path: 'write unix:///PATH',
  tls: 'write rediss://',
  sentinels: 'pass --sentinel',
};

/** node-redis's `unix://[USER:PASSWORD@]/PATH`, and ioredis's bare `/PATH`. */
const UNIX_URL = /^unix:\/\/([^/@]*@)?(\/[^?]+)(\?.*)?$/;
const SOCKET_PATH = /^(\/[^/?][^?]*)(\?.*)?$/;

export function parseAddress(text: string, defaultPort: number, overrides: Overrides): Address {
  try {
    return parseAddressText(text.trim(), defaultPort, overrides);
  } catch (error) {
    if (error instanceof Failure) throw error;
    // Never the text itself: it may hold a password.
    throw new Failure(
      Exit.usage,
      'a Redis address is HOST:PORT, redis://HOST:PORT/DB, rediss://... or unix:///PATH, with any password percent-encoded',
    );
  }
}

function parseAddressText(text: string, defaultPort: number, overrides: Overrides): Address {
  const { url, path } = splitAddress(text);
  const query = Object.fromEntries(url.searchParams);
  const tls = /^(redis|valkey)s:$/.test(url.protocol);
  // A database in the path wins in both clients, and both read a socket's from the query.
  const db = url.pathname.slice(1) || (path && query.db) || undefined;
  const resolved: Record<string, unknown> = {
    db: db !== undefined || overrides.db !== undefined || query.db === '0',
    keyPrefix: overrides.keyPrefix !== undefined,
    port: url.port,
    tls,
  };
  for (const [name, remedy] of Object.entries(ADVICE)) {
    if (!query[name] || resolved[name]) continue;
    const ambiguity = `ioredis obeys ?${name}= in an address and node-redis ignores it`;
    throw new Failure(Exit.usage, `${ambiguity}; to say which is meant, ${remedy}`);
  }
  if (db !== undefined && !/^\d+$/.test(db))
    throw new Failure(Exit.usage, 'the database in a Redis address must be a whole number');
  const family = query.family?.replace(/^IPv/, '');
  if (family && !/^[046]$/.test(family)) throw new Failure(Exit.usage, '?family= is 0, 4 or 6');
  const { username, password } =
    url.username || url.password
      ? { username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) }
      : query;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    location: path ? { path } : { host, port: Number(url.port || defaultPort) },
    settings: {
      ...(username && { username }),
      ...(password && { password }),
      ...(tls && { tls }),
      ...(family && { family: Number(family) }),
      ...(db !== undefined && { db: Number(db) }),
    },
  };
}

/** A socket's URL gets a made-up host, without which `URL` takes no user or password. */
function splitAddress(text: string): { url: URL; path?: string } {
  const [, user = '', encodedPath, unixQuery = ''] = UNIX_URL.exec(text) ?? [];
  if (encodedPath)
    return { url: new URL(`redis://${user}-${unixQuery}`), path: decodeURIComponent(encodedPath) };
  const [, path, query = ''] = SOCKET_PATH.exec(text) ?? [];
  if (path) return { url: new URL(`redis://-${query}`), path };

  const hasScheme = text.includes('://');
  const url = new URL(hasScheme ? text : `redis://${text}`);
  // To ioredis, `6380` is a port and the `/3` of `host/3` is a socket.
  const isAmbiguous = !hasScheme && (/^\d+$/.test(text) || url.pathname.length > 1);
  const hasUnencodedPassword = url.hash !== '' || url.search.includes('@');
  if (
    !/^(redis|valkey)s?:$/.test(url.protocol) ||
    !url.hostname ||
    isAmbiguous ||
    hasUnencodedPassword
  )
    throw new TypeError();
  return { url };
}

export function formatLocation(location: Address['location']): string {
  return 'path' in location ? location.path : `${location.host}:${location.port}`;
}
