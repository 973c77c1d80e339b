import { setTimeout as sleep } from 'node:timers/promises';
import { CLIENTS } from '@lockline/clients';
import { HOST, SENTINEL_NAME, startSentinelGroup, until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { newProxy, newServer, open, own } from './helpers';

const ACCOUNT = { username: 'app', password: 'secret' };
const config = ['user app on >secret ~* &* +@all'];

/** Points the Sentinels at `server` and denies them INFO, so its run id is empty as after a failover. */
async function monitorWithoutRunId({ sentinels }, server) {
  await server.call('ACL', 'SETUSER', 'default', '-info');
  for (const sentinel of sentinels) {
    await sentinel.call('SENTINEL', 'REMOVE', SENTINEL_NAME);
    await sentinel.call('SENTINEL', 'MONITOR', SENTINEL_NAME, HOST, server.port, 2);
  }
}

test('a primary without a run id is identified by its address, and no other server is', async () => {
  const group = await own(startSentinelGroup({ config }));
  const options = { ...ACCOUNT, nodeClientOptions: ACCOUNT };
  const lockers = await Promise.all(CLIENTS.map((client) => open(client, group, { options })));
  const holders = await Promise.all(lockers.map((locks, i) => locks.acquire(`n${i}`)));
  await monitorWithoutRunId(group, group.nodes[0]);
  // With the replica silent, only the Sentinels can confirm the primary.
  await group.nodes[1].freeze();
  await Promise.all(holders.map((lock) => lock.extend(60_000)));
  expect(holders.map(({ held }) => held)).toEqual([true, true]);

  await monitorWithoutRunId(group, await newServer({ config }));
  const extend = () => holders[0].extend(60_000).catch((error) => error.message);
  await until(async () => /no majority of the Sentinels/.test(await extend()), 10_000);
});

test('holders renew when their open connections to the Sentinels go silent', async () => {
  const group = await own(startSentinelGroup());
  const proxies = await Promise.all(group.sentinels.map(newProxy));
  const address = { ...group.address, ports: proxies.map(({ port }) => port) };
  // The Sentinels list each other by their real ports, which the clients must map to the proxies.
  const addressMap = Object.fromEntries(
    group.sentinels.map(({ port }, i) => [
      `${HOST}:${port}`,
      { host: HOST, port: proxies[i].port },
    ]),
  );
  const options = { natMap: addressMap, nodeAddressMap: addressMap };
  const lockers = await Promise.all(
    CLIENTS.map((client) => open(client, { address }, { options })),
  );
  await group.nodes[1].kill();
  const holders = await Promise.all(lockers.map((locks, i) => locks.acquire(`n${i}`)));
  for (const proxy of proxies) proxy.blackholeOpenConnections();
  // The last poll of the Sentinels must be too old to reuse.
  await sleep(1_000);
  await Promise.all(holders.map((lock) => lock.extend(60_000)));
  expect(holders.map(({ held }) => held)).toEqual([true, true]);
});
