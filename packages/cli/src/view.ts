import { setTimeout as sleep } from 'node:timers/promises';
import type { NamedLine } from '@lockline/core';
import type { Connection, Scope } from './connection.js';
import { formatLine, formatList, isFree } from './format.js';
import { getPatternHint } from './pattern-hint.js';
import { formatTimeAfter, toJson, warn } from './text.js';

const WATCH_INTERVAL = 1_000;
const CLEAR_SCREEN = '\u001b[H\u001b[2J';

export interface ViewOptions {
  json?: boolean;
  watch?: boolean;
}

export function ls(connection: Connection, pattern: string, options: ViewOptions): Promise<number> {
  const { locks, scope } = connection;
  return renderView(options, async (print) => {
    const lines: NamedLine[] = [];
    const sortLines = (): NamedLine[] => lines.sort((a, b) => (a.name < b.name ? -1 : 1));
    try {
      for await (const line of locks.list(pattern)) lines.push(line);
    } catch (error) {
      // A person can use a part, with the error under it. A program might take it for the whole.
      if (lines.length > 0 && !options.json) print(formatList(sortLines(), scope, 0));
      throw error;
    }
    const holdOff = await connection.holdOff();
    print(options.json ? toJson(sortLines()) : formatList(sortLines(), scope, holdOff));
    if (options.json && (holdOff > 0 || lines.length === 0)) {
      // The array has no place for these.
      console.error(toJson(getExtraFields(holdOff, lines.length === 0 && scope)));
    }
  });
}

export function show(connection: Connection, name: string, options: ViewOptions): Promise<number> {
  const { locks, scope } = connection;
  let isFirstPoll = true;
  return renderView(options, async (print) => {
    const line = { name, ...(await locks.inspect(name)) };
    const hint = isFirstPoll ? await getPatternHint(locks, 'show', line) : undefined;
    isFirstPoll = false;
    if (hint) warn(hint.message);
    if (hint?.hasMatches && !options.json && !options.watch) return;
    print(
      options.json
        ? toJson({ ...line, ...getExtraFields(line.holdOff ?? 0, isFree(line) && scope) })
        : formatLine(line, scope),
    );
  });
}

function getExtraFields(holdOff: number, lookedIn: Scope | false): object {
  return {
    ...(holdOff > 0 && { holdOff, holdOffUntil: formatTimeAfter(holdOff) }),
    ...(lookedIn && { lookedIn }),
  };
}

async function renderView(
  { json, watch }: ViewOptions,
  render: (print: (text: string) => void) => Promise<void>,
): Promise<number> {
  const clear = watch && !json && process.stdout.isTTY ? CLEAR_SCREEN : '';
  for (;;) {
    await render((text) => console.log(clear + text));
    if (!watch) return 0;
    await sleep(WATCH_INTERVAL);
  }
}
