import type { Locker } from '@lockline/core';
import { useLocker, WithLock } from '@lockline/nestjs';
import type { Operation } from './contender.js';

class Orders {
  @WithLock((name) => name)
  async ship(_name: string): Promise<undefined> {}
}

export function decorated(locks: Locker): Operation {
  const orders = useLocker(new Orders(), locks);
  return (name) => orders.ship(name);
}
