import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../../..');

export const snippetsIn = (text) =>
  [...text.matchAll(/^ *```ts\n(.*?)^ *```/gms)].map(([, code]) => code);

/** Saves the first code under a heading of the docs, where its imports resolve. Returns the path. */
export function saveSnippet(page, heading, file) {
  const [, section] = readFileSync(join(ROOT, page), 'utf8').split(`\n## ${heading}\n`);
  const folder = join(__dirname, '../.vitest/snippets');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, file), snippetsIn(section)[0]);
  return join(folder, file);
}
