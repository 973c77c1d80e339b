import { startServer, until } from '@lockline/servers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BOTH_WAYS, EVICTING, open } from './fleet';

/** Well above the second that a new process waits anyway on a server that has just started. */
const HOLD_OFF = 4_000;

describe.each([
  ['noeviction', {}],
  ['volatile-lru', EVICTING],
])('under %s', (_policy, options) => {
  test.each(BOTH_WAYS)('a hold-off that the %s code starts is obeyed by the %s', async (a, b) => {
    const server = await startServer(options);
    onTestFinished(() => server.stop());
    const survivor = await open(a, server, { holdOff: HOLD_OFF });
    const lock = await survivor.acquire('job');
    const restartedAt = performance.now();
    await server.restart();
    await until(() => lock.signal.aborted);
    await survivor.close();

    // It never met the old server, so only the stored hold-off can stop it.
    const newcomer = await open(b, server);
    const next = await newcomer.acquire('job');
    expect(performance.now() - restartedAt).toBeGreaterThan(HOLD_OFF);
    expect(next.fence).toBeGreaterThan(lock.fence);
  });
});
