import { CLIENTS } from '@lockline/clients';
import { createLocker, quorumStore } from '@lockline/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newServer, open } from './helpers';

describe.each(CLIENTS)('%s: a quorum of three clients of one server', (client) => {
  async function quorumOn(storeOptions) {
    const server = await newServer();
    const clients = await Promise.all([0, 1, 2].map(() => open(client, server)));
    const locks = createLocker(
      quorumStore(clients.map(({ redis }, i) => redis.store(storeOptions(i)))),
    );
    onTestFinished(() => locks.close());
    return locks;
  }

  test.each(['native', 'deadline'])(
    'is refused with the cause in the %s format',
    async (format) => {
      const locks = await quorumOn(() => ({ format }));
      await expect(locks.withLock('a', () => {})).rejects.toThrow(/locks in the same place/);
    },
  );

  test('works if each has a prefix of its own', async () => {
    const locks = await quorumOn((i) => ({ prefix: `store${i}:` }));
    for (let i = 0; i < 20; i++) expect(await locks.withLock('a', () => i)).toBe(i);
  });
});
