// Deletes from `dist` whatever has no source in `src`, in the named packages or the current one.
// Neither tsc nor turbo, when it restores a build from its cache, deletes anything. Emptying `dist`
// would be simpler, but would break the tests and fault runs that are using it.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const folders = process.argv.length > 2 ? process.argv.slice(2) : ['.'];
for (const folder of folders.filter((folder) => existsSync(join(folder, 'dist')))) {
  for (const built of readdirSync(join(folder, 'dist'), { recursive: true })) {
    const source = join(folder, 'src', built.replace(/\.(?:d\.([cm]?)ts|([cm]?)js)$/, '.$1$2ts'));
    if (!existsSync(source)) rmSync(join(folder, 'dist', built), { recursive: true, force: true });
  }
}
