/** One redis-server with a working folder that lasts across its restarts. */
export interface Instance {
  start(): Promise<void>;
  signal(signal: 'SIGSTOP' | 'SIGCONT'): Promise<void>;
  /** As a crash would. Does nothing if it is not running. */
  kill(): Promise<void>;
  remove(): Promise<void>;
}

export interface InstanceSpec {
  /** The text of its configuration file. */
  readonly config: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export type Source = (spec: InstanceSpec) => Instance;
