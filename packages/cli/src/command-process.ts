/*
 * Node reports a child that a real-time signal killed as exit code 0. Linux shows the true status
 * in /proc until the child is reaped. So the command is spawned by a worker thread, which blocks
 * until this thread has read that status.
 */
import type { SpawnOptions } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { constants } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Failure } from './exit.js';
import { extraVariables, ignoredSignals } from './inherited.js';
import { readZombieSignal } from './processes.js';
import type { SpawnReply, SpawnRequest } from './spawn-worker.js';

export interface ExitStatus {
  /** The exit code, or 128 plus `signal`. */
  readonly code: number;
  /** The number of the signal that killed the process, or 0. */
  readonly signal: number;
}

export const getSignalStatus = (signal: number): ExitStatus => ({ code: 128 + signal, signal });

/** Emits `exit` once `status` is set. */
export class CommandProcess extends EventEmitter {
  pid: number | undefined;
  status: ExitStatus | undefined;
  readonly #worker = new Worker(new URL('spawn-worker.js', import.meta.url));
  readonly #messages = on(this.#worker, 'message');
  readonly ready: Promise<unknown> = this.#receive();

  async spawn(command: string[], options: SpawnOptions): Promise<void> {
    const [file] = command;
    if (!file) throw new Failure(127, 'the command name is empty');
    const mayReap = new Int32Array(new SharedArrayBuffer(4));
    if (process.platform !== 'linux') mayReap[0] = 1;
    const request: SpawnRequest = { command: keepIgnoredSignals(command), options, mayReap };
    this.#worker.postMessage(request);
    const reply = await this.#receive<SpawnReply>();
    if ('errorCode' in reply) {
      if (reply.errorCode === 'ENOENT') throw new Failure(127, `${file}: command not found`);
      throw new Failure(126, `${file}: cannot be run (${reply.errorCode})`);
    }
    this.pid = reply.pid;
    void this.#waitForExit(reply.pid, mayReap);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#worker.terminate();
  }

  async #waitForExit(pid: number, mayReap: Int32Array): Promise<void> {
    let zombieSignal: number | undefined;
    const checkZombie = (): void => {
      zombieSignal ??= readZombieSignal(pid);
      if (zombieSignal === undefined) return;
      Atomics.store(mayReap, 0, 1);
      Atomics.notify(mayReap, 0);
    };
    process.on('SIGCHLD', checkZombie);
    checkZombie();
    const exit = await this.#receive<{ code: number; signal: NodeJS.Signals | null }>();
    process.off('SIGCHLD', checkZombie);
    const signal = exit.signal ? constants.signals[exit.signal] : zombieSignal;
    this.status = signal ? getSignalStatus(signal) : { code: exit.code, signal: 0 };
    this.emit('exit');
  }

  async #receive<Message>(): Promise<Message> {
    return (await this.#messages.next()).value?.[0];
  }
}

/** spawn() resets every signal to its default action, so a shell ignores them again and execs. */
function keepIgnoredSignals(command: string[]): string[] {
  if (ignoredSignals.length === 0) return command;
  const script = `trap '' ${ignoredSignals.join(' ')}; exec "$@"`;
  const restoreVariables =
    extraVariables.length > 0 ? ['/usr/bin/env', '--', ...extraVariables] : [];
  return ['/bin/sh', '-c', script, 'lockline', ...restoreVariables, ...command];
}
