import { mistyped } from './options.js';

const MAX_NAME_LENGTH = 1024;
const MAX_NAMES = 10_000;

/** One lock's name, or several to take together. */
export type Names = string | readonly string[];

export function checkName(name: string): string {
  if (typeof name !== 'string') throw mistyped('A lock name', 'a string', name);
  if (name.trim() === '') throw new RangeError('A lock name must not be blank');
  if (name.length > MAX_NAME_LENGTH) {
    throw new RangeError(
      `A lock name has ${name.length} characters; the most is ${MAX_NAME_LENGTH}`,
    );
  }
  // UTF-8 cannot carry half a pair, so different names would share one key.
  if (!name.isWellFormed()) throw new RangeError('A lock name must be well-formed Unicode');
  return name;
}

/** The names without duplicates, in the one order in which every process takes them. */
export function sortedNames(names: Names): string[] {
  if (!Array.isArray(names)) return [checkName(names as string)];
  if (names.length === 0 || names.length > MAX_NAMES) {
    throw new RangeError(`Give from 1 to ${MAX_NAMES} lock names, not ${names.length}`);
  }
  const sorted = [...names].map(checkName).sort();
  return sorted.filter((name, i) => i === 0 || name !== sorted[i - 1]);
}
