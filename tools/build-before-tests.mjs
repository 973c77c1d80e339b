// Tests load the packages as built. So vitest first builds the packages
// whose tests are about to run, and their dependencies.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));

function buildFor(testFiles) {
  const folders = new Set(testFiles.map((file) => relative(ROOT, file).split(sep, 2).join('/')));
  const filters = [...folders].map((folder) => `--filter=./${folder}`);
  const { status, error, stdout, stderr } = spawnSync(
    'npx',
    ['--yes', packageManager, 'run', 'build', ...filters],
    { cwd: ROOT, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`The build failed\n${error ?? stdout + stderr}`);
}

export function setup(project) {
  const build = () => buildFor(project.vitest.state.getPaths());
  build();
  project.onTestsRerun(build);
}
