import { createHash } from 'node:crypto';
import type { Connection, RedisDriver } from '../driver.js';

export class Script {
  readonly source: string;
  /** Undefined for a script that is always sent whole. */
  readonly sha: string | undefined;

  constructor(source: string, { sendWhole = false } = {}) {
    this.source = source;
    this.sha = sendWhole ? undefined : createHash('sha1').update(source).digest('hex');
  }
}

/** Something that runs scripts: a connection, or whatever picks one. */
export interface ScriptRunner {
  run(script: Script, keys: string[], args: string[]): Promise<unknown>;
  /** Sends the command straight after the script, down the same socket, and gives both replies. */
  runThen(script: Script, keys: string[], args: string[], command: string[]): Promise<unknown[]>;
}

/**
 * Runs scripts by their SHA-1, and in full where a server lacks one. EVAL reaches the node that
 * lacks it, which SCRIPT LOAD might not.
 */
export function scriptRunner(connection: Connection, driver: RedisDriver): ScriptRunner {
  const rethrowUnlessNoScript = (error: unknown): void => {
    const isNoScript = driver.isNoScript?.(error) ?? String(error).includes('NOSCRIPT');
    if (!isNoScript) throw error;
  };
  return {
    run({ source, sha }: Script, keys: string[], args: string[]): Promise<unknown> {
      if (!connection.evalSha || !sha) return connection.eval(source, keys, args);
      return connection.evalSha(sha, keys, args).catch((error) => {
        rethrowUnlessNoScript(error);
        return connection.eval(source, keys, args);
      });
    },
    async runThen(
      { source, sha }: Script,
      keys: string[],
      args: string[],
      command: string[],
    ): Promise<unknown[]> {
      if (!connection.evalThen)
        throw new Error(`sending ${command[0]} is not supported by this driver`);
      try {
        if (sha)
          return await connection.evalThen(
            { command: 'evalsha', script: sha, keys, args },
            command,
          );
      } catch (error) {
        rethrowUnlessNoScript(error);
      }
      return connection.evalThen({ command: 'eval', script: source, keys, args }, command);
    },
  };
}
