import { connect } from '@lockline/clients';
import { conformanceTests } from '@lockline/conformance';
import { afterAll, beforeAll, describe, test } from 'vitest';

export const DEADLINE = {
  store: { format: 'deadline' },
  without: ['queue', 'readers', 'semaphores'],
};

export function conforms(title, client, address, { options = {}, store = {}, without = [] } = {}) {
  describe(title, () => {
    // A client has one store, so it takes several for notices to cross between stores.
    let clients;
    let turn = 0;
    beforeAll(async () => {
      clients = await Promise.all([1, 2, 3].map(() => connect(client, address(), options)));
    });
    afterAll(() => Promise.all(clients.map((redis) => redis.close())));
    const createStore = () => clients[turn++ % clients.length].store(store);
    for (const { name, run } of conformanceTests(createStore, { without })) {
      test.concurrent(name, run);
    }
  });
}
