import { setTimeout as sleep } from 'node:timers/promises';
import { ioredisStore } from '@lockline/ioredis';
import { currentLock, LocklineModule, LockService, RunOnce, WithLock } from '@lockline/nestjs';
import { startServer, until } from '@lockline/servers';
import { BullModule, getQueueToken, Processor, WorkerHost } from '@nestjs/bullmq';
import {
  Controller,
  Global,
  HttpCode,
  Injectable,
  Module,
  Param,
  ParseIntPipe,
  Post,
  Scope,
  UseGuards,
} from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Cron, ScheduleModule } from '@nestjs/schedule';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const clients = [];
function connect() {
  clients.push(new Redis(server.port));
  return clients.at(-1);
}

const createModule = (metadata) => {
  @Module(metadata)
  class Feature {}
  return Feature;
};

/** A module that owns a client, as applications have. */
function createRedisModule() {
  @Module({
    providers: [{ provide: Redis, useFactory: () => connect() }],
    exports: [Redis],
  })
  class RedisModule {
    constructor(private readonly redis: Redis) {}
    onApplicationShutdown() {
      this.redis.disconnect();
    }
  }
  return RedisModule;
}

const lockline = (imports, options = {}) =>
  LocklineModule.forRootAsync({
    imports,
    inject: [Redis],
    useFactory: (redis) => ({ store: ioredisStore(redis), ...options }),
  });

async function listen({ imports = [lockline([createRedisModule()])], ...rest }) {
  const root = createModule({ imports, ...rest });
  const app = await NestFactory.create(root, { logger: false, abortOnError: false });
  onTestFinished(() => app.close());
  const url = await (await app.listen(0, '127.0.0.1')).address();
  const post = (path, headers = {}) =>
    fetch(`http://127.0.0.1:${url.port}/${path}`, {
      method: 'POST',
      headers: { connection: 'close', ...headers },
    });
  return { app, post };
}

/** Work that lasts until the test ends it. */
function createBarrier() {
  const state = { reached: false };
  const opened = new Promise((resolve) => {
    state.open = resolve;
  });
  state.pass = () => {
    state.reached = true;
    return opened;
  };
  return state;
}

test.each([
  ['singleton', Scope.DEFAULT],
  ['request-scoped', Scope.REQUEST],
])('requests to a %s controller in two applications take turns', async (_, scope) => {
  const fences = [];
  let count = 0;
  @Controller({ scope })
  class Counter {
    @Post('count/:id')
    @WithLock((id) => `count:${id}`)
    async add(@Param('id') _id) {
      const before = count;
      await sleep(2);
      count = before + 1;
      fences.push(currentLock().fence);
    }
  }
  const apps = [await listen({ controllers: [Counter] }), await listen({ controllers: [Counter] })];
  await Promise.all(Array.from({ length: 20 }, (_, i) => apps[i % 2].post('count/1')));
  expect(count).toBe(20);
  expect(fences).toEqual([...new Set(fences)].sort((a, b) => a - b));
});

test('routes, guards and pipes work above the decorator and below it', async () => {
  const signedIn = { canActivate: (context) => 'user' in context.getArgByIndex(0).headers };
  @Controller()
  class Orders {
    @Post('above/:id')
    @HttpCode(202)
    @UseGuards(signedIn)
    @WithLock((id) => `order:${id + 1}`)
    async above(@Param('id', ParseIntPipe) _id) {
      return currentLock().name;
    }

    @WithLock((id) => `order:${id + 1}`)
    @Post('below/:id')
    @HttpCode(202)
    @UseGuards(signedIn)
    async below(@Param('id', ParseIntPipe) _id) {
      return currentLock().name;
    }
  }
  const { post } = await listen({ controllers: [Orders] });
  for (const path of ['above/41', 'below/41']) {
    expect((await post(path)).status).toBe(403);
    const response = await post(path, { user: 'ann' });
    expect([response.status, await response.text()]).toEqual([202, 'order:42']);
  }
});

test('a job runs once per tick over two applications, with @Cron above or below', async () => {
  const ticks = { above: [], below: [] };
  const second = () => Math.floor(Date.now() / 1_000);
  // Named by the tick, so that a busy machine cannot make one tick's window reach into the next.
  const once = (job) => RunOnce(() => `${job}:${second()}`, { within: 60_000 });
  @Injectable()
  class Jobs {
    @Cron('* * * * * *')
    @once('above')
    async above() {
      ticks.above.push(currentLock().name);
    }

    @once('below')
    @Cron('* * * * * *')
    async below() {
      ticks.below.push(currentLock().name);
    }
  }
  const start = () =>
    listen({
      imports: [ScheduleModule.forRoot(), lockline([createRedisModule()])],
      providers: [Jobs],
    });
  await Promise.all([start(), start()]);
  await until(() => ticks.above.length >= 3 && ticks.below.length >= 3);
  for (const runs of Object.values(ticks)) expect(runs).toEqual([...new Set(runs)]);
});

describe('at shutdown', () => {
  /** Notes when Nest has come to the last of its three hooks. */
  const createShutdownSpy = () => ({
    reached: false,
    onApplicationShutdown() {
      this.reached = true;
    },
  });

  @Injectable()
  class Billing {
    @WithLock('order')
    async bill(pause) {
      await pause();
      return this.number();
    }

    @WithLock('invoice-number')
    async number() {
      return 'billed';
    }
  }

  test('a request in flight can still take a second lock, however short the grace', async () => {
    const work = createBarrier();
    @Controller()
    class Checkout {
      constructor(private readonly locks: LockService) {}
      @Post('pay')
      pay() {
        return this.locks.withLock('cart', async () => {
          await work.pass();
          return this.locks.withLock('payment', () => 'paid');
        });
      }
    }
    const imports = [lockline([createRedisModule()], { grace: 0 })];
    const { app, post } = await listen({ imports, controllers: [Checkout] });
    const response = post('pay');
    await until(() => work.reached);
    const closed = app.close();
    await until(() => !app.getHttpServer().listening);
    work.open();
    expect(await (await response).text()).toBe('paid');
    await closed;
    await expect(app.get(LockService).acquire('late')).rejects.toMatchObject({
      code: 'LOCK_CLOSED',
    });
  });

  test('a job that Nest does not wait for can take further locks within the grace', async () => {
    const [work, hook] = [createBarrier(), createShutdownSpy()];
    const { app } = await listen({ providers: [Billing, { provide: 'hook', useValue: hook }] });
    const billing = app.get(Billing);
    const job = billing.bill(work.pass).then(() => billing.number());
    await until(() => work.reached);
    const closed = app.close();
    await until(() => hook.reached);
    work.open();
    expect(await job).toBe('billed');
    await closed;
  });

  test('a job that outlasts the grace is told to stop', async () => {
    const imports = [lockline([createRedisModule()], { grace: 20 })];
    const { app } = await listen({ imports, providers: [Billing] });
    const work = createBarrier();
    const job = app.get(Billing).bill(() => {
      currentLock().signal.addEventListener('abort', work.open);
      return work.pass();
    });
    const failure = job.catch((error) => error.code);
    await until(() => work.reached);
    await app.close();
    expect(await failure).toBe('LOCK_CLOSED');
    expect(await server.call('KEYS', '*order*')).toEqual([]);
  });

  test('a BullMQ job can take a lock late in its run, however short the grace', async () => {
    let started = false;
    let outcome;
    @Processor('mail')
    class Mailer extends WorkerHost {
      constructor(private readonly billing: Billing) {
        super();
      }
      async process() {
        started = true;
        await until(() => this.worker.closing !== undefined);
        outcome = await this.billing.number().catch((error) => error.code);
      }
    }
    const { app } = await listen({
      imports: [
        BullModule.forRoot({ connection: { host: '127.0.0.1', port: server.port } }),
        BullModule.registerQueue({ name: 'mail' }),
        lockline([createRedisModule()], { grace: 0 }),
      ],
      providers: [Billing, Mailer],
    });
    await app.get(getQueueToken('mail')).add('invoice', {});
    await until(() => started);
    await app.close();
    expect(outcome).toBe('billed');
  });

  const global = (metadata) => {
    @Global()
    @Module(metadata)
    class Shared {}
    return Shared;
  };
  const sharing = (redis) => global({ imports: [redis], exports: [redis] });
  /** The client is closed by a provider beside it, and reaches the options through another module. */
  const indirect = () => {
    @Injectable()
    class Closer {
      constructor(private readonly redis: Redis) {}
      onApplicationShutdown() {
        this.redis.disconnect();
      }
    }
    const client = { provide: Redis, useFactory: () => connect() };
    const store = { provide: 'store', inject: [Redis], useFactory: ioredisStore };
    const owner = createModule({ providers: [client, Closer], exports: [Redis] });
    return LocklineModule.forRootAsync({
      imports: [createModule({ imports: [owner], providers: [store], exports: ['store'] })],
      inject: ['store', { token: 'missing', optional: true }],
      useFactory: (store) => ({ store }),
    });
  };
  const ownClient = () => {
    const redis = connect();
    return LocklineModule.forRoot({
      store: ioredisStore(redis),
      onClosed: () => redis.quit(),
    });
  };

  test.each([
    ['a module in imports', (redis) => [lockline([redis])]],
    ['a module that the root imports too', (redis) => [redis, lockline([redis])]],
    ['a global module imported before', (redis) => [{ module: redis, global: true }, lockline([])]],
    ['a global module imported after', (redis) => [lockline([]), { module: redis, global: true }]],
    ['a module that a global one exports', (redis) => [sharing(redis), lockline([])]],
    ['a module further away', () => [indirect()]],
    ['onClosed', () => [ownClient()]],
  ])(
    'the locker closes after a global module and before the client of %s',
    async (name, imports) => {
      let lastJob;
      @Injectable()
      class Worker {
        constructor(private readonly locks: LockService) {}
        async onApplicationShutdown() {
          // Nest 11 calls this again when the test's clean-up closes the application.
          lastJob ??= await this.locks.withLock('last-job', () => 'done');
        }
      }
      // Imported first, so Nest stops it last.
      const workers = global({ providers: [Worker] });
      const { app } = await listen({ imports: [workers, ...imports(createRedisModule())] });
      const locks = app.get(LockService);
      const work = createBarrier();
      const leading = locks.lead(`leader of ${name}`, ({ signal }) => {
        signal.addEventListener('abort', work.open);
        return work.pass();
      });
      await until(() => work.reached);
      expect(await server.call('KEYS', `*leader of ${name}*`)).toHaveLength(1);
      await app.close();
      await leading;
      expect(lastJob).toBe('done');
      await until(() => clients.at(-1).status === 'end');
      expect(await server.call('KEYS', `*leader of ${name}*`)).toEqual([]);
    },
  );
});
