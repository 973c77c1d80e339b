import { checkName } from '../api/names.js';
import { mistyped } from '../api/options.js';
import type { NamePattern } from '../store/state.js';

/** `*` stands for any run of characters and `?` for any one. All else, `\` included, is text. */
export function parsePattern(pattern: string): NamePattern {
  if (typeof pattern !== 'string') throw mistyped('A pattern', 'a string', pattern);
  if (pattern.trim() === '') throw new RangeError("A pattern must not be blank; '*' matches all");
  const [first, ...rest] = checkName(pattern)
    .replace(/[$()+.[\\\]^{|}]/g, '\\$&')
    .replaceAll('?', '.')
    .split(/\*+/);
  const last = rest.pop();
  // A piece between two stars takes its earliest place, and a lookahead is never tried again. With
  // plain `.*`, each further star would multiply the time that a mismatch takes.
  const middle = rest.map((piece, i) => `(?=(.*?${piece}))(?:\\${i + 1})`).join('');
  const whole = new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 'su');
  return { prefix: pattern.replace(/[*?].*/s, ''), matches: (name) => whole.test(name) };
}
