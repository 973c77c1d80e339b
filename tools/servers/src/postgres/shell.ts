/* Places in which PostgreSQL's own programs can be run. Each has a new, empty working folder. */
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { unpackDebian } from '../debian.js';
import { firstThatWorks } from '../source.js';

export interface Shell {
  run(script: string): Promise<string>;
  /** Ends the server in the folder `data`, if there is one, and removes everything. */
  remove(): Promise<void>;
}

type Source = () => Promise<Shell>;

const NOBODY = 65_534;
/** PostgreSQL and PgBouncer refuse to run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
const DEBIAN_VERSIONS = 'usr/lib/postgresql';

/** As apt patterns, because the names differ between releases of Debian and Ubuntu. */
export function withLibraries(packages: string): string[] {
  const needs = (of: string): string => `?reverse-depends(${of})`;
  const needed = [needs(packages), needs(needs(packages)), needs(needs(needs(packages)))];
  const missing = `?name(^lib),?not(?installed),?not(?name("libc6|llvm|z3|perl")),?or(${needed})`;
  return [`?or(${packages},?and(${missing}))`];
}

const WAYS: Record<string, () => Source | Promise<Source>> = {
  binary(): Source {
    const binary =
      process.env.LOCKLINE_POSTGRES_BINARY || findProgram('postgres', debianFolders('/'));
    if (!binary) throw new Error('there is no postgres on the PATH');
    execFileSync(binary, ['--version'], { stdio: 'pipe', ...UNPRIVILEGED });
    return async () => localShell(newFolder(), dirname(realpathSync(binary)));
  },

  async testcontainers(): Promise<Source> {
    const { GenericContainer, getContainerRuntimeClient } = await import('testcontainers');
    await getContainerRuntimeClient();
    return async () => {
      const container = await new GenericContainer(
        process.env.LOCKLINE_POSTGRES_IMAGE || 'postgres:17',
      )
        .withNetworkMode('host')
        .withEntrypoint(['sleep', 'infinity'])
        .start();
      return {
        async run(script) {
          const as = { user: 'postgres', workingDir: '/tmp' };
          const { exitCode, output } = await container.exec(['sh', '-ec', script], as);
          if (exitCode !== 0) throw new Error(`${script}\n${output}`);
          return output;
        },
        remove: async () => void (await container.stop()),
      };
    };
  },

  debian(): Source {
    const server = '?and(?name("^postgresql-[0-9]+$"),?reverse-depends(?exact-name(postgresql)))';
    const client = `?and(?name("^postgresql-client-[0-9]+$"),?reverse-depends(${server}))`;
    const { root, libraries } = unpackDebian('postgres', withLibraries(`?or(${server},${client})`));
    return async () => {
      const folder = newFolder();
      // An unprivileged user may not be able to reach root's checkout.
      const copy = UNPRIVILEGED ? join(folder, 'root') : root;
      if (UNPRIVILEGED) {
        execFileSync('cp', ['-a', root, copy]);
        execFileSync('chown', ['-hR', `${NOBODY}`, copy]);
      }
      return localShell(folder, debianFolders(copy)[0] ?? '', libraries.replace(root, copy));
    };
  },
};

let source: Promise<Source> | undefined;

/** By the first way that works here, or the one that LOCKLINE_POSTGRES_SOURCE names. */
export async function openShell(): Promise<Shell> {
  source ??= firstThatWorks(
    'POSTGRES',
    WAYS,
    'No way to run PostgreSQL. Install it (apt-get install postgresql, brew install postgresql) ' +
      'or start Docker.',
  );
  return (await source)();
}

export function findProgram(name: string, otherFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

function debianFolders(root: string): string[] {
  const versions = join(root, DEBIAN_VERSIONS);
  return existsSync(versions) ? readdirSync(versions).map((it) => join(versions, it, 'bin')) : [];
}

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lockline-postgres-'));
  if (UNPRIVILEGED) chownSync(folder, NOBODY, NOBODY);
  return folder;
}

function localShell(cwd: string, programs: string, LD_LIBRARY_PATH?: string): Shell {
  // Without the caller's PG* variables, which could point a program at another server.
  const env = { PATH: programs + delimiter + process.env.PATH, LC_ALL: 'C', LD_LIBRARY_PATH };
  const options = { cwd, env, ...UNPRIVILEGED };
  // It cleans up when its input ends, which happens however this process dies.
  const cleanUp = 'read _; pg_ctl stop -D data -m immediate; rm -rf "$0"';
  const janitor = spawn('sh', ['-c', cleanUp, cwd], {
    ...options,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(janitor, 'exit');
  janitor.unref();
  (janitor.stdin as Socket).unref();
  return {
    run: async (script) => (await promisify(execFile)('sh', ['-ec', script], options)).stdout,
    async remove(): Promise<void> {
      janitor.ref();
      janitor.stdin.end();
      await exited;
    },
  };
}
