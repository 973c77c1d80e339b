/* The ways to change a row. Each statement returns the name and birth of the rows that it changed. */
import { randomInt } from 'node:crypto';
import type { TicketRef } from '@lockline/core';
import { CLOCK, ENSURE_FLUSH } from './schema.js';
import { bigintArray, literal, textArray, toClause, toRelation } from './text.js';
import { MAX_UNFLUSHED_LEASE } from './unflushed-releases.js';

/** The most for which a row can be reserved, in µs. */
export const MAX_RESERVATION = 1_000_000;

let lastVersion = randomInt(2 ** 48 - 1) * 16;
export const newVersion = (): number => ++lastVersion;

export interface Contents {
  /** Never used before, so that a row that was deleted and made again is not taken for the old. */
  readonly version: number;
  /** In µs from the row's birth. After that the row means nothing, and may be deleted. */
  readonly life: number;
  /** The key of the only ticket, if the row can go when that leaves. Otherwise `NOBODY`. */
  readonly sole: string;
  readonly line: string;
  /** The middle of a long line, as a JSON array. Undefined leaves it as it is. */
  readonly parked: string | undefined;
}

/** No id has this key. */
export const NOBODY = '%';

/** What new rows may have in common, and is sent once. `SOLE` in its line stands for each one's `sole`. */
export type Pattern = Pick<Contents, 'life' | 'line'>;
/** JSON never has this character unescaped. */
export const SOLE = '\t';

interface Changes {
  /** If there is no row. Its first version is its birth. */
  insert: { readonly sole: string; readonly pattern: Pattern };
  /** If the row still has the version `was`. */
  update: { readonly was: number; readonly contents: Contents; readonly notices: string };
  remove: { readonly was: number };
  /** Removes the row if this ticket is alone in it, and has not expired. */
  free: { readonly sole: string; readonly ticket: TicketRef };
  /** Asks other writers to stand back for some µs, unless one of them has asked first. */
  reserve: { readonly version: number; readonly duration: number };
}

type Kind = keyof Changes;
export type Change<K extends Kind = Kind> = {
  [P in K]: { readonly kind: P; readonly key: string } & Changes[P];
}[K];

export interface Target {
  readonly table: string;
  /** Undefined if no notices are to be sent. */
  readonly channel: string | undefined;
}

/** No JSON is this. */
const UNCHANGED = '=';

const name = ({ key }: { key: string }): string => key;

/**
 * A release that admits nobody need not wait for the disk. The log is written in order, so the next
 * grant takes it along. If a crash comes first, the store repeats the release. Its process may have
 * exited by then, so a ticket with a long lease left is flushed.
 */
export function getSoleReleaseStatement(table: string, { key, sole }: Change<'free'>): string {
  return `DELETE FROM ${table}
    WHERE name = ${literal(key)} AND sole = ${literal(sole)} AND expires > ${CLOCK}
    RETURNING born, CASE WHEN expires <= ${CLOCK} + '${MAX_UNFLUSHED_LEASE * 1000}'
      THEN set_config('synchronous_commit', 'off', true) ELSE ${ENSURE_FLUSH} END`;
}

const STATEMENTS: { [K in Kind]: (changes: Change<K>[], target: Target) => string } = {
  insert(changes, { table }) {
    const patterns = [...new Set(changes.map(({ pattern }) => pattern))];
    const { sources, c } = toRelation(changes, {
      name,
      sole: ({ sole }) => sole,
      i: ({ pattern }) => patterns.indexOf(pattern) + 1,
    });
    const lives = patterns.map(({ life }) => life);
    const lines = patterns.map(({ line }) => line);
    const [life, line] =
      patterns.length === 1
        ? [`'${lives[0]}'`, literal(lines[0] as string)]
        : [`(${bigintArray(lives)})[${c.i}]`, `(${textArray(lines)})[${c.i}]`];
    return `INSERT INTO ${table} (name, version, born, expires, sole, line)
     SELECT ${c.name}, now, now, now + ${life}, ${c.sole}, replace(${line}, '${SOLE}', ${c.sole})
     ${toClause('FROM', [`${CLOCK} now`, ...sources])}
     ON CONFLICT DO NOTHING RETURNING name, born`;
  },

  update(changes, { table, channel }) {
    const { sources, c, join } = toRelation(changes, {
      name,
      was: ({ was }) => was,
      version: ({ contents }) => contents.version,
      life: ({ contents }) => contents.life,
      sole: ({ contents }) => contents.sole,
      line: ({ contents }) => contents.line,
      parked: ({ contents }) => contents.parked ?? UNCHANGED,
      notices: ({ notices }) => notices,
    });
    const parked = changes.some(({ contents }) => contents.parked !== undefined)
      ? `, parked = CASE ${c.parked} WHEN '${UNCHANGED}' THEN t.parked ELSE ${c.parked} END`
      : '';
    const notify =
      channel && changes.some(({ notices }) => notices !== '[]')
        ? `, CASE WHEN ${c.notices} <> '[]' THEN pg_notify(${literal(channel)}, ${c.notices}) END`
        : '';
    return `UPDATE ${table} t SET version = ${c.version}, expires = born + ${c.life},
       reserved = '0', sole = ${c.sole}, line = ${c.line}${parked}
     ${toClause('FROM', sources)} WHERE ${join} AND t.version = ${c.was}
     RETURNING t.name, born${notify}`;
  },

  remove(changes, { table }) {
    const { sources, c, join } = toRelation(changes, { name, was: ({ was }) => was });
    return `DELETE FROM ${table} t ${toClause('USING', sources)}
     WHERE ${join} AND version = ${c.was} RETURNING t.name, born`;
  },

  // A join would take longer to plan than this takes to run. No key has a space.
  free: (changes, { table }) =>
    `DELETE FROM ${table}
     WHERE name = ANY (${textArray(changes.map(name))}) AND expires > ${CLOCK}
       AND name || ' ' || sole = ANY (${textArray(changes.map(({ key, sole }) => `${key} ${sole}`))})
     RETURNING name, born`,

  reserve(changes, { table }) {
    const { sources, c, join } = toRelation(changes, {
      name,
      version: ({ version }) => version,
      duration: ({ duration }) => duration,
    });
    return `UPDATE ${table} t SET version = ${c.version}, reserved = ${CLOCK} + ${c.duration}
     ${toClause('FROM', sources)}
     WHERE ${join} AND reserved - ${CLOCK} NOT BETWEEN 0 AND ${MAX_RESERVATION}
     RETURNING t.name, born`;
  },
};

export function statementsFor(changes: Change[], target: Target): string[] {
  const kinds = [...new Set(changes.map(({ kind }) => kind))];
  return kinds.map((kind) =>
    STATEMENTS[kind](changes.filter((change) => change.kind === kind) as never, target),
  );
}
