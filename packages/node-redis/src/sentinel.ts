import type {
  Lifeline,
  SentinelAccess,
  SentinelAddress,
  SentinelConnection,
} from '@lockline/redis-store';
import type { Client } from './client.js';
import { connect } from './duplicate.js';

interface NodeOptions {
  readonly socket?: object;
}

interface SentinelOptions {
  readonly name: string;
  readonly sentinelRootNodes: SentinelAddress[];
  readonly RESP?: number;
  readonly keyPrefix?: string;
  readonly nodeClientOptions?: NodeOptions;
  readonly sentinelClientOptions?: NodeOptions;
  readonly nodeAddressMap?:
    | Record<string, SentinelAddress>
    | ((address: string) => SentinelAddress | undefined);
}

interface ClientClass {
  create(options: object): Client;
}

export interface SentinelSupport extends SentinelAccess {
  /** A plain connection to the primary. A whole Sentinel client would hang on a frozen Sentinel. */
  openPrimary(lifeline: Lifeline): Promise<Client>;
  /** Remembers where the primary is, which the client forgets while it is down. */
  notePrimary(): void;
}

export function sentinelSupport(client: Client): SentinelSupport {
  const options = optionsOf(client);
  const { name, RESP, keyPrefix, nodeAddressMap: map } = options;
  let primary = client.getMasterNode?.();
  const forPrimary = { RESP, keyPrefix, ...options.nodeClientOptions };
  const forSentinels = { ...options.sentinelClientOptions, RESP: 2, disableClientInfo: true };
  /** Never connected. A new client builds a class, which stalls the process; a duplicate does not. */
  const templates = new Map<NodeOptions, Client>();
  let clientClass: ClientClass | undefined;

  async function open(
    to: SentinelAddress | undefined,
    own: NodeOptions,
    life: Lifeline,
  ): Promise<Client> {
    if (!to) throw new Error('the Sentinel client has not found the primary yet');
    const socket = { ...own.socket, host: to.host, port: Number(to.port) };
    // Taken from the user's own copy, which may be `redis`, `@redis/client` or part of a bundle.
    clientClass ??= await client._execute?.(
      false,
      (one) => one.constructor as unknown as ClientClass,
    );
    const template = templates.get(own) ?? (clientClass?.create({ ...own }) as Client);
    templates.set(own, template);
    return connect(template.duplicate?.({ socket }) as Client, life);
  }

  async function openMapped(
    address: SentinelAddress,
    nodeOptions: NodeOptions,
    lifeline: Lifeline,
  ): Promise<SentinelConnection> {
    const key = `${address.host}:${address.port}`;
    const mapped = typeof map === 'function' ? map(key) : map?.[key];
    const own = await open(mapped ?? address, nodeOptions, lifeline);
    return (command) => own.sendCommand(command);
  }

  function notePrimary(): void {
    primary = client.getMasterNode?.() ?? primary;
  }

  return {
    name,
    addresses: options.sentinelRootNodes,
    notePrimary,
    open: (address, lifeline) => openMapped(address, forSentinels, lifeline),
    openServer: (address, lifeline) => openMapped(address, forPrimary, lifeline),
    async openPrimary(lifeline: Lifeline): Promise<Client> {
      notePrimary();
      return open(primary, forPrimary, lifeline);
    },
  };
}

/** A Sentinel client hides its options, but `duplicate` hands them to its prototype's constructor. */
function optionsOf(client: Client): SentinelOptions {
  function reveal(options: SentinelOptions): SentinelOptions {
    return options;
  }
  const standIn = Object.assign(Object.create({ constructor: reveal }), { _self: client._self });
  return client.duplicate?.call(standIn) as unknown as SentinelOptions;
}
