import { startServer } from '@lockline/servers';
import { expect, onTestFinished, test } from 'vitest';
import { open } from './fleet';

test.each(['native', 'deadline'])(
  "list and observe see the released code's holders and finished runs, in the %s format",
  async (format) => {
    const server = await startServer();
    onTestFinished(() => server.stop());
    const released = await open('442775d', server, { format });
    const current = await open('current', server, { format });
    const changes = current.observe('job', { interval: 10 });
    expect((await changes.next()).value).toEqual([]);
    await released.runOnce('job', { within: 60_000 }, async ({ fence }) => {
      expect((await changes.next()).value).toMatchObject([{ label: '442775d', fence }]);
    });
    expect((await changes.next()).value).toMatchObject([{ done: true }]);
    expect((await current.list().next()).value).toMatchObject({ holders: [{ done: true }] });
  },
);
