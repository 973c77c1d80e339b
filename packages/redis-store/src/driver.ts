/**
 * What an adapter supplies. Only `eval` is required; each other member says what its absence costs.
 * Everything else about Redis is written once, in this package.
 */
export interface RedisDriver extends Connection {
  /** The user's client. Stores with the same client and options are then one store. */
  readonly client?: object;
  /** What the client itself puts before every key. */
  readonly keyPrefix?: string;
  /** The client follows a Cluster's redirections. Without it, the store learns from CROSSSLOT. */
  readonly cluster?: boolean;
  /** Without it, a primary that Sentinel has replaced behind a partition goes on granting. */
  readonly sentinel?: SentinelAccess;
  /** Whether an error of `evalSha` means that the script is not loaded. Default: it says NOSCRIPT. */
  isNoScript?(error: unknown): boolean;
  /**
   * Sends CLIENT INFO, from which `openConnection` gets its `database`. It is for a client that
   * does not show which database it has selected.
   */
  clientInfo?(): Promise<unknown>;
  /** The user has closed the client. Without it, waits go on retrying until they end. */
  isClosed?(): boolean;
  /** The client has lost its connection. Without it, a try in an outage takes its whole `timeout`. */
  isDown?(): boolean;
  /**
   * Reports on the user's client until the returned function is called. Without it, only a missed
   * heartbeat shows a broken connection, and errors cannot say why Redis is out of reach.
   */
  watch?(events: ClientEvents): () => void;
  /**
   * Opens another connection, to the same keys as the user's client. Without it, WAIT blocks the
   * user's connection, a holder finds a restarted server only when the client does, and scripts
   * cannot bypass a client that has stopped answering.
   */
  openConnection?(lifeline: Lifeline, database?: number): Promise<Connection>;
  /** Resolves once it is subscribed. Without it, waiters keep their order but poll. */
  openSubscriber?(
    channel: string,
    onMessage: (message: string) => void,
    lifeline: Lifeline,
  ): Promise<unknown>;
}

export interface Connection {
  eval(source: string, keys: string[], args: string[]): Promise<unknown>;
  /** Without it, every call sends the whole script. */
  evalSha?(sha: string, keys: string[], args: string[]): Promise<unknown>;
  /**
   * Sends a script and then another command down one socket, to the server of the first key, and
   * gives both replies. Without it, grants cannot wait for replicas, and where scripts may not
   * call INFO a failover goes unseen.
   */
  evalThen?(script: ScriptCall, command: string[]): Promise<unknown[]>;
}

export interface ScriptCall {
  readonly command: 'eval' | 'evalsha';
  /** The source, or its SHA-1. */
  readonly script: string;
  readonly keys: string[];
  readonly args: string[];
}

export interface ClientEvents {
  /** A connection broke or closed, so commands in flight may be sent again. */
  interrupted(error?: unknown): void;
  ready(): void;
}

/** Ties an extra connection to the store. It need not reconnect: the store opens another. */
export interface Lifeline {
  /** Close the connection when this aborts, even if it is still opening. */
  readonly signal: AbortSignal;
  /** Call this when the connection breaks. */
  lost(error?: unknown): void;
}

export interface SentinelAddress {
  readonly host: string;
  readonly port: number;
}

/** Sends one command, and gives its reply as RESP2 does: a map is a flat array. */
export type SentinelConnection = (command: string[]) => Promise<unknown>;

export interface SentinelAccess {
  /** What the Sentinels call the primary. */
  readonly name: string;
  /** Those that the user listed. The store asks them for the others. */
  readonly addresses: readonly SentinelAddress[];
  open(address: SentinelAddress, lifeline: Lifeline): Promise<SentinelConnection>;
  /**
   * Connects to the data server at an address that a Sentinel gave. Without it, grants and renewals
   * pause for up to 10 s after a failover, until the Sentinels have the new primary's run id.
   */
  openServer?(address: SentinelAddress, lifeline: Lifeline): Promise<SentinelConnection>;
  /**
   * Whether scripts should run on a connection of the store's own just now, because the user's
   * client would go on writing to a primary that has been replaced.
   */
  lagsBehindFailover?(): boolean;
}
