import type { Address } from '@lockline/servers';

export const LEASE = 10_000;
/** Every peer polls this often, which is the shortest of their defaults. */
export const RETRY = 10;

export interface Handle {
  release(): Promise<unknown>;
}

/** Takes a lock and returns it, or does a whole cycle and returns nothing. */
export type Operation = (name: string, size: number) => Promise<Handle | null | undefined>;

export type Feature =
  | 'mutex'
  | 'renewed'
  | 'withLock'
  | 'withSignal'
  | 'try'
  | 'reader'
  | 'semaphore'
  | 'several'
  | 'flight'
  | 'list';

export type Operations = Partial<Record<Feature, Operation>>;

export interface Setting {
  /** None for the fake, three for a quorum. */
  readonly addresses: readonly Address[];
  readonly format?: 'deadline';
  /** A URL, in place of the addresses. */
  readonly postgres?: string;
}

/** The start of the names that `list` looks for. */
export const LISTED = 'order:';

export function expectCount(found: number, count: number): undefined {
  if (found !== count) throw new Error(`Listed ${found} of ${count} locks`);
}

export function severalNames(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${name}:${i}`);
}
