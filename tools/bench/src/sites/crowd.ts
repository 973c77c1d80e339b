import { connect } from '@lockline/clients';
import { createLocker } from '@lockline/core';
import type { Address } from '@lockline/servers';
import { LISTED } from '../worker/contender.js';

/** Leaves locks for `list` to find. Nobody renews them, as that would disturb the timing. */
export async function leaveLocks(address: Address, count: number): Promise<void> {
  const redis = await connect('ioredis', address);
  const locks = createLocker(redis.store(), { lease: 3_600_000 });
  let next = 0;
  const take = async (): Promise<void> => {
    while (next < count) await (await locks.acquire(LISTED + next++)).detach();
  };
  await Promise.all(Array.from({ length: 256 }, take));
  await locks.close();
  await redis.close();
}
