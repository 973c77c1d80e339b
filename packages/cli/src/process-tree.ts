import { listProcesses, type Process, sendSignal } from './processes.js';

/** Identifies a command's processes. It is plain data, to be serialized for the watchdog. */
export interface ProcessTreeId {
  /** The name of a variable in the command's environment, which its descendants inherit. */
  readonly variable: string;
  /** The command's process group, if it has one to itself. */
  group?: number;
  /** The identities of the members at the last scan. */
  knownIdentities: string[];
}

/**
 * A command and all that it has started. No single criterion finds them all: a daemon leaves the group,
 * `env -i` and sudo drop the variable, and an orphan has lost its parent. So a member is a process
 * that matches any field of `id`, or the child of a member.
 */
export class ProcessTree {
  readonly id: ProcessTreeId;

  constructor(id: ProcessTreeId) {
    this.id = id;
  }

  /** `command` is the command's pid, until it is reaped. */
  scan(command?: number): Process[] {
    const members = this.#scanOnce(command);
    // A process that forks and exits during a scan can hide its child from that scan.
    return members.length > 0 ? members : this.#scanOnce(command);
  }

  /** Repeats until no member is new, since one may fork just before it is killed. */
  kill(): void {
    const killed = new Set<string>();
    for (;;) {
      const newMembers = this.scan().filter(({ identity }) => !killed.has(identity));
      if (newMembers.length === 0) return;
      for (const { pid, identity } of newMembers) {
        sendSignal(pid, 'SIGKILL');
        killed.add(identity);
      }
    }
  }

  #scanOnce(command?: number): Process[] {
    const { variable, group } = this.id;
    const knownIdentities = new Set(this.id.knownIdentities);
    const processes = listProcesses();
    const members = new Set(
      processes.filter(
        (entry) =>
          entry.pid === command ||
          entry.group === group ||
          knownIdentities.has(entry.identity) ||
          entry.environment.includes(`${variable}=`),
      ),
    );
    // The loop also visits the members that it adds.
    for (const { pid } of members)
      for (const entry of processes) if (entry.parent === pid) members.add(entry);
    // The number of an empty group may be reused by an unrelated process.
    if (!processes.some((entry) => entry.group === group)) this.id.group = undefined;
    this.id.knownIdentities = [...members].map(({ identity }) => identity);
    return [...members];
  }
}
