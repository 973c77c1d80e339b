import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Instance, Source } from './instance.js';

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** `configFlag` goes before the name of the configuration file. */
export function binarySource(
  binary: string,
  binaryEnv: Record<string, string> = {},
  configFlag: string[] = [],
): Source {
  return ({ config, args, env }): Instance => {
    const cwd = mkdtempSync(join(tmpdir(), 'lockline-redis-'));
    const configFile = join(cwd, 'redis.conf');
    writeFileSync(configFile, config);
    let child: ChildProcess | undefined;
    return {
      async start(): Promise<void> {
        const started = spawn(binary, [...configFlag, configFile, ...args], {
          cwd,
          env: { ...process.env, ...binaryEnv, ...env },
          stdio: 'ignore',
        });
        child = started;
        running.add(started);
        started.once('exit', () => running.delete(started));
        await once(started, 'spawn');
      },
      async signal(signal: NodeJS.Signals): Promise<void> {
        child?.kill(signal);
      },
      async kill(): Promise<void> {
        if (!child || !running.has(child)) return;
        child.kill('SIGKILL');
        await once(child, 'exit');
      },
      async remove(): Promise<void> {
        rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
      },
    };
  };
}
