// Adds to a shared counter under a lock, and prints each value that it read with its fence.
const { connect } = require('@lockline/clients');
const { createLocker } = require('@lockline/core');
const { OldLock } = require('./old-lock.cjs');

const { client, address, store, turns, processes } = JSON.parse(process.argv[2]);

async function main() {
  const redis = await connect(client === 'old' ? 'ioredis' : client, address);
  const locks = client === 'old' ? undefined : createLocker(redis.store(store), { retry: 3 });
  const seen = [];
  const add = async (lock) => {
    const value = Number(await redis.get('counter'));
    await redis.set('counter', String(value + 1));
    seen.push([value, lock?.fence]);
  };
  await redis.client.incr('started');
  while (Number(await redis.get('started')) < processes);
  const task = async () => {
    for (let i = 0; i < turns / 2; i++) {
      if (locks) await locks.withLock('counter', add);
      else {
        const old = new OldLock(redis.client);
        await old.lock('counter', 20_000, 3);
        await add();
        await old.unLock();
      }
    }
  };
  await Promise.all([task(), task()]);
  console.log(JSON.stringify(seen));
  await redis.close();
}

main();
