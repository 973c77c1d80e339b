import type { LockerOptions, LockStore } from '@lockline/core';

/** In a test: `.overrideProvider(LOCKLINE_OPTIONS).useValue({ store: memoryStore() })`. */
export const LOCKLINE_OPTIONS = 'LOCKLINE_OPTIONS';

/** The locker's own options, and these. */
export interface LocklineOptions extends LockerOptions {
  store: LockStore;
  /** At shutdown, how many ms work that uses a lock gets to finish. Default 5 000. */
  grace?: number;
  /** Called once the locker has closed. Close the store's client here, if no module does. */
  onClosed?: () => unknown;
}
