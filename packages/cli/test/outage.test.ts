import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster, startSentinelGroup, startServer } from '@lockline/servers';
import { expect, onTestFinished, test } from 'vitest';
import { buildRunArgs, runLockline, server, stopAfterTest } from './harness';

/** Resets every connection for 1 s from the first, and then forwards to `targetPort`. */
async function startRecoveringProxy(targetPort) {
  let recoveryTime;
  const proxy = createServer((socket) => {
    recoveryTime ??= Date.now() + 1_000;
    if (Date.now() < recoveryTime) return socket.resetAndDestroy();
    const upstream = connect(targetPort, '127.0.0.1').on('error', () => socket.destroy());
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  return `127.0.0.1:${proxy.address().port}`;
}

test.each([
  ['--cluster', () => stopAfterTest(startCluster({ replicas: false }))],
  ['--sentinel', () => stopAfterTest(startSentinelGroup())],
])('with %s, run waits for a server that is down at first', async (option, startTopology) => {
  const address = await startRecoveringProxy((await startTopology()).address.ports[0]);
  const args = buildRunArgs('echo ran', option, address, '--sentinel-name=locks', '--wait=30s');
  expect(await runLockline(args)).toMatchObject({ code: 0, stdout: 'ran\n' });
});

test('run waits for a server that refuses connections at first', async () => {
  const stoppedServer = await stopAfterTest(startServer());
  await stoppedServer.kill();
  const result = runLockline(buildRunArgs('echo ran', '--url', stoppedServer.url));
  await sleep(1_500);
  await stoppedServer.start();
  expect(await result).toMatchObject({ code: 0, stdout: 'ran\n' });
});

test('run does not wait after an authentication error', async () => {
  const url = `redis://nobody:wrong@127.0.0.1:${server.port}`;
  expect(await runLockline(buildRunArgs('true', '--url', url, '--wait=forever'))).toMatchObject({
    code: 69,
    stderr: expect.stringContaining('WRONGPASS'),
  });
});
