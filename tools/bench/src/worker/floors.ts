/* What a client costs with no library: the bare commands that do the nearest job. */
import { type AnyClientName, connect } from '@lockline/clients';
import type { Address } from '@lockline/servers';
import type { Redis } from 'ioredis';
import { parseContender } from '../scenario.js';
import { expectCount, LEASE, LISTED, type Operations, type Setting } from './contender.js';
import { checkLockCheck } from './flight.js';

const DELETE_IF_OURS =
  "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end";

type Send = (command: string, ...args: string[]) => Promise<unknown>;

interface AnyClient extends Pick<Redis, 'set' | 'evalsha' | 'scan' | 'script'> {
  customCommand(words: string[]): Promise<unknown>;
  sendCommand(words: string[]): Promise<unknown>;
  send(command: string, args: string[]): Promise<unknown>;
}

function senderOf(name: AnyClientName, client: AnyClient): Send {
  if (name === 'glide') return (...words) => client.customCommand(words);
  if (name === 'bun') return (command, ...args) => client.send(command, args);
  if (name !== 'ioredis') return (...words) => client.sendCommand(words);
  // Its `call` is left out of auto-pipelining.
  return (command, ...args) => Reflect.get(client, command).call(client, ...args);
}

export async function floor(contender: string, { addresses }: Setting): Promise<Operations> {
  const { client, variant } = parseContender(contender);
  const options = variant === 'pipelining' ? { enableAutoPipelining: true } : {};
  const redis = await connect(client, addresses[0] as Address, options);
  const send = senderOf(client, redis.client as AnyClient);
  const sha = String(await send('script', 'LOAD', DELETE_IF_OURS));
  const mutex: Operations['mutex'] = async (name) => {
    await send('set', name, 'owner', 'PX', `${LEASE}`, 'NX');
    return { release: () => send('evalsha', sha, '1', name, 'owner') };
  };
  return {
    mutex,
    flight: checkLockCheck(redis, mutex),
    async list(_, count) {
      let [cursor, found] = ['0', 0];
      do {
        const page = await send('scan', cursor, 'MATCH', `lockline:${LISTED}*`, 'COUNT', '1000');
        const [next, keys] = page as [string, string[]];
        [cursor, found] = [next, found + keys.length];
      } while (cursor !== '0');
      return expectCount(found, count);
    },
  };
}
