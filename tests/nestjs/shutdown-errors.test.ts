import { memoryStore } from '@lockline/memory';
import { LocklineModule, LockService } from '@lockline/nestjs';
import { Test } from '@nestjs/testing';
import { describe, expect, test, vi } from 'vitest';

describe.each([
  ['rejects', () => Promise.reject(new Error('hook failed'))],
  ['throws', () => JSON.parse('')],
])('when a hook %s', (_, fail) => {
  test.each(['onModuleDestroy', 'beforeApplicationShutdown', 'onApplicationShutdown'])(
    'in %s, locks are released and every client is closed',
    async (hookName) => {
      const store = memoryStore();
      const client = { onApplicationShutdown: vi.fn() };
      const closeClient = client.onApplicationShutdown;
      const provideFailing = (provide) => ({ provide, useValue: { [hookName]: fail } });
      const providers = [
        provideFailing('a'),
        { provide: 'b', useValue: client },
        provideFailing('c'),
      ];
      const lockline = LocklineModule.forRootAsync({
        imports: [{ module: class Clients {}, providers, exports: providers }],
        inject: ['a', 'b', 'c'],
        useFactory: () => ({ store, grace: 0 }),
      });
      const app = await Test.createTestingModule({
        imports: [lockline],
        providers: [provideFailing('unrelated')],
      }).compile();
      app.useLogger(false);
      await app.init();
      await app.get(LockService).acquire('job');
      // Nest 11 rejects with a hook's error, and Nest 12 logs it.
      await app.close().catch(() => {});
      expect(store.held()).toEqual([]);
      expect(closeClient).toHaveBeenCalledOnce();
    },
  );
});
