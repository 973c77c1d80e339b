import type { AnyClientName } from '@lockline/clients';
import type { Feature } from './worker/contender.js';

export type Place =
  'standalone' | 'volatile' | 'replica' | 'cluster' | 'quorum' | 'deadline' | 'fake' | 'postgres';

/** How long a scenario is measured for. */
export interface Pace {
  /** How often every contender starts again in new processes. */
  readonly sets: number;
  /** In each set. A round gives every contender one turn. */
  readonly rounds: number;
  /** The length of a turn. */
  readonly ms: number;
}

export interface Scenario extends Pace {
  readonly name: string;
  /** In words, for the docs. */
  readonly load: string;
  readonly place: Place;
  /** 1 ms each way between the clients and the servers. */
  readonly far: boolean;
  readonly runtime: 'node' | 'bun';
  readonly feature: Feature;
  readonly processes: number;
  readonly tasks: number;
  /** A new name each time; one name for all; or one that is already held. */
  readonly names: 'fresh' | 'one' | 'taken';
  /** The start of each new name. */
  readonly stem: string;
  /** A semaphore's limit, the names taken together, the locks listed, or a computation's ms. */
  readonly size: number;
  readonly hold: number;
  /** The mean of the random pause between a task's cycles. */
  readonly pause: number;
  /** Those that are published. Each has its own best peer. */
  readonly figures: readonly string[];
  /** Each is `library[/client][+variant]`. The client is ioredis unless it is named. */
  readonly contenders: readonly string[];
}

export const RATE = 'cycles/s';
/** The figure of a scenario whose turn is one job, however long that takes. */
export const TIME = 'ms';

export function parseContender(contender: string): {
  library: string;
  client: AnyClientName;
  variant: string;
} {
  const [name = '', variant = ''] = contender.split('+');
  const [library = '', client = 'ioredis'] = name.split('/');
  return { library, client: client as AnyClientName, variant };
}

export const isOurs = (contender: string): boolean => contender.startsWith('lockline');
/** A floor is bare commands, with no library. */
export const isFloor = (contender: string): boolean => /^(floor|advisory)/.test(contender);
export const isPeer = (contender: string): boolean => !isOurs(contender) && !isFloor(contender);
