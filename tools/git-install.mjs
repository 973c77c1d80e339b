// npm runs this when the repository is installed from git. It joins the packages into one.
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const names = Object.values(exports).map((path) => path.split('/')[2]);
  const filters = names.map((name) => `--filter=@lockline/${name}`);
  // Only what the build needs is installed: the tests' runtimes alone are hundreds of megabytes.
  const env = { ...process.env, pnpm_config_verify_deps_before_run: 'false' };
  const pnpm = (...args) =>
    execFileSync('npx', ['--yes', packageManager, ...args], { stdio: 'inherit', env });
  pnpm('install', '--frozen-lockfile', '--ignore-scripts', '--filter=.', ...filters);
  pnpm('run', 'build', ...filters);

  rmSync('bundle', { recursive: true, force: true });
  for (const name of names) cpSync(`packages/${name}/dist`, `bundle/${name}`, { recursive: true });
  for (const file of readdirSync('bundle', { recursive: true }).filter((file) =>
    /\.[jt]s$/.test(file),
  )) {
    const text = readFileSync(`bundle/${file}`, 'utf8');
    writeFileSync(
      `bundle/${file}`,
      text.replaceAll('@lockline/core', 'lockline').replaceAll('@lockline/', 'lockline/'),
    );
  }
}
