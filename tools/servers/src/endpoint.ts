import { once } from 'node:events';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { freePort } from './ports.js';
import { decodeCommand, eachMessage, encodeCommand } from './resp.js';
import { type Restrictions, restrict } from './restrictions.js';
import { type Address, HOST } from './server.js';

export interface EndpointOptions extends Restrictions {
  /** Clients stay connected when the server goes. What it left unanswered goes to the next one. */
  readonly keepConnections?: boolean;
}

const RECONNECT_DELAY = 50;
const SETS_UP_CONNECTION = /^(hello|auth|select|(un)?subscribe)$/i;
const PUBLISHED_MESSAGE = /^[*>]3\r\n\$7\r\nmessage\r\n/;

/** The one address of a hosted service, imitated in front of a local server. */
export async function startEndpoint(target: number, options?: EndpointOptions): Promise<Endpoint> {
  const endpoint = new Endpoint(await freePort(), target, options);
  await endpoint.listen();
  return endpoint;
}

export class Endpoint {
  readonly port: number;
  readonly url: string;
  readonly address: Address;
  readonly #server: Server = createServer({ noDelay: true }, (client) => this.#relay(client));
  readonly #clients = new Set<Socket>();
  readonly #upstreams = new Set<Socket>();
  readonly #rewrite: (command: string[]) => string[];
  readonly #keepConnections: boolean;
  #target: number;

  constructor(port: number, target: number, options: EndpointOptions = {}) {
    this.port = port;
    this.url = `redis://${HOST}:${port}`;
    this.address = { topology: 'standalone', ports: [port] };
    this.#target = target;
    this.#rewrite = restrict(options);
    this.#keepConnections = options.keepConnections ?? false;
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(this.port, HOST), 'listening');
  }

  switchTo(target: number): void {
    this.#target = target;
    for (const upstream of this.#upstreams) upstream.destroy();
  }

  async stop(): Promise<void> {
    for (const client of this.#clients) client.destroy();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  #relay(client: Socket): void {
    const setUp: string[][] = [];
    const unanswered: string[][] = [];
    let upstream: Socket;

    const open = (): void => {
      if (client.destroyed) return;
      const socket = connect({ port: this.#target, host: HOST, noDelay: true });
      upstream = socket;
      this.#upstreams.add(socket);
      for (const command of [...setUp, ...unanswered]) socket.write(encodeCommand(command));
      // One reply to a command: a SUBSCRIBE must name a single channel.
      let repliesToDrop = setUp.length;
      const onReply = (reply: string): void => {
        if (!PUBLISHED_MESSAGE.test(reply)) {
          if (repliesToDrop-- > 0) return;
          const command = unanswered.shift();
          if (command && SETS_UP_CONNECTION.test(command[0] ?? '')) setUp.push(command);
        }
        client.write(reply, 'latin1');
      };
      socket.on('data', eachMessage(onReply));
      socket.on('error', () => {});
      socket.on('close', () => {
        this.#upstreams.delete(socket);
        if (this.#keepConnections) setTimeout(open, RECONNECT_DELAY);
        else client.destroy();
      });
    };

    const onRequest = (request: string): void => {
      const command = this.#rewrite(decodeCommand(request));
      unanswered.push(command);
      upstream.write(encodeCommand(command));
    };

    open();
    this.#clients.add(client);
    client.on('data', eachMessage(onRequest));
    client.on('error', () => {});
    client.on('close', () => {
      this.#clients.delete(client);
      upstream.destroy();
    });
  }
}
