import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test("a name's function is checked against the method's parameters", () => {
  const flags =
    '--ignoreConfig --noEmit --strict --skipLibCheck --experimentalDecorators --module nodenext';
  const { status, stdout } = spawnSync('node_modules/.bin/tsc', [...flags.split(' '), 'typed.ts'], {
    cwd: __dirname,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
