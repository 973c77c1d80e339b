export { currentLock, RunOnce, WithLock } from './decorators.js';
export { LockService, useLocker } from './lockers.js';
export { LocklineModule } from './module.js';
export { LOCKLINE_OPTIONS, type LocklineOptions } from './options.js';
