import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { ROOT, saveSnippet, snippetsIn } from './snippets.js';

const pages = [
  'README.md',
  'examples/README.md',
  ...readdirSync(`${ROOT}/docs`)
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
  ...readdirSync(`${ROOT}/packages`).map((name) => `packages/${name}/README.md`),
].map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));

/** What the snippets take for granted. */
const GIVEN = `
declare const locks: import('@lockline/core').Locker;
declare const lock: import('@lockline/core').Lock;
declare const redis: import('ioredis').Redis;
declare const signal: AbortSignal;
declare const db: { query(sql: string, values: unknown[]): Promise<{ rowCount: number }> };
declare const queue: { add(job: string): Promise<void>; take(): Promise<string> };
declare function work(...args: unknown[]): Promise<void>;
declare function fetchPrice(id: number): Promise<string>;
declare class AppModule {}
declare class Orders {}
declare function createMyStore(): import('@lockline/core').LockStore;
`;

test('all TypeScript in the docs compiles', () => {
  const folder = join(__dirname, '../node_modules/.snippets');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const files = [['given.d.ts', GIVEN]];
  for (const { path, text } of pages) {
    for (const [i, code] of snippetsIn(text).entries()) {
      files.push([`${path.replaceAll('/', '-')}-${i + 1}.mts`, code]);
    }
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    experimentalDecorators: true,
    module: 'nodenext',
    target: 'es2022',
    types: ['node', 'bun-types'],
  };
  for (const [name, code] of files) writeFileSync(join(folder, name), code);
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ compilerOptions, files: files.map(([name]) => name) }),
  );
  const { status, stdout } = spawnSync(`${ROOT}/node_modules/.bin/tsc`, ['-p', folder], {
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
  expect(files.length).toBeGreaterThan(15);
});

test('the example for node:test passes in it', () => {
  const file = saveSnippet('docs/testing.md', 'node:test', 'node-test.mjs');
  const args = ['--test', '--test-reporter=tap', file];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).toMatch(
    /# pass 1\n# fail 0/,
  );
});

const withoutCode = (text) => text.replace(/^ *```.*?^ *```/gms, '');

const links = pages.flatMap(({ path, text }) =>
  [...withoutCode(text).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([, target, anchor]) => ({
      from: path,
      file: target === '' ? path : join(dirname(path), target),
      anchor,
    }),
  ),
);

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(file) {
  const slugger = new GithubSlugger();
  const text = withoutCode(readFileSync(join(ROOT, file), 'utf8'));
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) => slugger.slug(heading));
}

const exists = ({ file }) => existsSync(join(ROOT, file));

test('every link within the repository leads somewhere', () => {
  expect(links.filter((link) => !exists(link))).toEqual([]);
});

test('every link to a section finds its heading', () => {
  const toSections = links.filter((link) => link.anchor !== undefined && exists(link));
  expect(toSections.filter(({ file, anchor }) => !anchorsOf(file).includes(anchor))).toEqual([]);
  expect(toSections.length).toBeGreaterThan(10);
});
