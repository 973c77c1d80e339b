import { Redis } from 'ioredis';

/** Refuses a fence below the highest that it has seen, on a read as well as on a write. */
const ACCESS = `
if tonumber(ARGV[1]) < tonumber(redis.call('HGET', KEYS[1], 'fence') or 0) then
  redis.call('HINCRBY', KEYS[1], 'refused', 1)
  return nil
end
redis.call('HSET', KEYS[1], 'fence', ARGV[1])
if ARGV[2] then
  redis.call('HSET', KEYS[1], 'value', ARGV[2])
  redis.call('HINCRBY', KEYS[1], 'writes', 1)
end
return tonumber(redis.call('HGET', KEYS[1], 'value') or 0)`;

/** What the locks protect: a counter per name, on a server that suffers no faults. */
export class Resource {
  readonly #redis: Redis;

  constructor(port: number) {
    this.#redis = new Redis(port, '127.0.0.1', { enableAutoPipelining: true });
  }

  /** Null if the fence is refused. */
  access(name: string, fence: number, ...value: [number?]): Promise<number | null> {
    return this.#redis.eval(ACCESS, 1, name, fence, ...(value as number[])) as Promise<
      number | null
    >;
  }

  async totals(): Promise<{ lostUpdates: number; refusedWrites: number }> {
    const totals = { lostUpdates: 0, refusedWrites: 0 };
    for (const name of await this.#redis.keys('*')) {
      const { writes = 0, value = 0, refused = 0 } = await this.#redis.hgetall(name);
      totals.lostUpdates += Number(writes) - Number(value);
      totals.refusedWrites += Number(refused);
    }
    return totals;
  }

  close(): void {
    this.#redis.disconnect();
  }
}
