import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export interface Release {
  readonly commit: string;
  readonly packages: readonly string[];
  /** Run with Node in the root of the source, before it is compiled. */
  readonly generators: readonly string[];
}

const REDIS_PACKAGES = ['core', 'redis-store', 'ioredis', 'node-redis'];

/** The releases that today's code must be able to run beside. */
export const RELEASES = {
  '442775d': {
    commit: '442775dda91881dff6c105e54d08c339a97a8678',
    packages: REDIS_PACKAGES,
    generators: [],
  },
  '52ebea0': {
    commit: '52ebea092619dcfddf6b61dee560768d2f9b1b82',
    packages: [...REDIS_PACKAGES, 'postgres'],
    generators: ['packages/redis-store/scripts/inline-lua.mjs'],
  },
} satisfies Record<string, Release>;

const ROOT = join(__dirname, '../../..');
const MODULES = join(__dirname, '../node_modules');
/** From in here, the release finds its third-party dependencies among this package's. */
const CACHE = join(MODULES, '.cache');

/** Builds the release from git history, once, and returns the folder that holds its packages. */
export function buildRelease(release: Release): string {
  const built = join(CACHE, release.commit);
  if (!existsSync(built)) {
    mkdirSync(CACHE, { recursive: true });
    // Built aside and then renamed, so that no other process sees half a build.
    const draft = mkdtempSync(join(CACHE, 'draft-'));
    try {
      compileInto(draft, release);
      renameSync(draft, built);
    } catch (error) {
      // Another process may have finished first.
      if (!existsSync(built)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return join(built, 'node_modules/@lockline');
}

function compileInto(cwd: string, { commit, packages, generators }: Release): void {
  const sources = packages.map((name) => `packages/${name}`);
  const archive = join(cwd, 'source.tar');
  try {
    execFileSync('git', ['archive', '-o', archive, commit, 'tsconfig.base.json', ...sources], {
      cwd: ROOT,
      stdio: 'pipe',
    });
  } catch (cause) {
    const advice = 'It needs a git clone with its history: try `git fetch --unshallow`.';
    throw new Error(`Cannot read the released commit ${commit}. ${advice}`, { cause });
  }
  execFileSync('tar', ['-xf', archive], { cwd });
  for (const script of generators) execFileSync(process.execPath, [script], { cwd });
  // Its types were checked when it was released.
  execFileSync(join(MODULES, '.bin/tsc'), ['-b', '--noCheck', ...sources], { cwd });
  // Laid out as installed, so that its packages find each other and not today's.
  mkdirSync(join(cwd, 'node_modules'));
  renameSync(join(cwd, 'packages'), join(cwd, 'node_modules/@lockline'));
}
