import { spawn } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';

/** Whether there is a controlling terminal to prompt on, wherever stdio leads. */
export function hasTerminal(): boolean {
  try {
    closeSync(openSync('/dev/tty', constants.O_RDONLY | constants.O_NONBLOCK));
    return true;
  } catch {
    return false;
  }
}

/**
 * Distinguishes a signal to our whole process group, such as Ctrl-C, from one to lockline alone. Node does
 * not say who sent a signal, so a `cat` runs in the group, and its exit status shows the cause: that signal,
 * or the end of its input.
 */
export class SignalProbe {
  #cat = startCat();
  #closed = false;

  /** Call once for each received signal whose default action terminates a process. */
  wasSignalled(): Promise<boolean> {
    const cat = this.#cat;
    if (!this.#closed) this.#cat = startCat();
    return cat.stop();
  }

  close(): void {
    this.#closed = true;
    void this.#cat.stop();
  }
}

/** `stop` resolves to whether a signal had killed it. */
function startCat(): { stop(): Promise<boolean> } {
  // SIGQUIT must leave no core file, and Ctrl-Z must not stop it.
  const script = "ulimit -c 0; trap '' TSTP TTIN TTOU; exec cat";
  const cat = spawn('/bin/sh', ['-c', script], { stdio: ['pipe', 'ignore', 'ignore'] });
  const killed = new Promise<boolean>((resolve) => {
    cat.on('exit', (_code, signal) => resolve(signal !== null)).on('error', () => resolve(false));
  });
  return {
    stop(): Promise<boolean> {
      cat.stdin.destroy();
      return killed;
    },
  };
}
