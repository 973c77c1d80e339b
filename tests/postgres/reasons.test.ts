import { postgresUrl, startPostgres, startProxy, until } from '@lockline/servers';
import { expect, test } from 'vitest';
import { connect, own } from './helpers.js';

test('a loss tells force from a failover, whose hold-off says how long is left', async () => {
  const primary = await own(startPostgres());
  const endpoint = await own(startProxy(primary.port));
  const { locks } = connect(postgresUrl(endpoint.port));
  const force = () => connect(primary.url).locks.forceRelease('a');
  await expect(locks.withLock('a', force)).rejects.toMatchObject({ reason: 'force' });

  const standby = await own(primary.startStandby());
  await standby.promote();
  const failOver = async () => {
    endpoint.target = standby.port;
    endpoint.cut();
    await until(() => locks.inspect('any'));
  };
  await expect(locks.withLock('b', { lease: 60_000 }, failOver)).rejects.toMatchObject({
    reason: 'restart',
  });
  const { retryAfter } = await locks.acquire('c', { wait: 50 }).catch((error) => error);
  expect(retryAfter).toBeGreaterThan(1_000);
  expect(retryAfter).toBeLessThanOrEqual(11_000);
});
