import type { Connection } from '../driver.js';

/** The connection, with each of its ways to send a script passed through `around`. */
export function aroundScripts(
  plain: Required<Connection>,
  around: <T>(send: () => Promise<T>) => Promise<T>,
): Required<Connection> {
  return {
    eval: (source, keys, args) => around(() => plain.eval(source, keys, args)),
    evalSha: (sha, keys, args) => around(() => plain.evalSha(sha, keys, args)),
    evalThen: (script, command) => around(() => plain.evalThen(script, command)),
  };
}
