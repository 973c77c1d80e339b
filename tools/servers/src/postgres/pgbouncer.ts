import { join } from 'node:path';
import { binarySource } from '../binary.js';
import { unpackDebian } from '../debian.js';
import type { Source } from '../instance.js';
import { freePort } from '../ports.js';
import { type Address, HOST } from '../server.js';
import { until } from '../until.js';
import { type Postgres, postgresUrl, query } from './server.js';
import { findProgram, UNPRIVILEGED, withLibraries } from './shell.js';

/** PgBouncer in transaction mode, with two connections to the server for all of its clients. */
export async function startPgBouncer(
  server: Postgres,
): Promise<{ url: string; address: Address; stop(): Promise<void> }> {
  const port = await freePort();
  const config = `[databases]
postgres = host=${HOST} port=${server.port} user=postgres
[pgbouncer]
listen_addr = ${HOST}
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
max_client_conn = 500
${UNPRIVILEGED ? 'user = nobody' : ''}
`;
  const instance = findPgBouncer()({ config, args: [], env: {} });
  await instance.start();
  const url = postgresUrl(port);
  await until(() => query(url, 'SELECT'));
  const address = { ...server.address, ports: [port] };
  return { url, address, stop: () => instance.kill().then(() => instance.remove()) };
}

function findPgBouncer(): Source {
  const installed = findProgram('pgbouncer');
  if (installed) return binarySource(installed);
  const { root, libraries } = unpackDebian('pgbouncer', withLibraries('?exact-name(pgbouncer)'));
  return binarySource(join(root, 'usr/sbin/pgbouncer'), { LD_LIBRARY_PATH: libraries });
}
