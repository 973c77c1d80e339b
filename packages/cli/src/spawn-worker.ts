/* The thread that is the command's parent. command-process.ts explains why there is one. */
import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';

export interface SpawnRequest {
  command: string[];
  options: SpawnOptions;
  /** This thread blocks, and so cannot reap the command, while element 0 is 0. */
  mayReap: Int32Array;
}

export type SpawnReply = { pid: number } | { errorCode: string };

const port = parentPort as MessagePort;
port.once('message', async ({ command: [file = '', ...args], options, mayReap }: SpawnRequest) => {
  try {
    // spawn() throws for some errors, such as ENOTDIR, and emits the others.
    const child = spawn(file, args, options);
    await once(child, 'spawn');
    child.on('exit', (code, signal) => port.postMessage({ code, signal }));
    port.postMessage({ pid: child.pid });
    Atomics.wait(mayReap, 0, 0);
  } catch (error) {
    port.postMessage({ errorCode: (error as NodeJS.ErrnoException).code });
  }
});
port.postMessage('ready');
