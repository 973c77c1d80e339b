import { expect, test, vi } from 'vitest';
import { Sweep } from '../src/continuity/sweep';

test('advance waits for the step in flight, so that a denied SCAN is reported by then', async () => {
  const scan = Promise.withResolvers();
  const guards = { set: vi.fn() };
  const keyspace = { prefix: '', format: { keyType: 'hash' }, keysNear: () => [] };
  const sweep = new Sweep({ via: { run: () => scan.promise }, keyspace, keyPrefix: '', guards });
  const server = { keysExpire: false };
  void sweep.advance(server);
  setImmediate(() => scan.reject(new Error("NOPERM this user has no permissions to run 'scan'")));
  await sweep.advance(server);
  expect(guards.set).toHaveBeenCalledWith(server, 'sweep', expect.stringContaining('SCAN failed'));
});
