// Joins each entry script with the pieces that it includes, and writes them out as strings, so that
// nothing is read from disk at run time. A script is an entry if its name ends in `.script.lua`.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const PACKAGE = join(import.meta.dirname, '..');
/** The whole scripts, for luacheck and for reading a line number in an error from Redis. */
const WHOLE = join(PACKAGE, 'lua/.build');

/** The file's code, without the comment lines and indentation that Redis has no use for. */
function linesOf(path) {
  return readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .flatMap((line) => {
      const included = /^--#include (\S+)$/.exec(line)?.[1];
      if (included) return linesOf(join(dirname(path), included));
      return line === '' || line.startsWith('--') ? [] : line;
    });
}

const entries = ['lua', 'src']
  .flatMap((folder) =>
    readdirSync(join(PACKAGE, folder), { recursive: true }).map((file) => join(folder, file)),
  )
  .filter((file) => file.endsWith('.script.lua'))
  .sort();

rmSync(WHOLE, { recursive: true, force: true });
mkdirSync(WHOLE);
const constants = entries.map((entry) => {
  const name = basename(entry, '.script.lua');
  const source = `${linesOf(join(PACKAGE, entry)).join('\n')}\n`;
  writeFileSync(join(WHOLE, `${name}.lua`), source);
  const constant = name.toUpperCase().replaceAll('-', '_');
  return `export const ${constant}: string = ${JSON.stringify(source)};\n`;
});
writeFileSync(
  join(PACKAGE, 'src/lua.generated.ts'),
  `// Written by scripts/inline-lua.mjs from the .lua files.\n${constants.join('')}`,
);
