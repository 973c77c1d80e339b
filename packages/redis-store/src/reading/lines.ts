import type { LineState, NamedLine, Owner } from '@lockline/core';
import type { ScriptRunner } from '../connection/script.js';
import type { Format } from '../formats/format.js';

/** Some clients give a number as text. */
type Integer = number | string;
type Row = [
  id: string,
  owner: string,
  weight: Integer,
  limit: Integer,
  since: Integer,
  expiresIn: Integer,
  serial: Integer,
  fence: Integer,
];
type Page = [cursor: string, foreign: Integer, rows: Row[]];

/**
 * Reads the first of these lines, and as many more as one script reaches. A line of up to about 500
 * tickets is a single, atomic page.
 */
export async function readLines(
  via: ScriptRunner,
  format: Format,
  names: readonly string[],
): Promise<NamedLine[]> {
  const read = (some: readonly string[], cursor: string): Promise<Page[]> => {
    const keys: string[] = [];
    for (const name of some) format.addKeys(keys, name);
    return via.run(format.inspect, keys, [cursor]) as Promise<Page[]>;
  };
  const lines: NamedLine[] = [];
  for (let [cursor, foreign, rows] of await read(names, '0')) {
    const name = names[lines.length] as string;
    while (cursor !== '0') {
      const [page] = (await read([name], cursor)) as [Page];
      [cursor, foreign] = page;
      rows.push(...page[2]);
    }
    const line = { name, ...arrange(rows) };
    lines.push(Number(foreign) === 1 ? { ...line, foreign: true } : line);
  }
  return lines;
}

function arrange(found: Row[]): LineState {
  // HSCAN may give a ticket twice.
  const rows = [...new Map(found.map((row) => [row[0], row])).values()];
  const line: LineState = { holders: [], waiters: [] };
  rows.sort(byFenceThenSerial);
  for (const [id, owner, weight, limit, since, expiresIn, , fence] of rows) {
    const ticket = Object.assign(JSON.parse(owner) as Owner, {
      id,
      weight: Number(weight),
      limit: Number(limit) || Infinity,
      since: Number(since),
      expiresIn: Number(expiresIn),
    });
    const done = id.endsWith('~') && { done: true as const };
    if (Number(fence) === 0) line.waiters.push(ticket);
    else line.holders.push(Object.assign(ticket, { fence: Number(fence) }, done));
  }
  return line;
}

const byFenceThenSerial = (a: Row, b: Row): number =>
  Number(a[7]) - Number(b[7]) || Number(a[6]) - Number(b[6]);
