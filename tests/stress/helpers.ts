import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLIENTS } from '@lockline/clients';
import { startPostgres, startServers, stopAll } from '@lockline/servers';

export const FAKE = 'the fake';
const POSTGRES = 'PostgreSQL';

/** One backend for each store. */
const STORES = [
  ...[FAKE, 'ioredis', POSTGRES].map((client) => [client, { client }]),
  ['a quorum', { client: 'ioredis', servers: 3 }],
];
/** Set by the release check, which runs every story on every backend. */
export const IS_FULL_MATRIX = process.env.LOCKLINE_FULL_MATRIX === '1';
const OTHER_CLIENTS = CLIENTS.filter((client) => client !== 'ioredis').map((client) => [
  client,
  { client },
]);
export const BACKENDS = IS_FULL_MATRIX ? [...STORES, ...OTHER_CLIENTS] : STORES;
/** A story may wait 30 s for its leaks to clear, or move 10 MB of names with every call. */
export const TIMEOUT = 180_000;

async function startBackend(client, serverCount) {
  if (client === FAKE) return [];
  return client === POSTGRES ? [await startPostgres()] : startServers(serverCount);
}

/** Plays a story of `programs/` in a process with a small heap. It must end by itself, quietly. */
export async function play({ expect, signal }, program, { story, client, servers = 1 }) {
  const started = await startBackend(client, servers);
  const ports = Array.from({ length: servers }, (_, i) => started[i]?.port);
  const args = [
    `--max-old-space-size=${192 * servers}`,
    '--expose-gc',
    `${__dirname}/programs/${program}.cjs`,
    JSON.stringify({ story, client, ports }),
  ];
  try {
    const output = await promisify(execFile)(process.execPath, args, { signal });
    expect(output).toEqual({ stdout: 'done\n', stderr: '' });
  } finally {
    await stopAll(started);
  }
}
