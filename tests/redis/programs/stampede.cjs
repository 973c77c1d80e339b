// Fifty callers miss one key. It prints the distinct values that they got.
const { setTimeout: sleep } = require('node:timers/promises');
const { connect } = require('@lockline/clients');
const { createLocker } = require('@lockline/core');

const { client, address, computeFor } = JSON.parse(process.argv[2]);

async function main() {
  const redis = await connect(client, address);
  const locks = createLocker(redis.store(), { lease: 1_000 });
  const compute = async () => {
    const value = `computation ${await redis.client.incr('computations')}`;
    await sleep(computeFor);
    await redis.set('cache', value);
    return value;
  };
  const call = () => locks.singleFlight('price', { read: () => redis.get('cache') }, compute);
  const values = await Promise.all(Array.from({ length: 50 }, call));
  console.log([...new Set(values)].join());
  await locks.close();
  await redis.close();
}

main();
