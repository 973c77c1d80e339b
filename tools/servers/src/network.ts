import { startProxy, type TcpProxy } from './proxy.js';
import { HOST, type Server, type ServerOptions, startServer, stopAll } from './server.js';

export type Cut = 'reset' | 'silent';

interface Member {
  /** The loopback address that its own connections come from. */
  readonly source: string;
  readonly door: TcpProxy;
}

/**
 * Servers that can be partitioned without a firewall. Each announces a proxy as its address and
 * connects from a loopback address of its own, so each proxy knows who is at both ends.
 */
export class Network {
  readonly #members = new Map<Server, Member>();
  #sources = 1;

  /** A loopback address that no member connects from. */
  newSource(): string {
    return `127.0.0.${++this.#sources}`;
  }

  async startServer({ config = [], ...options }: ServerOptions = {}): Promise<Server> {
    const [source, door] = [this.newSource(), await startProxy(0)];
    const announce = options.sentinel ? 'sentinel announce' : 'replica-announce';
    const lines = [
      ...config,
      `${announce}-ip ${HOST}`,
      `${announce}-port ${door.port}`,
      // Redis 6.2 connects from the first address that it binds, and has no other setting for it.
      (await isRedis6()) ? `bind ${source} ${HOST}` : `bind-source-addr ${source}`,
    ];
    const server = await startServer({ ...options, config: lines });
    door.target = server.port;
    this.#members.set(server, { source, door });
    return server;
  }

  /** The port by which the others know a server. `server.call` goes round it, and is never cut. */
  portOf(server: Server): number {
    return (this.#members.get(server) as Member).door.port;
  }

  /**
   * Cuts these off from everybody else. A string stands for the clients that connect from that
   * address, so `HOST` stands for ordinary clients.
   */
  isolate(side: readonly (Server | string)[], cut: Cut): void {
    const sources = side.map((one) => this.#members.get(one as Server)?.source ?? one);
    for (const [server, { door }] of this.#members) {
      const isAcross = (from: string): boolean => sources.includes(from) !== side.includes(server);
      if (cut === 'silent') door.silence(isAcross);
      else door.refuse(isAcross);
    }
  }

  heal(): void {
    for (const { door } of this.#members.values()) door.restore();
  }

  stop(): Promise<void> {
    return stopAll([...this.#members].flatMap(([server, { door }]) => [server, door]));
  }
}

let version: Promise<string | undefined> | undefined;

async function isRedis6(): Promise<boolean> {
  version ??= startServer().then((server) =>
    server.info('redis_version').finally(() => server.stop()),
  );
  return (await version)?.startsWith('6.') === true;
}
