/* Never run: types.test.ts compiles it. */
import { RunOnce, WithLock } from '@lockline/nestjs';
import { applyDecorators, Post } from '@nestjs/common';

interface Order {
  id: string;
}

const LockedPost = (): MethodDecorator =>
  applyDecorators(Post(), WithLock('post') as MethodDecorator);

export class Accepted {
  readonly tenant = 'acme';

  @WithLock(
    (order) => order.id,
    (_, limit) => ({ limit }),
  )
  async inferred(_order: Order, _limit: number): Promise<number> {
    return 1;
  }

  @WithLock((order: Order) => [order.id, 'ledger'])
  async fewerParameters(_order: Order, _note?: string): Promise<void> {}

  @WithLock(function (id) {
    return `${this.tenant}:${id.toFixed()}`;
  })
  async fromThis(_id: number): Promise<void> {}

  @WithLock('generic')
  async generic<T>(value: T): Promise<T> {
    return value;
  }

  @LockedPost()
  async composed(_id: string): Promise<void> {}

  @RunOnce('report', { within: 1 })
  async nothing(): Promise<void> {}

  @RunOnce((day) => day.toISOString(), { within: 1 })
  async perhaps(_day: Date): Promise<number | undefined> {
    return 1;
  }
}

export class Refused {
  // @ts-expect-error: an order has no such property
  @WithLock((order) => order.number)
  async misspelt(_order: Order): Promise<void> {}

  // @ts-expect-error: the argument is not a string
  @WithLock((id: string) => id)
  async mistyped(_order: Order): Promise<void> {}

  // @ts-expect-error: the caller would get a promise
  @WithLock('sync')
  sync(): number {
    return 1;
  }

  // @ts-expect-error: a skipped call has no number to give
  @RunOnce('count', { within: 1 })
  async count(): Promise<number> {
    return 1;
  }
}
