/**
 * Runs the command, and returns only when it and all that it started have ended.
 *
 * Node can give a child a process group only together with a new session, which has no terminal.
 * So at a terminal the command stays in our group, where it can prompt. Elsewhere it gets its own,
 * which helps to find its descendants.
 */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lock } from '@lockline/core';
import { CommandProcess, type ExitStatus } from './command-process.js';
import { inheritedEnvironment, isIgnored } from './inherited.js';
import { ProcessTree } from './process-tree.js';
import { listProcesses, type Process, sendSignal } from './processes.js';
import { hasTerminal, SignalProbe } from './terminal.js';
import { warn } from './text.js';
import { startWatchdog, type Watchdog } from './watchdog.js';

export const TERMINATION_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
export const OTHER_SIGNALS = ['SIGUSR1', 'SIGUSR2', 'SIGALRM', 'SIGWINCH'] as const;
const SUSPENDING_SIGNALS = ['SIGTSTP', 'SIGTTIN', 'SIGTTOU'] as const;

const SCAN_INTERVAL = 1_000;
/** Delay in ms, for a program that restores the terminal before it suspends itself. */
const RESUME_DELAY = 200;

export interface ChildOptions {
  killAfter: number;
  leaveBackground?: boolean;
}

/** `interrupted` is checked only until the command starts: from then on it gets the signals. */
export async function runChild(
  command: string[],
  lock: Lock,
  interrupted: AbortSignal,
  options: ChildOptions,
): Promise<ExitStatus> {
  await using child = new CommandProcess();
  await child.ready;
  const watchdog = await startWatchdog();
  const signalProbe = hasTerminal() ? new SignalProbe() : undefined;
  let ended = false;
  try {
    interrupted.throwIfAborted();
    lock.assertHeld();
    const status = await new CommandSupervisor(
      child,
      command,
      lock,
      watchdog,
      signalProbe,
    ).waitForExit(options);
    ended = true;
    return status;
  } finally {
    signalProbe?.close();
    await watchdog.end(ended);
  }
}

class CommandSupervisor {
  readonly #lock: Lock;
  readonly #watchdog: Watchdog;
  /** Only at a terminal, where the command shares our group. */
  readonly #signalProbe: SignalProbe | undefined;
  readonly #processTree: ProcessTree;
  readonly #process: CommandProcess;
  readonly #spawned: Promise<void>;
  #group: number | undefined;
  #terminationSignal: NodeJS.Signals | undefined;

  constructor(
    child: CommandProcess,
    command: string[],
    lock: Lock,
    watchdog: Watchdog,
    signalProbe?: SignalProbe,
  ) {
    this.#lock = lock;
    this.#watchdog = watchdog;
    this.#signalProbe = signalProbe;
    const parentGroup =
      signalProbe && listProcesses().find(({ pid }) => pid === process.pid)?.group;
    // A name of its own, so that a run within a run belongs to both.
    const variable = `LOCKLINE_RUN_${randomBytes(8).toString('hex')}`;
    this.#processTree = new ProcessTree({ variable, knownIdentities: [] });
    watchdog.update(this.#processTree.id);
    this.#listenForSignals();
    const env = { ...inheritedEnvironment, LOCKLINE_FENCE: String(lock.fence), [variable]: '1' };
    this.#process = child;
    this.#spawned = child
      .spawn(command, { stdio: 'inherit', detached: !signalProbe, env })
      .then(() => {
        this.#group = signalProbe ? parentGroup : child.pid;
        if (!signalProbe) this.#processTree.id.group = this.#group;
      });
  }

  async waitForExit({ killAfter, leaveBackground }: ChildOptions): Promise<ExitStatus> {
    await this.#spawned;
    const lost = this.#lock.signal;
    while (this.#isRunning() && !lost.aborted) {
      // A parent must be scanned while it runs, since its children are reparented when it exits.
      this.#scan();
      await this.#waitForChange(SCAN_INTERVAL);
    }
    if (!lost.aborted && (!leaveBackground || this.#terminationSignal))
      await this.#waitForDescendants();
    if (lost.aborted) await this.#stop(killAfter);
    this.#lock.assertHeld();
    return this.#process.status as ExitStatus;
  }

  #isRunning(): boolean {
    return this.#process.status === undefined;
  }

  #scan(): Process[] {
    const members = this.#processTree.scan(this.#isRunning() ? this.#process.pid : undefined);
    this.#watchdog.update(this.#processTree.id);
    return members;
  }

  /** Resolves early if the command exits or the lock is lost. */
  #waitForChange(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const settle = (): void => {
        clearTimeout(timer);
        this.#process.off('exit', settle);
        this.#lock.signal.removeEventListener('abort', settle);
        resolve();
      };
      const timer = setTimeout(settle, ms);
      this.#process.on('exit', settle);
      this.#lock.signal.addEventListener('abort', settle);
    });
  }

  async #waitForDescendants(): Promise<void> {
    let members = this.#scan();
    // Descendants outside the group missed the signal, and the command can no longer forward it.
    for (const { pid, group } of members)
      if (this.#terminationSignal && group !== this.#group)
        sendSignal(pid, this.#terminationSignal);
    let shouldWarn = process.stderr.isTTY;
    for (
      let elapsedMs = 0;
      members.length > 0 && !this.#lock.signal.aborted;
      members = this.#scan()
    ) {
      if (shouldWarn && elapsedMs > SCAN_INTERVAL) {
        const pids = members.map(({ pid }) => pid).join(' ');
        warn(`keeping the lock for what the command left running: pid ${pids}`);
        shouldWarn = false;
      }
      const ms = Math.min(20 + elapsedMs / 10, SCAN_INTERVAL);
      await this.#waitForChange(ms);
      elapsedMs += ms;
    }
  }

  async #stop(killAfter: number): Promise<void> {
    const deadline = performance.now() + killAfter;
    for (const { pid } of this.#scan()) sendSignal(pid, 'SIGTERM');
    while (this.#scan().length > 0 && performance.now() < deadline) await sleep(20);
    this.#processTree.kill();
  }

  #listenForSignals(): void {
    for (const signal of TERMINATION_SIGNALS) {
      process.on(signal, () => {
        if (!isIgnored(signal)) this.#terminationSignal = signal;
        void this.#forwardSignal(signal);
      });
    }
    for (const signal of OTHER_SIGNALS) process.on(signal, () => this.#forwardSignal(signal));
    // Suspended, we would stop renewing, and `fg` would settle a command that has lost its lock.
    // So we never are, and the command, which the terminal suspends too, gets SIGCONT.
    const resume = (): void => {
      for (const { pid, group } of this.#scan())
        if (group === this.#group) sendSignal(pid, 'SIGCONT');
    };
    for (const signal of SUSPENDING_SIGNALS)
      process.on(signal, () => this.#signalProbe && setTimeout(resume, RESUME_DELAY).unref());
  }

  /** To the command's group, and once the command has gone to all that it left. */
  async #forwardSignal(signal: NodeJS.Signals): Promise<void> {
    await this.#spawned.catch(() => {});
    // Scan before the signal orphans any descendant.
    this.#scan();
    const toAll = !this.#isRunning();
    const ownGroup = this.#processTree.id.group;
    // In one step where that is possible, so that a process that is just forking is not missed.
    if (ownGroup) sendSignal(-ownGroup, signal);
    const groupReceivedSignal =
      !this.#signalProbe || signal === 'SIGWINCH' || (await this.#signalProbe.wasSignalled());
    for (const { pid, group } of this.#scan())
      if (group === this.#group ? !groupReceivedSignal : toAll) sendSignal(pid, signal);
  }
}
