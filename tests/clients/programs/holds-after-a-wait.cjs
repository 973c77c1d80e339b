// Opens a subscriber, and never closes its locker.
const { connect } = require('@lockline/clients');
const { createLocker } = require('@lockline/core');

const { client, address } = JSON.parse(process.argv[2]);

async function main() {
  const redis = await connect(client, address);
  const locks = createLocker(redis.store());
  await locks.acquire('a', { lease: 3_000, renew: false });
  await locks.acquire('a');
  await redis.close();
  console.log('holding');
}

main();
