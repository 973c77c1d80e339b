/* A process that takes locks as it is told. It handles no stray error: one would end it. */
import { subscribe } from 'node:diagnostics_channel';
import { createLocker, type Locker, type LockStore, quorumStore } from '@lockline/core';
import { ioredisStore } from '@lockline/ioredis';
import { nodeRedisStore } from '@lockline/node-redis';
import {
  type Login,
  type Order,
  type Report,
  USER_CONNECTION,
  type WorkerConfig,
} from '../protocol.js';
import { Resource } from '../resource.js';
import { connectFrom, openClient, preload } from './connect.js';
import { openPostgres } from './postgres.js';
import { Turns } from './turn.js';

const REPORT_INTERVAL = 50;

const config: WorkerConfig = JSON.parse(process.argv[2] as string);
const turns = new Turns(new Resource(config.resourcePort));
const guardsOff: Report['guardsOff'] = [];

interface Client {
  auth(...login: unknown[]): Promise<unknown>;
  client(command: 'SETNAME', name: string): Promise<unknown>;
  clientSetName(name: string): Promise<unknown>;
}

let clients: unknown[] = [];
let locker: Locker | undefined;
let opening: Promise<Locker | undefined> | undefined;

/** Undefined if the adapter refuses the client. */
async function open(): Promise<Locker | undefined> {
  if (config.client === 'pg') {
    locker = createLocker(openPostgres(config), config.locker);
    return locker;
  }
  clients = await Promise.all(config.addresses.map((address) => openClient(config, address)));
  const makeStore = config.client === 'ioredis' ? ioredisStore : nodeRedisStore;
  try {
    const stores = clients.map((client) => makeStore(client as never, config.store));
    const store = stores.length > 1 ? quorumStore(stores) : (stores[0] as LockStore);
    locker = createLocker(store, config.locker);
  } catch (error) {
    send({ failures: [{ code: 'REFUSED', message: String(error), waited: 0 }] });
  }
  return locker;
}

async function logIn(client: Client, login: Login): Promise<void> {
  if (config.client === 'ioredis') {
    await client.auth(login.username, login.password);
    await client.client('SETNAME', USER_CONNECTION);
  } else {
    await client.auth(login);
    await client.clientSetName(USER_CONNECTION);
  }
}

async function obey(order: Order): Promise<void> {
  if (order === 'finish') {
    await turns.finish();
    await locker?.close();
    return send(turns.news(), () => process.exit());
  }
  opening ??= open();
  const locks = await opening;
  if (!locks) return;
  if ('names' in order) turns.start(locks, order);
  else if ('login' in order) await logIn(clients[0] as Client, order.login);
  else if ('runOnce' in order) await locks.runOnce(order.runOnce, { within: 2_000 }, () => {});
  else {
    const look = (): Promise<void> =>
      locks.inspect(order.inspect).then(() => send({ inspected: true }));
    setInterval(() => look().catch(() => {}), 100);
  }
}

function send(news: Partial<Report>, then?: () => void): void {
  const report: Report = { holds: [], failures: [], guardsOff: guardsOff.splice(0), ...news };
  process.send?.(report, undefined, {}, then);
}

async function main(): Promise<void> {
  if (config.source) connectFrom(config);
  subscribe('lockline:guard-off', (event) => guardsOff.push(event as (typeof guardsOff)[0]));
  if (config.client !== 'pg') preload(config);
  if (!config.newcomer) {
    opening = open();
    await (await opening)?.withLock(`greeting:${process.pid}`, () => {});
  }
  process.on('message', obey);
  setInterval(() => send(turns.news()), REPORT_INTERVAL);
}

process.once('disconnect', () => process.exit());
void main();
