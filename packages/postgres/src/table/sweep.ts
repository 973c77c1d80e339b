import type { Database } from '../connection/database.js';
import { CLOCK, DURABLE_COMMIT } from './schema.js';
import type { Table } from './table.js';

const SWEEP_SIZE = 1_000;

/** Deletes the rows that crashed holders and finished runs left. */
export async function sweepTable(database: Database, table: Table): Promise<void> {
  const { serverInfo, metadata } = table;
  // A call may be changing one of these rows.
  const writer = table.createWriter();
  let rows: string[][];
  do {
    const { resultSets } = await database.run([
      `SELECT name, version FROM ${serverInfo.table}
       WHERE expires < (SELECT ${CLOCK}) LIMIT ${SWEEP_SIZE}`,
    ]);
    rows = resultSets[0] ?? [];
    await Promise.all(
      rows.map(([key = '', was]) => writer.add({ kind: 'remove', key, was: Number(was) })),
    );
  } while (rows.length === SWEEP_SIZE);
  if (metadata.fenceFloor > metadata.getMinClock())
    await sweepEmptyRows(database, serverInfo.table);
}

/**
 * While the clock is behind the fences, an empty row stays to keep its name's last fence. That may
 * last for years, so this moves the highest of them into the metadata row, where it serves all names.
 */
async function sweepEmptyRows(database: Database, table: string): Promise<void> {
  await database.run([
    DURABLE_COMMIT,
    `WITH deleted AS (DELETE FROM ${table} WHERE name IN (SELECT name FROM ${table}
       WHERE strpos(line, '"tickets":[]') > 0 FOR UPDATE SKIP LOCKED) RETURNING expires)
     UPDATE ${table} SET reserved = greatest(reserved, (SELECT max(expires) FROM deleted))
     WHERE name = ''`,
  ]);
}
