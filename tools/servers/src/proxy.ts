import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { freePort } from './ports.js';
import { type Address, HOST } from './server.js';

/** Picks clients by the address that they connect from. */
type Clients = (from: string) => boolean;

const ALL: Clients = () => true;
const NONE: Clients = () => false;

/** A network between clients and one server, which a test can slow, cut or silence. */
export async function startProxy(target: number): Promise<TcpProxy> {
  const proxy = new TcpProxy(await freePort());
  proxy.target = target;
  await proxy.listen();
  return proxy;
}

export class TcpProxy {
  readonly port: number;
  readonly address: Address;
  /** The port that new connections go to. */
  target = 0;
  /** Ms in each direction. */
  delay = 0;
  readonly #server: Server = createServer({ noDelay: true }, (client) => this.#relay(client));
  /** Both ends of each connection, with the address of its client. */
  readonly #sockets = new Map<Socket, string>();
  /** The last data that each client socket sent. */
  readonly #lastRequests = new WeakMap<Socket, Buffer>();
  readonly #blackholed = new WeakSet<Socket>();
  #silenced = NONE;
  #refused = NONE;
  #doomed: RegExp | undefined;

  constructor(port: number) {
    this.port = port;
    this.address = { topology: 'standalone', ports: [port] };
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(this.port, HOST), 'listening');
  }

  /** Swallows all traffic and keeps the connections open. */
  silence(clients = ALL): void {
    this.#silenced = clients;
  }

  /**
   * Drops all further traffic of the open connections, as an expired NAT entry does. New connections
   * work. With `lastRequest`, it affects only connections whose last request matches.
   */
  blackholeOpenConnections(lastRequest?: RegExp): void {
    for (const socket of this.#sockets.keys()) {
      const request = this.#lastRequests.get(socket);
      if (!lastRequest || lastRequest.test(String(request))) this.#blackholed.add(socket);
    }
  }

  /** Breaks the connections, and every new one. */
  refuse(clients = ALL): void {
    this.#refused = clients;
    this.cut(clients);
  }

  /** Ends a silence or a refusal. The connections that lived through a silence are broken. */
  restore(): void {
    this.cut(this.#silenced);
    this.#silenced = NONE;
    this.#refused = NONE;
  }

  cut(clients = ALL): void {
    for (const [socket, from] of this.#sockets) if (clients(from)) socket.destroy();
  }

  /** The next request that matches reaches the server, and its reply breaks the connection. */
  loseReplyTo(request: RegExp): void {
    this.#doomed = request;
  }

  get isWaitingToLoseReply(): boolean {
    return this.#doomed !== undefined;
  }

  async stop(): Promise<void> {
    this.cut();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #relay(client: Socket): void {
    const from = client.remoteAddress ?? '';
    if (this.#refused(from)) {
      client.destroy();
      return;
    }
    const server = connect({ port: this.target, host: HOST, noDelay: true });
    let loseReply = false;
    client.on('data', (data: Buffer) => {
      if (this.#blackholed.has(client)) return;
      this.#lastRequests.set(client, data);
      if (this.#doomed?.test(data.toString())) {
        this.#doomed = undefined;
        loseReply = true;
      }
      this.#forward(data, server, from);
    });
    server.on('data', (data: Buffer) => {
      if (loseReply) client.destroy();
      else if (!this.#blackholed.has(client)) this.#forward(data, client, from);
    });
    for (const socket of [client, server]) {
      this.#sockets.set(socket, from);
      socket.on('error', () => {});
      socket.on('close', () => {
        this.#sockets.delete(socket);
        if (this.#blackholed.has(client)) return;
        if (!this.#silenced(from)) (socket === client ? server : client).destroy();
      });
    }
  }

  #forward(data: Buffer, to: Socket, from: string): void {
    if (this.#silenced(from)) return;
    if (this.delay > 0) setTimeout(() => to.write(data), this.delay);
    else to.write(data);
  }
}
