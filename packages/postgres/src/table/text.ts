/* How strings get into SQL. All that is stored is ASCII, so that every server encoding takes it. */
import { createHash } from 'node:crypto';

/** An index entry must fit in a third of a page. */
const MAX_KEY_LENGTH = 1_024;
/** How much of a longer one is kept, before its hash. */
const KEPT_LENGTH = 200;

export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The E form means the same whatever `standard_conforming_strings` is. */
export function literal(text: string): string {
  return `E'${text.replace(/['\\]/g, '$&$&')}'`;
}

/** An expression that fails its transaction unless `condition` holds. Plain SQL cannot RAISE. */
export function assertSql(condition: string): string {
  return `1 / (${condition})::int`;
}

/** Of texts without a line break. */
export function textArray(texts: readonly string[]): string {
  return `string_to_array(${literal(texts.join('\n'))}, E'\\n')`;
}

export function bigintArray(numbers: readonly number[]): string {
  return `'{${numbers.join()}}'::bigint[]`;
}

type Column<T> = ((item: T, index: number) => string) | ((item: T, index: number) => number);

export interface Relation<Name extends string> {
  /** For a FROM list. It is empty for one item, whose columns are constants: that plans faster. */
  readonly sources: string[];
  /** The SQL expression of each column. */
  readonly c: Record<Name, string>;
  /** The condition that matches an item to its row in the table `t`. */
  readonly join: string;
}

/*
 * Statistics from a moment when the table was empty would make a plain join quadratic. These two make
 * the planner probe the index for each item. The first is true of every key, but is expected of 1 row
 * in 200. The second cannot be a merge join, so it rules out a scan of the whole index.
 */
const FEW_ROWS = 'length(name) = octet_length(name)';
const INDEX_PROBE = 't.name = ANY (ARRAY[c.name])';

/** A row for each item, with its key in the column `name`. Its texts must have no line break. */
export function toRelation<T, Name extends string>(
  items: readonly T[],
  columns: Record<Name | 'name', Column<T>>,
): Relation<Name | 'name'> {
  const names = Object.keys(columns) as Name[];
  const c = {} as Record<Name | 'name', string>;
  const arrays: string[] = [];
  for (const name of names) {
    const values = items.map<string | number>(columns[name]);
    const [first] = values;
    if (items.length === 1) {
      c[name] = typeof first === 'string' ? literal(first) : `'${first}'::bigint`;
      continue;
    }
    c[name] = `c.${name}`;
    arrays.push(
      typeof first === 'string' ? textArray(values as string[]) : bigintArray(values as number[]),
    );
  }
  if (items.length === 1) return { sources: [], c, join: `t.name = ${c.name}` };
  const rows = `SELECT * FROM unnest(${arrays.join()}) c(${names.join()}) WHERE ${FEW_ROWS}`;
  return { sources: [`(${rows}) c`], c, join: INDEX_PROBE };
}

/** Empty if there are no sources. */
export function toClause(keyword: 'FROM' | 'USING', sources: readonly string[]): string {
  return sources.length > 0 ? `${keyword} ${sources.join()}` : '';
}

export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\x7f-\uffff]/g, (unit) => `\\u${hex(unit)}`);
}

/** A name or an id as a column holds it: `%` and all but visible ASCII become `%` and 4 digits. */
export function keyOf(text: string): string {
  const key = /^[!-$&-~]*$/.test(text)
    ? text
    : text.replace(/[^!-$&-~]/g, (unit) => `%${hex(unit)}`);
  if (key.length <= MAX_KEY_LENGTH) return key;
  return `${key.slice(0, KEPT_LENGTH)}%%${createHash('sha256').update(key).digest('hex')}`;
}

/** What the key of every name that starts with this text starts with. */
export function keyPrefixOf(text: string): string {
  return keyOf(text).slice(0, KEPT_LENGTH);
}

/** Undefined for a key that was cut short. Its row has the name. */
export function nameOf(key: string): string | undefined {
  if (isCutShort(key)) return undefined;
  return key.replace(/%(....)/g, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));
}

export function isCutShort(key: string): boolean {
  return key.includes('%%');
}

/** FNV-1a, as a signed 32-bit number. Every version of Lockline must agree on it. */
export function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return hash;
}

function hex(unit: string): string {
  return unit.charCodeAt(0).toString(16).padStart(4, '0');
}
