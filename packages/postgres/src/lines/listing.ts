import {
  FenceCounter,
  Line,
  type LineState,
  type NamedLine,
  type NamePattern,
} from '@lockline/core';
import type { TableAccess } from '../table/access.js';
import type { Row } from '../table/table.js';
import { keyPrefixOf, nameOf } from '../table/text.js';
import { absoluteAnswer } from './absolute.js';
import { parseRow } from './draft.js';

/** Walks the table in the order of its key, so that a row which is there throughout is met once. */
export async function* listLines(
  access: TableAccess,
  pattern: NamePattern,
): AsyncGenerator<NamedLine[]> {
  const prefix = keyPrefixOf(pattern.prefix);
  let after = '';
  for (;;) {
    const rows = await access.use((table) => table.page(prefix, after));
    if (rows.size === 0) return;
    const lines: NamedLine[] = [];
    for (const [key, row] of rows) {
      after = key;
      const name = nameOf(key) ?? (parseRow(row).name as string);
      if (pattern.matches(name)) lines.push({ name, ...inspect(row) });
    }
    yield lines;
  }
}

function inspect(row: Row): LineState {
  const line = Line.load(parseRow(row).line, new FenceCounter(), () => {});
  return absoluteAnswer(line.inspect(Math.floor(row.age / 1000)), row.born) as LineState;
}
