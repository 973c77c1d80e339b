import { ALL_CLIENTS, CLIENTS } from '@lockline/clients';
import { startServer } from '@lockline/servers';
import { afterAll, beforeAll } from 'vitest';
import { conforms, DEADLINE } from './conformance';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());
const address = () => server.address;

for (const client of ALL_CLIENTS) conforms(client, client, address);
for (const client of ['iovalkey', 'node-redis4', '@redis/client', 'glide']) {
  conforms(client, client, address);
}
for (const client of CLIENTS) conforms(`${client}, deadline format`, client, address, DEADLINE);
for (const client of ['node-redis', 'node-redis5']) {
  conforms(`${client} pool`, client, address, { options: { pool: true } });
}
