import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { binarySource } from './binary.js';
import type { Source } from './instance.js';

export const CACHE = join(__dirname, '../../../node_modules/.cache/lockline');
const PACKAGES = ['redis-server', 'redis-tools', 'libjemalloc2', 'liblzf1', 'libatomic1'];

export function debianSource(): Source {
  const { root, libraries } = unpackDebian('redis', PACKAGES);
  return binarySource(join(root, 'usr/bin/redis-server'), { LD_LIBRARY_PATH: libraries });
}

export function debianRedisCli(): { path: string; env: Record<string, string> } {
  const { root, libraries } = unpackDebian('redis', PACKAGES);
  return { path: join(root, 'usr/bin/redis-cli'), env: { LD_LIBRARY_PATH: libraries } };
}

/** Unpacks Debian packages into the cache, once. It needs no root and installs nothing. */
export function unpackDebian(
  name: string,
  packages: string[],
): { root: string; libraries: string } {
  const root = join(CACHE, name);
  if (!existsSync(root)) {
    mkdirSync(CACHE, { recursive: true });
    const cwd = mkdtempSync(join(CACHE, 'download-'));
    try {
      download(cwd, packages);
      renameSync(join(cwd, 'root'), root);
    } catch (error) {
      // Another process may have finished first.
      if (!existsSync(root)) throw error;
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }
  const architecture = readdirSync(join(root, 'usr/lib')).find((dir) => dir.includes('-linux-'));
  return { root, libraries: join(root, 'usr/lib', architecture ?? '') };
}

function download(cwd: string, packages: string[]): void {
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, { cwd, stdio: 'pipe' });
  for (const dir of ['lists/partial', 'cache/archives/partial']) {
    mkdirSync(join(cwd, dir), { recursive: true });
  }
  const options = ['-o', `Dir::State::Lists=${cwd}/lists`, '-o', `Dir::Cache=${cwd}/cache`];
  run('apt-get', ...options, 'update');
  // A package may be given as an apt pattern, which apt-get does not take.
  const expand = (pattern: string): string[] =>
    String(run('apt', ...options, 'list', pattern)).match(/^[^/\s]+(?=\/)/gm) ?? [];
  const names = packages.flatMap((name) => (name.startsWith('?') ? expand(name) : name));
  run('apt-get', ...options, 'download', ...names);
  for (const file of readdirSync(cwd)) if (file.endsWith('.deb')) run('dpkg', '-x', file, 'root');
}
