import { createInterface } from 'node:readline';
import type { HolderState } from '@lockline/core';
import type { Connection } from './connection.js';
import { Exit, Failure } from './exit.js';
import { formatLine } from './format.js';
import { getPatternHint } from './pattern-hint.js';
import { formatTimeAfter } from './text.js';

export interface ReleaseOptions {
  id?: string;
  force?: boolean;
  rerun?: boolean;
}

export async function release(
  { locks, scope }: Connection,
  name: string,
  { id, force, rerun }: ReleaseOptions,
): Promise<number> {
  const line = await locks.inspect(name);
  const hint = await getPatternHint(locks, 'release', { name, ...line });
  if (hint) throw new Failure(hint.hasMatches || id !== undefined ? Exit.failed : 0, hint.message);
  console.log(formatLine({ name, ...line }, scope));
  const selectedHolders = line.holders.filter((holder) => id === undefined || holder.id === id);
  if (selectedHolders.length === 0) {
    if (line.foreign) throw new Failure(Exit.failed, "a foreign holder's key is never touched");
    if (id !== undefined) throw new Failure(Exit.failed, `no holder has the id ${id}`);
    return 0;
  }
  const done = selectedHolders.find((holder) => holder.done);
  if (done && !rerun) {
    const problem = `not released: the job is done, and this only keeps it from running again before ${formatTimeAfter(done.expiresIn)}`;
    throw new Failure(Exit.failed, `${problem}; to allow a second run, pass --rerun`);
  }
  if (!force && !(await confirm(`${getPrompt(selectedHolders)} [y/N] `))) {
    throw new Failure(Exit.failed, 'not released; answer y, or pass --force');
  }
  // Only the holders that were shown: by now the lock may have passed on, or the job be done.
  const removed = await locks.forceRelease(name, {
    id: selectedHolders.map((holder) => holder.id),
  });
  console.log(removed === 0 ? 'The holder had already left.' : 'Released.');
  return 0;
}

function getPrompt(holders: HolderState[]): string {
  if (holders.length > 1)
    return `They may still be working, and --id takes just one. Release all ${holders.length}?`;
  return holders[0]?.done
    ? 'The job is done. Let it run again?'
    : 'The holder may still be working. Release it?';
}

async function confirm(prompt: string): Promise<boolean> {
  const answers = createInterface({ input: process.stdin, output: process.stderr, prompt });
  answers.prompt();
  try {
    for await (const answer of answers) return /^y(es)?$/i.test(answer.trim());
    return false;
  } finally {
    answers.close();
  }
}
