import { isDenied, isDeniedByAcl } from '../connection/errors.js';
import type { Script, ScriptRunner } from '../connection/script.js';
import { now } from '../time.js';
import type { Sighting } from './sighting.js';

const RETRY_INTERVAL = 60_000;

/**
 * Some services let clients call INFO but not scripts, and keep connections open through a
 * failover. There INFO goes behind every script, to show afterwards which server ran it.
 *
 * It is never sent unless a script has failed to call it, because some proxies hang up on INFO.
 */
export class OutsideInfo {
  isInUse = false;
  #nextAttemptAt = 0;

  /** Whether the server should be sighted again, this time with INFO behind the script. */
  couldImprove({ infoError }: Sighting): boolean {
    if (infoError === '' || isDeniedByAcl(infoError)) return false;
    this.isInUse ||= now() >= this.#nextAttemptAt;
    return this.isInUse;
  }

  async sendBehind(
    via: ScriptRunner,
    script: Script,
    keys: string[],
    args: string[],
  ): Promise<[reply: unknown, info?: string]> {
    try {
      const [reply, info] = await via.runThen(script, keys, args, ['INFO']);
      return [reply, String(info)];
    } catch (error) {
      if (!isDenied(error)) throw error;
      // If it was the script that was denied, this says so. Scripts are safe to run twice.
      const reply = await via.run(script, keys, args);
      this.isInUse = false;
      this.#nextAttemptAt = now() + RETRY_INTERVAL;
      return [reply];
    }
  }
}
