import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('background work has no context, though core was first imported inside one', () => {
  const program = `
    const storage = new (require('node:async_hooks').AsyncLocalStorage)();
    storage.run('request', () => {
      const logContext = () => console.log(storage.getStore());
      require('@lockline/core').runWithoutContext(() => (logContext(), setTimeout(logContext)));
      logContext();
    });`;
  const options = { cwd: __dirname, encoding: 'utf8', env: { NO_COLOR: '1' } };
  expect(execFileSync(process.execPath, ['-e', program], options)).toBe(
    'undefined\nrequest\nundefined\n',
  );
});
