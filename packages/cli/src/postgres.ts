/* Every command, on a postgres:// URL. */
import { createLocker } from '@lockline/core';
import { type PostgresReport, postgresStore } from '@lockline/postgres';
import { Client, DatabaseError, Pool } from 'pg';
import { CONNECT_TIMEOUT, type Connection, type ConnectionOptions } from './connection.js';
import { checkLocking, checkRoundTrip } from './doctor.js';
import { ConnectFailure, Exit, Failure } from './exit.js';
import { describeHoldOff, type Finding } from './findings.js';
import { isTlsError } from './tls.js';

export async function withPostgres<T>(
  { url, table, holdOff }: ConnectionOptions,
  use: (connection: Connection) => Promise<T>,
): Promise<T> {
  const location = getLocation(url.trim());
  const pool = new Pool({
    connectionString: url.trim(),
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    fallback_application_name: 'lockline',
    allowExitOnIdle: true,
  });
  // Errors reach the user through the commands that they fail.
  pool.on('error', () => {});
  try {
    const store = postgresStore(pool, { table, holdOff });
    const report = await store.probe().catch((error) => {
      const message = `cannot use PostgreSQL at ${location}: ${error.message || error.code}`;
      throw new ConnectFailure(message, isTransient(error));
    });
    await using locks = createLocker(store);
    return await use({
      locks,
      scope: { server: location, database: report.database, table: report.table },
      holdOff: () => store.holdOff(),
      examine: async () => [
        ...describeReport(report, holdOff),
        ...(report.holdOff > 0 ? [] : [await checkLocking(locks)]),
        await checkRoundTrip(() => pool.query('SELECT')),
      ],
    });
  } finally {
    void pool.end();
  }
}

/** SQLSTATEs: connection exception, insufficient resources, operator intervention, lock timeout, standby. */
const TRANSIENT_SQLSTATE = /^(08|53|57|55P03|25006)/;

function isTransient(error: NodeJS.ErrnoException): boolean {
  if (error instanceof DatabaseError) return TRANSIENT_SQLSTATE.test(error.code ?? '');
  return !(error instanceof RangeError || isTlsError(error.code));
}

/** pg reads the URL, and the PG* variables for what it leaves out. This client never connects. */
function getLocation(url: string): string {
  try {
    const { host, port } = new Client(url);
    return `${host}:${port}`;
  } catch (error) {
    throw new Failure(Exit.usage, `cannot use the PostgreSQL URL: ${(error as Error).message}`);
  }
}

function describeReport(report: PostgresReport, holdOff: number | undefined): Finding[] {
  const ok = (topic: string, fact: string): Finding => ({ level: 'ok', topic, fact });
  const warn = (topic: string, fact: string): Finding => ({ level: 'warn', topic, fact });
  return [
    ok('version', `PostgreSQL ${report.version}`),
    ok('table', report.table),
    ok('hand-over', report.isDirect ? 'by NOTIFY' : 'by polling, as this is a pooler'),
    ok('standby', report.hasSynchronousStandby ? 'synchronous' : 'none is synchronous'),
    ...report.guardsOff.map(({ guard, reason }) => warn(guard, `the guard is off: ${reason}`)),
    ...(holdOff === 0 ? [warn('hold-off', 'turned off by --hold-off 0')] : []),
    ...(report.holdOff > 0 ? [describeHoldOff(report.holdOff)] : []),
  ];
}
