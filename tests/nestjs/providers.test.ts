import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import {
  currentLock,
  LOCKLINE_OPTIONS,
  LocklineModule,
  LockService,
  RunOnce,
  useLocker,
  WithLock,
} from '@lockline/nestjs';
import { Global, Inject, Injectable, Module, Scope } from '@nestjs/common';
import { LazyModuleLoader } from '@nestjs/core';
import { Test } from '@nestjs/testing';
import { defer } from 'rxjs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

@Injectable()
class Orders {
  @WithLock((id) => `order:${id}`)
  async hold(_id, work = () => {}) {
    await work();
    return currentLock().name;
  }
}

async function started(builder) {
  const app = await (await builder.compile()).init();
  onTestFinished(() => app.close());
  return app;
}

async function createApp(providers, { imports = [], ...options } = {}) {
  const store = memoryStore();
  const lockline = LocklineModule.forRoot({ store, ...options });
  const app = await started(
    Test.createTestingModule({ imports: [...imports, lockline], providers }),
  );
  return { app, store };
}

/** What the store holds while `orders` runs its locked method. */
async function heldDuring(orders, store) {
  let held;
  await orders.hold(7, () => {
    held = store.held();
  });
  return held;
}

describe('each of two applications in one process locks in its own store', () => {
  class Heir extends Orders {}
  class HeirWithMore extends Orders {
    @Inject(LockService) locks;
    @WithLock('other')
    async other() {}
  }
  const useFactory = () => new Orders();

  test.each([
    ['a class', () => ({ useClass: Orders })],
    ['a request-scoped class', () => ({ useClass: Orders, scope: Scope.REQUEST })],
    ['a transient class', () => ({ useClass: Orders, scope: Scope.TRANSIENT })],
    ['a class that inherits the method', () => ({ useClass: Heir })],
    ['a class that inherits it and adds its own', () => ({ useClass: HeirWithMore })],
    ['a factory', () => ({ useFactory })],
    ['a transient factory', () => ({ useFactory, scope: Scope.TRANSIENT })],
    ['a value', () => ({ useValue: new Orders() })],
    ['a frozen value', () => ({ useValue: Object.freeze(new Orders()) })],
    [
      'a request-scoped factory that calls useLocker',
      () => ({
        scope: Scope.REQUEST,
        inject: [LockService],
        useFactory: (locks) => useLocker(new Orders(), locks),
      }),
    ],
  ])('with %s', async (_, provider) => {
    const user = { provide: 'user', inject: ['orders'], useFactory: (orders) => ({ orders }) };
    const start = () => createApp([{ provide: 'orders', ...provider() }, user]);
    for (const { app, store } of [await start(), await start()]) {
      const { orders } = await app.resolve('user');
      expect(await heldDuring(orders, store)).toEqual(['order:7']);
      expect(store.held()).toEqual([]);
    }
  });
});

test('a module that is loaded lazily gets the locker', async () => {
  @Module({ providers: [Orders] })
  class Lazy {}
  const { app, store } = await createApp([]);
  const lazy = await app.get(LazyModuleLoader).load(() => Lazy);
  expect(await heldDuring(lazy.get(Orders), store)).toEqual(['order:7']);
});

test('locked methods work in onModuleInit, even in a global module that is imported first', async () => {
  const held = [];
  class Migrations extends Orders {
    async onModuleInit() {
      held.push(await this.hold('schema'));
    }
  }
  @Global()
  @Module({ providers: [{ provide: 'made', useFactory: () => new Migrations() }] })
  class Database {}
  await createApp([Migrations], { imports: [Database] });
  expect(held).toEqual(['order:schema', 'order:schema']);
});

describe('a test can put the fake in place', () => {
  test('of the options, so that their factory never connects', async () => {
    const connect = vi.fn();
    const store = memoryStore();
    const imports = [LocklineModule.forRootAsync({ useFactory: connect })];
    const app = await started(
      Test.createTestingModule({ imports, providers: [Orders] })
        .overrideProvider(LOCKLINE_OPTIONS)
        .useValue({ store }),
    );
    expect(await heldDuring(app.get(Orders), store)).toEqual(['order:7']);
    expect(connect).not.toHaveBeenCalled();
  });

  test('of the locker', async () => {
    const store = memoryStore();
    const imports = [LocklineModule.forRoot({ store: memoryStore() })];
    const app = await started(
      Test.createTestingModule({ imports, providers: [Orders] })
        .overrideProvider(LockService)
        .useValue(createLocker(store)),
    );
    expect(await heldDuring(app.get(Orders), store)).toEqual(['order:7']);
  });

  test('with no Nest at all', async () => {
    const store = memoryStore();
    const orders = useLocker(new Orders(), createLocker(store));
    expect(await heldDuring(orders, store)).toEqual(['order:7']);
  });
});

test('forRootAsync takes its options from a class', async () => {
  const store = memoryStore();
  class Settings {
    createLocklineOptions = () => ({ store });
  }
  const imports = [LocklineModule.forRootAsync({ useClass: Settings })];
  const app = await started(Test.createTestingModule({ imports, providers: [Orders] }));
  expect(await heldDuring(app.get(Orders), store)).toEqual(['order:7']);
});

describe('@WithLock', () => {
  test("makes names and options from the call's this and arguments", async () => {
    class Bank {
      branch = 'north';
      @WithLock(
        function (from, to) {
          return [from, to].map((id) => `${this.branch}:${id}`);
        },
        (from, to) => ({ label: `${from} to ${to}` }),
      )
      async transfer(from, _to) {
        const { holders } = await locks.inspect(`north:${from}`);
        return [Object.keys(currentLock().fences), holders[0].label];
      }
    }
    const locks = createLocker(memoryStore());
    expect(await useLocker(new Bank(), locks).transfer('b', 'a')).toEqual([
      ['north:a', 'north:b'],
      'b to a',
    ]);
  });

  test("passes on the method's error, and releases", async () => {
    const { app, store } = await createApp([Orders]);
    const error = new Error('declined');
    await expect(app.get(Orders).hold(7, () => Promise.reject(error))).rejects.toBe(error);
    expect(store.held()).toEqual([]);
  });

  test('aborts the current signal when the lock is lost, and rejects', async () => {
    const { app, store } = await createApp([Orders]);
    const call = app.get(Orders).hold(7, () => {
      store.lose('order:7');
      expect(currentLock().signal.aborted).toBe(true);
    });
    await expect(call).rejects.toMatchObject({ code: 'LOCK_LOST' });
  });

  test('gives nested and parallel calls each their own current lock', async () => {
    const orders = (await createApp([Orders])).app.get(Orders);
    let inner;
    const outer = await orders.hold(1, async () => {
      inner = await Promise.all([orders.hold(2), orders.hold(3)]);
    });
    expect([outer, ...inner]).toEqual(['order:1', 'order:2', 'order:3']);
    expect(currentLock).toThrow('outside a @WithLock or @RunOnce method');
  });

  test('nests on one name only if the locker is reentrant, as when an override calls super', async () => {
    class Audited extends Orders {
      @WithLock((id) => `order:${id}`)
      override hold(id) {
        return super.hold(id);
      }
    }
    const call = async (options) => (await createApp([Audited], options)).app.get(Audited).hold(7);
    expect(await call({ reentrant: true })).toBe('order:7');
    await expect(call({ wait: 0 })).rejects.toMatchObject({ code: 'LOCK_TIMEOUT' });
  });
});

test('@RunOnce runs again after a failure, and skips after a success', async () => {
  const job = vi.fn().mockRejectedValueOnce(new Error('failed')).mockResolvedValue('sent');
  class Reports {
    @RunOnce((day) => `report:${day}`, { within: 60_000 })
    async send(_day) {
      return `${currentLock().name} ${await job()}`;
    }
  }
  const reports = (await createApp([Reports])).app.get(Reports);
  await expect(reports.send('monday')).rejects.toThrow('failed');
  expect(await reports.send('monday')).toBe('report:monday sent');
  expect(await reports.send('monday')).toBeUndefined();
  expect(await reports.send('tuesday')).toBe('report:tuesday sent');
});

describe('work never runs unlocked', () => {
  test('on an object built with new, even while an application is running', async () => {
    const { app } = await createApp([Orders]);
    const work = vi.fn();
    const { hold } = app.get(Orders);
    await expect(new Orders().hold(7, work)).rejects.toThrow(
      /Orders.hold has no locker.*useLocker/,
    );
    await expect(hold(7, work)).rejects.toThrow('has no locker');
    expect(work).not.toHaveBeenCalled();
  });

  test('in an application without the module, which does not start', async () => {
    await expect(Test.createTestingModule({ providers: [Orders] }).compile()).rejects.toThrow(
      '@WithLock',
    );
  });

  test('in an Observable or a generator', async () => {
    const work = vi.fn();
    class Streams {
      @WithLock('stream')
      observable() {
        return defer(work);
      }
      @WithLock('stream')
      async *generator() {
        yield work();
      }
    }
    const streams = (await createApp([Streams])).app.get(Streams);
    await expect(streams.observable()).rejects.toThrow('lastValueFrom');
    await expect(streams.generator()).rejects.toThrow('generator');
    expect(work).not.toHaveBeenCalled();
  });

  test('in a property or a static method', () => {
    const method = { value: async () => {} };
    expect(() => WithLock('x')(Orders.prototype, 'arrow', undefined)).toThrow('instance method');
    expect(() => WithLock('x')(Orders, 'static', method)).toThrow('instance method');
  });

  test('or under a second locker with another store', async () => {
    const imports = [LocklineModule.forRoot({ store: memoryStore(), wait: 1 })];
    await expect(createApp([], { imports })).rejects.toThrow('imported more than once');
  });
});

test.each([
  [{ store: undefined }, 'must be a lock store'],
  [{ ttl: 5 }, "Unknown option 'ttl'"],
  [{ grace: '5000' }, "grace must be from 0 to 2147483647 ms, not '5000'"],
  [{ onClosed: Promise.resolve() }, 'onClosed must be a function'],
])('an application with the options %o does not start', async (options, message) => {
  await expect(createApp([], options)).rejects.toThrow(message);
});
