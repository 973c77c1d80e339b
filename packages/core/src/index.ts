/// <reference lib="esnext.disposable" preserve="true" />
export {
  LockClosedError,
  LockError,
  LockLostError,
  LockTimeoutError,
  LockUnavailableError,
  type LossReason,
  StoreRefusal,
} from './api/errors.js';
export type { LockEvents } from './api/events.js';
export type { Lock, LockCallback } from './api/lock.js';
export type { Logger, TextLogger } from './api/logger.js';
export type { Names } from './api/names.js';
export type { CommonOptions, LockerOptions, LockOptions } from './api/options.js';
export { createLocker, type Locker } from './locker.js';
export type { ForceReleaseOptions, Inspection, ObserveOptions } from './operating/index.js';
export { quorumStore } from './quorum/store.js';
export type { RunOnceOptions, RunOnceResult } from './recipes/run-once.js';
export type { SingleFlightOptions } from './recipes/single-flight.js';
export { runWithoutContext } from './runtime/context.js';
export * from './store/contract.js';
export { FenceCounter, type FenceSource } from './store/fences.js';
export { Line } from './store/line.js';
export type { SavedLine } from './store/saved-line.js';
