const { connect } = require('@lockline/clients');
const { quorumStore } = require('@lockline/core');
const { memoryStore } = require('@lockline/memory');
const { postgresStore } = require('@lockline/postgres');
const { postgresUrl, startProxy } = require('@lockline/servers');
const { Client, Pool } = require('pg');

function countListeners(emitter) {
  return Object.fromEntries(
    emitter.eventNames().map((event) => [event, emitter.listenerCount(event)]),
  );
}

function openPostgres(proxy, port) {
  const pool = new Pool({ connectionString: postgresUrl(proxy.port) }).on('error', () => {});
  return {
    store: () => postgresStore(pool),
    async getFootprint() {
      const sql = "SELECT 1 FROM pg_stat_activity WHERE backend_type = 'client backend'";
      const monitor = new Client(postgresUrl(port));
      await monitor.connect();
      const { rowCount } = await monitor.query(sql).finally(() => monitor.end());
      // The pool's idle connections belong to the application.
      const connections = rowCount - pool.idleCount;
      return { listeners: countListeners(pool), connections };
    },
    close: () => pool.end(),
  };
}

async function openRedis(client, proxy) {
  const redis = await connect(client, proxy.address);
  return {
    store: () => redis.store(),
    async getFootprint() {
      const [connections] = /connected_clients:\d+/.exec(await redis.client.info('clients'));
      return { listeners: countListeners(redis.client), connections };
    },
    close: () => redis.close(),
  };
}

/** The fake, or a client of one server, with an outage that can be turned on and off. */
async function openOne(client, port) {
  if (client === 'the fake') {
    const fake = memoryStore();
    return { store: () => fake, fail: () => fake.fail(), recover: () => fake.recover() };
  }
  const proxy = await startProxy(port);
  const backend =
    client === 'PostgreSQL' ? openPostgres(proxy, port) : await openRedis(client, proxy);
  return {
    ...backend,
    fail: () => proxy.refuse(),
    recover: () => proxy.restore(),
    stop: () => backend.close().then(() => proxy.stop()),
  };
}

/** Several ports make a quorum. */
async function openRig({ client, ports }) {
  const parts = await Promise.all(ports.map((port) => openOne(client, port)));
  const stores = () => parts.map((part) => part.store());
  return {
    /** The fake is one store, and so is that of a PostgreSQL pool, for as long as the pool lives. */
    createsStores: !['the fake', 'PostgreSQL'].includes(client),
    getFootprints: () => Promise.all(parts.map((part) => part.getFootprint?.())),
    store: () => (parts.length > 1 ? quorumStore(stores()) : stores()[0]),
    fail: () => parts.map((part) => part.fail()),
    recover: () => parts.map((part) => part.recover()),
    stop: () => Promise.all(parts.map((part) => part.stop?.())),
  };
}

/** Plays the story that the command line names. A failure ends the process with its error. */
async function play(stories) {
  const { story, ...place } = JSON.parse(process.argv[2]);
  const rig = await openRig(place);
  await stories[story](rig);
  await rig.stop();
  console.log('done');
}

async function aborted(signal) {
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
}

module.exports = { aborted, play };
