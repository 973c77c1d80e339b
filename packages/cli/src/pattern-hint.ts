import type { Locker, NamedLine } from '@lockline/core';
import { isFree } from './format.js';

const MAX_LISTED_NAMES = 10;

/** The message for a name that no lock has, and that `ls` would read as a pattern. */
export async function getPatternHint(
  locks: Locker,
  command: string,
  line: NamedLine,
): Promise<{ message: string; hasMatches: boolean } | undefined> {
  if (!/[*?]/.test(line.name) || !isFree(line)) return undefined;
  const problem = `${command} takes one name, not a pattern, and no lock is named ${JSON.stringify(line.name)}`;
  try {
    const names = await Array.fromAsync(locks.list(line.name), ({ name }) => JSON.stringify(name));
    const listed = names.sort().slice(0, MAX_LISTED_NAMES);
    if (names.length > listed.length) listed.push('...');
    const matches = names.length > 0 ? `${names.length}: ${listed.join(', ')}` : 'none';
    return { message: `${problem}; ls finds ${matches}`, hasMatches: names.length > 0 };
  } catch (error) {
    return { message: `${problem}; ls failed: ${(error as Error).message}`, hasMatches: false };
  }
}
