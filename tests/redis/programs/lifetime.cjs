// Ends, or does not, without ever closing its locker.
const { connect } = require('@lockline/clients');
const { createLocker } = require('@lockline/core');
const { memoryStore } = require('@lockline/memory');

const { story, client, address, options, store, skew = 0 } = JSON.parse(process.argv[2]);

const stories = {
  async 'waits on the fake'() {
    const locks = createLocker(memoryStore());
    await locks.acquire('a', { lease: 300, renew: false });
    await locks.acquire('a');
    console.log('served');
  },
  async 'holds after a wait'(redis, locks) {
    await locks.acquire('a', { lease: 1_000, renew: false });
    await locks.acquire('a');
    await redis.close();
    console.log('holding');
  },
  async 'queues 50 waiters'(_, locks) {
    for (let i = 0; i < 50; i++) locks.acquire('a');
  },
  async tries(redis, locks) {
    console.log((await locks.tryAcquire('a')) ? 'held' : 'busy');
    await redis.close();
  },
};

async function main() {
  const realNow = Date.now;
  Date.now = () => realNow() + skew;
  const redis = client && (await connect(client, address, options));
  await stories[story](redis, redis && createLocker(redis.store(store)));
}

main();
