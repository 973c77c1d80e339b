/* Finds or creates the table, and reads the server's settings. */
import type { Database } from '../connection/database.js';
import { ConfigurationError, getErrorCode } from '../errors.js';
import { createTable, selectNamesake, type TableDefinition } from './schema.js';
import { literal } from './text.js';

/** The id of the timeline, in hex. Each promotion of a standby starts a new one. */
export const TIMELINE = 'left(pg_walfile_name(pg_current_wal_lsn()), 8)';
/** The functions in TIMELINE are forbidden, missing or unsupported. */
const TIMELINE_UNREADABLE = /^(42...|0A000|55000)$/;
const READ_ONLY_TRANSACTION = '25006';

export interface GuardOff {
  readonly guard: string;
  readonly reason: string;
}

interface ServerSettings {
  readonly version: string;
  readonly database: string;
  /** False behind a pooler. */
  readonly isDirect: boolean;
  /** Whether the store's commits wait for a standby. */
  readonly hasSynchronousStandby: boolean;
  /** In ms. */
  readonly walWriterDelay: number;
}

export interface ServerInfo extends ServerSettings {
  /** With its schema, so that a changed search path cannot move it. */
  readonly table: string;
  readonly isTimelineReadable: boolean;
  readonly guardsOff: readonly GuardOff[];
}

interface Catalog extends ServerSettings, Omit<TableDefinition, 'table'> {
  readonly table: string | null;
  readonly namesake: string | null;
  readonly hasOwnColumns: boolean;
  readonly isLogged: boolean;
  readonly isFsyncOn: boolean;
}

export async function readServerInfo(database: Database, tableName: string): Promise<ServerInfo> {
  let catalog = await readCatalog(database, tableName);
  if (!catalog.table && !catalog.namesake) {
    await createTable(database, { ...catalog, table: tableName });
    catalog = await readCatalog(database, tableName);
  }
  const { table, namesake, isLogged, isFsyncOn } = catalog;
  if (!table) {
    throw new ConfigurationError(
      namesake
        ? `the table ${tableName} is not on this pool's search_path, but ${namesake} exists, and ` +
            "two tables would admit two holders. Pass table: 'schema.name' to choose one"
        : `${tableName} is not a table`,
    );
  }
  if (!catalog.hasOwnColumns) {
    throw new ConfigurationError(
      `column "sole" of ${tableName} does not exist, so it is not a Lockline table`,
    );
  }
  const timelineError = await probeTimeline(database);
  const guardsOff = [
    ['hold-off', timelineError && `a failover can go unnoticed: ${timelineError}`],
    ['durability', !isLogged && `${table} is unlogged, so a crash forgets locks that are held`],
    ['fsync', !isFsyncOn && 'fsync is off, so a power cut can forget locks that are held'],
  ].flatMap(([guard, reason]) => (reason ? { guard: String(guard), reason } : []));
  return { ...catalog, table, isTimelineReadable: !timelineError, guardsOff };
}

async function readCatalog(database: Database, tableName: string): Promise<Catalog> {
  // txid_current() fails on a standby, so that a connection to one is discarded.
  const sql = `SELECT json_build_object(
      'table', relnamespace::regnamespace || '.' || quote_ident(relname),
      'namesake', (${selectNamesake(tableName)}),
      'hasOwnColumns', EXISTS (SELECT FROM pg_attribute WHERE attrelid = oid AND attname = 'sole'),
      'isLogged', relpersistence = 'p',
      'database', current_database(),
      'role', quote_ident(current_user),
      'defaultGrantees', ARRAY(SELECT DISTINCT grantee::regrole::text
        FROM pg_default_acl, aclexplode(defaclacl)
        WHERE defaclobjtype = 'r' AND grantee NOT IN (0, defaclrole)
          AND pg_get_userbyid(grantee) <> current_user),
      'version', current_setting('server_version'),
      'isFsyncOn', current_setting('fsync')::boolean,
      'walWriterDelay', 1000 * date_part('epoch', current_setting('wal_writer_delay')::interval),
      'hasSynchronousStandby', current_setting('synchronous_standby_names') <> ''
        AND current_setting('synchronous_commit') <> 'local'),
      pg_backend_pid(), CASE WHEN pg_is_in_recovery() THEN txid_current() END
    FROM (SELECT) one LEFT JOIN pg_class
    ON oid = to_regclass(${literal(tableName)}) AND relkind = 'r' AND relpersistence <> 't'`;
  const { resultSets, client } = await database.run([sql]).catch((cause) => {
    if (getErrorCode(cause) !== READ_ONLY_TRANSACTION) throw cause;
    throw new Error('the server is a standby, and locks need the primary', { cause });
  });
  const [json, backendPid] = resultSets[0]?.[0] ?? [];
  return { ...JSON.parse(String(json)), isDirect: Number(backendPid) === client.processID };
}

/** Returns the server's error message if the timeline cannot be read. */
async function probeTimeline(database: Database): Promise<string | undefined> {
  try {
    await database.run([`SELECT ${TIMELINE} WHERE NOT pg_is_in_recovery()`]);
    return undefined;
  } catch (error) {
    if (!TIMELINE_UNREADABLE.test(getErrorCode(error))) throw error;
    return (error as Error).message;
  }
}
