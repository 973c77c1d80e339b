import { Script } from '../connection/script.js';
import { NATIVE_BATCH, NATIVE_INSPECT } from '../lua.generated.js';
import { type Format, STATE_NAME } from './format.js';
import { escapeGlob } from './key-text.js';

const SCRIPTS = { batch: new Script(NATIVE_BATCH), inspect: new Script(NATIVE_INSPECT) };

/** A lock is one hash, which holds its whole line. */
export function nativeFormat(prefix: string): Format {
  return {
    ...SCRIPTS,
    features: ['queue', 'readers', 'semaphores', 'adopt', 'runOnce', 'minFence'],
    addKeys: (keys, name) => keys.push(prefix + name),
    refusal: (name) =>
      name.startsWith(STATE_NAME) ? `Names that start with ${STATE_NAME} are reserved` : undefined,
    keyType: 'hash',
    nameOf: (key) => key,
    keysStartingWith: (text) => `${escapeGlob(prefix + text)}*`,
    nameOfAnyKey: (key) => key.slice(prefix.length),
  };
}
