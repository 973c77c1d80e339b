/* The settings that the manual gives for Deno and for esbuild. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSentinelGroup } from '@lockline/servers';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { execute } from './scene';

const PROGRAM = `${__dirname}/programs/hands-over.mjs`;
const PASSED = { stdout: 'ioredis true 0\n@redis/client true 0\n', stderr: '' };

let group;
beforeAll(async () => {
  group = await startSentinelGroup();
});
afterAll(() => group.stop());

test.concurrent('an ES module bundle takes locks under Sentinel, with no package beside it', async ({
  onTestFinished,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'lockline-bundle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, 'app.mjs');
  await build({
    entryPoints: [PROGRAM],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
  });
  const args = [outfile, `${group.address.ports[0]}`];
  expect(await execute(process.execPath, args, { env: {} })).toEqual(PASSED);
});

test.concurrent('Deno takes locks under Sentinel', async () => {
  const permissions = ['--allow-net', '--allow-env', '--allow-read', '--allow-sys=hostname'];
  const args = ['run', '--no-lock', ...permissions, PROGRAM, `${group.address.ports[0]}`];
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1' };
  expect(await execute(`${__dirname}/node_modules/.bin/deno`, args, { env })).toEqual(PASSED);
});
