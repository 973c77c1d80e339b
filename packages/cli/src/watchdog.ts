import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ProcessTree, type ProcessTreeId } from './process-tree.js';

/**
 * Each line of input holds the latest ProcessTreeId, and an empty line stops the watchdog. If
 * the input just ends, lockline has died, and this file is run. Until then a shell is cheaper.
 * It ignores the signals that a supervisor sends to every process before it resorts to SIGKILL.
 */
const SCRIPT = `
  trap '' INT TERM HUP QUIT USR1 USR2 ALRM
  while read -r line; do last=$line; done
  [ -z "$last" ] || exec "$@" "$last"`;

export interface Watchdog {
  update(id: ProcessTreeId): void;
  /** Ends the watchdog, which first kills the process tree unless `skipKill` is set. */
  end(skipKill: boolean): Promise<unknown>;
}

/** Starts a process that kills the command's process tree if lockline is killed. */
export async function startWatchdog(): Promise<Watchdog> {
  const watchdog = spawn(
    '/bin/sh',
    ['-c', SCRIPT, 'lockline', process.execPath, import.meta.filename],
    {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    },
  );
  await once(watchdog, 'spawn');
  const exited = once(watchdog, 'exit');
  watchdog.stdin.on('error', () => {});
  let lastLine = '';
  return {
    update(id: ProcessTreeId): void {
      const line = `${JSON.stringify(id)}\n`;
      if (line !== lastLine) watchdog.stdin.write(line);
      lastLine = line;
    },
    end(skipKill: boolean): Promise<unknown> {
      watchdog.stdin.end(skipKill ? '\n' : '');
      return exited;
    },
  };
}

if (import.meta.main) new ProcessTree(JSON.parse(process.argv[2] as string)).kill();
