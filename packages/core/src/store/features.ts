import { StoreRefusal } from '../api/errors.js';
import type { Feature, LockStore } from './contract.js';

const USES: Record<Exclude<Feature, 'queue'>, string> = {
  readers: 'a shared lock',
  semaphores: 'a limit above 1',
  adopt: 'adopt',
  runOnce: 'runOnce',
  minFence: 'a quorum',
};

/** A store ignores an option that it does not know, so a call that relies on one is refused. */
export function requireFeature(
  { features = [] }: Pick<LockStore, 'features'>,
  feature: keyof typeof USES,
): void {
  if (features.includes(feature)) return;
  const shares = features.includes('readers') || features.includes('semaphores');
  throw new StoreRefusal(
    `This store ${shares ? '' : 'has exclusive locks only, and '}cannot be used for ` +
      `${USES[feature]}: its features do not include '${feature}'`,
  );
}

export function requireLimit(store: Pick<LockStore, 'features'>, limit: number): void {
  if (limit !== 1) requireFeature(store, limit === Infinity ? 'readers' : 'semaphores');
}
