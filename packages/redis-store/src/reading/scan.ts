import { Script, type ScriptRunner } from '../connection/script.js';
import { SCAN as SCAN_SOURCE } from '../lua.generated.js';

const SCAN = new Script(SCAN_SOURCE);
const KEYS_PER_STEP = '500';

/** One step of SCAN, on the shard that `keys` lead to. */
export async function scan(
  via: ScriptRunner,
  keys: string[],
  cursor: string,
  filters: string[],
): Promise<[cursor: string, keys: string[]]> {
  const args = [cursor, 'COUNT', KEYS_PER_STEP, ...filters];
  return (await via.run(SCAN, keys, args)) as [string, string[]];
}
