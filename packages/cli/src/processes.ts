import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** The pid and the start time, since a pid alone is used again. */
  readonly identity: string;
  /** Text that holds its `NAME=value` pairs, as far as we may and need to read them. */
  readonly environment: string;
}

/** The processes that are alive. A zombie is not: in a container, nobody may ever reap it. */
export const listProcesses: () => Process[] =
  process.platform === 'linux' ? listFromProc : listFromPs;

/** Indexes into `readStat`'s result: the numbers in `man 5 proc`, less 3. */
const Stat = {
  state: 0,
  parent: 1,
  group: 2,
  start: 19,
  memory: 20,
  envStart: 47,
  envEnd: 48,
  exitStatus: 49,
};
/** A bound on each wait below, so that a machine that never settles cannot stop the renewals. */
const MAX_ATTEMPTS = 200;

/** Small Linux images have no `ps`. */
function listFromProc(): Process[] {
  const selfStartTime = Number(readStat('self')?.[Stat.start]);
  const read = new Map<string, Process | undefined>();
  // One that ended before we read it may have left a child that was not yet listed.
  for (let attempt = 0, missed = true; missed && attempt < MAX_ATTEMPTS; attempt++) {
    const newPids = readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && !read.has(pid));
    for (const pid of newPids) read.set(pid, readProcess(pid, selfStartTime));
    missed = newPids.some((pid) => !read.get(pid));
  }
  return [...read.values()].filter((entry) => entry !== undefined);
}

function readProcess(pid: string, selfStartTime: number): Process | undefined {
  const stat = readStat(pid);
  if (!stat) return undefined;
  // What is older than this process cannot come from the command.
  const environment = Number(stat[Stat.start]) < selfStartTime ? '' : readEnvironment(pid);
  if (environment === undefined) return undefined;
  return {
    pid: Number(pid),
    parent: Number(stat[Stat.parent]),
    group: Number(stat[Stat.group]),
    identity: `${pid}@${stat[Stat.start]}`,
    environment,
  };
}

/** Undefined if the process has ended. In the middle of an exec it reads as empty, so we wait. */
function readEnvironment(pid: string): string | undefined {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const text = readProc(pid, 'environ');
    if (text) return text;
    const stat = readStat(pid);
    // Without memory it is ending, or is a thread of the kernel.
    if (!stat || stat[Stat.memory] === '0') return undefined;
    const isReallyEmpty = stat[Stat.envEnd] !== '0' && stat[Stat.envStart] === stat[Stat.envEnd];
    if (text === undefined || (isReallyEmpty && attempt > 0)) break;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  }
  return '';
}

/** The signal that killed `pid`, or 0 if it exited. Undefined unless `pid` is a zombie. */
export function readZombieSignal(pid: number): number | undefined {
  const fields = readStatFields(`${pid}`);
  return fields?.[Stat.state] === 'Z' ? Number(fields[Stat.exitStatus]) & 0x7f : undefined;
}

/** Undefined if the process has exited. */
function readStat(pid: string): string[] | undefined {
  const fields = readStatFields(pid);
  return fields?.[Stat.state] === 'Z' ? undefined : fields;
}

function readStatFields(pid: string): string[] | undefined {
  const text = readProc(pid, 'stat');
  // The fields follow the program's name, which may itself hold spaces and brackets.
  return text ? text.slice(text.lastIndexOf(')') + 2).split(' ') : undefined;
}

/** Undefined if the process has gone, or is another user's. */
function readProc(pid: string, file: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (/^E(NOENT|SRCH|ACCES|PERM|IO)$/.test(code)) return undefined;
    throw error;
  }
}

export function listFromPs(): Process[] {
  const columns = ['pid', 'ppid', 'pgid', 'stat', 'lstart', 'command'];
  // The shell keeps Ctrl-C and Ctrl-Z from ps; `e` adds each environment to the command.
  const ps = `trap '' INT QUIT TERM HUP TSTP; exec ps axeww -o ${columns.join('= -o ')}=`;
  const text = execFileSync('/bin/sh', ['-c', ps], {
    encoding: 'latin1',
    env: { PATH: '/bin:/usr/bin' },
    maxBuffer: Infinity,
  });
  const rows = text.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +((?:\S+ +){5})(.*)$/gm);
  return [...rows].map(([, pid, parent, group, start = '', command = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    identity: `${pid}@${start.replaceAll(' ', '')}`,
    environment: command,
  }));
}

/** A negative pid means a group. One that has just ended, or is not ours to signal, is skipped. */
export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {}
}
