import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';

export function lockline(
  url: string,
  ...args: string[]
): Promise<{ succeeded: boolean; output: string }> {
  const cli = join(dirname(require.resolve('@lockline/cli')), '../bin/lockline.js');
  const options = { env: { ...process.env, REDIS_URL: url }, timeout: 60_000 };
  return new Promise((resolve) => {
    execFile(process.execPath, [cli, ...args], options, (error, stdout, stderr) =>
      resolve({ succeeded: !error, output: stdout + stderr }),
    );
  });
}
