import type { Database } from '../connection/database.js';
import { ConfigurationError, getErrorCode, isFailedAssertion } from '../errors.js';
import { assertSql, hashOf, literal } from './text.js';

/** The database's clock in epoch µs. Unlike now(), it moves on while a statement waits for a lock. */
export const CLOCK = "int8(date_part('epoch', clock_timestamp()) * '1e6')";

/** A grant that a crash could take back is no grant, whatever the application has chosen. */
export const ENSURE_FLUSH = `CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;
export const DURABLE_COMMIT = `SELECT ${ENSURE_FLUSH}`;

const CREATED_MEANWHILE = /^(23505|42P07|42710)$/;
const NOT_ALLOWED = /^(42501|3F000)$/;

export interface TableDefinition {
  /** Quoted. */
  readonly table: string;
  readonly role: string;
  /** The other roles to which default privileges would open a new table, quoted. */
  readonly defaultGrantees: readonly string[];
}

/** SQL for a Lockline table of this name in any schema. It is null for a name that has a schema. */
export function selectNamesake(table: string): string {
  return `SELECT min(relnamespace::regnamespace || '.' || quote_ident(relname))
    FROM pg_class JOIN pg_attribute ON attrelid = oid AND attname = 'sole'
    WHERE relkind = 'r' AND relpersistence <> 't' AND ARRAY[relname::text] = parse_ident(${literal(table)})`;
}

function getCreateStatements({ table, defaultGrantees }: TableDefinition): string[] {
  return [
    // Shortening the file would stop every call while vacuum holds the table.
    `CREATE TABLE ${table} (
  name text COLLATE "C" PRIMARY KEY,
  version bigint NOT NULL,
  born bigint NOT NULL,
  expires bigint NOT NULL,
  reserved bigint NOT NULL DEFAULT 0,
  sole text NOT NULL,
  line text NOT NULL,
  parked text NOT NULL DEFAULT '[]'
) WITH (vacuum_truncate = false)`,
    `REVOKE ALL ON ${table} FROM ${['PUBLIC', ...defaultGrantees].join(', ')}`,
  ];
}

/** Does nothing if another process has just created the table, here or in another schema. */
export async function createTable(database: Database, definition: TableDefinition): Promise<void> {
  const { table, role } = definition;
  const statements = getCreateStatements(definition);
  try {
    await database.run([
      `SELECT pg_advisory_xact_lock(${hashOf(table)}, 0)`,
      `SELECT ${assertSql(`(${selectNamesake(table)}) IS NULL`)}`,
      ...statements,
    ]);
  } catch (cause) {
    if (isFailedAssertion(cause) || CREATED_MEANWHILE.test(getErrorCode(cause))) return;
    if (!NOT_ALLOWED.test(getErrorCode(cause))) throw cause;
    const grant = `GRANT SELECT, INSERT, UPDATE, DELETE ON ${table} TO ${role}`;
    throw new ConfigurationError(
      `the table ${table} does not exist and cannot be created (${(cause as Error).message}). ` +
        `Have an administrator run:\n${[...statements, grant].join(';\n')};`,
      { cause },
    );
  }
}
