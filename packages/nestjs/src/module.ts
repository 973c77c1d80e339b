import { createLocker, type Locker } from '@lockline/core';
import { ConfigurableModuleBuilder, Global, Inject, Module } from '@nestjs/common';
import { ModulesContainer } from '@nestjs/core';
import { Container } from './container.js';
import { HookErrors } from './hook-errors.js';
import { LockService, setFallbackLocker } from './lockers.js';
import { LOCKLINE_OPTIONS, type LocklineOptions } from './options.js';
import { LockerShutdown } from './shutdown.js';

const { ConfigurableModuleClass } = new ConfigurableModuleBuilder<LocklineOptions>({
  optionsInjectionToken: LOCKLINE_OPTIONS,
})
  .setClassMethodName('forRoot')
  .setFactoryMethodName('createLocklineOptions')
  .build();

function createModuleLocker({ store, grace, onClosed, ...options }: LocklineOptions): Locker {
  return createLocker(store, options);
}

/** Import it once, with `forRoot` or `forRootAsync`. Every module can then inject `LockService`. */
@Global()
@Module({
  providers: [{ provide: LockService, inject: [LOCKLINE_OPTIONS], useFactory: createModuleLocker }],
  exports: [LockService],
})
export class LocklineModule extends ConfigurableModuleClass {
  readonly #container: Container;
  readonly #locker: Locker;
  readonly #shutdown: LockerShutdown;
  readonly #hookErrors = new HookErrors();

  constructor(
    @Inject(ModulesContainer) modules: ModulesContainer,
    @Inject(LockService) locker: LockService,
    @Inject(LOCKLINE_OPTIONS) options: LocklineOptions,
  ) {
    super();
    this.#locker = locker;
    this.#shutdown = new LockerShutdown(locker, options);
    this.#container = new Container(modules, LocklineModule);
    this.#container.startFirstAndStopLast();
  }

  onModuleInit(): void {
    for (const instance of this.#container.getProviderInstances())
      setFallbackLocker(instance, this.#locker);
    for (const owner of this.#container.getHookOwners()) this.#hookErrors.interceptHooks(owner);
  }

  beforeApplicationShutdown(): void {
    for (const owner of this.#container.getClientOwners()) this.#shutdown.deferShutdownHook(owner);
  }

  /** Of Nest's three shutdown hooks, only this one comes after the requests have drained. */
  onApplicationShutdown(): Promise<void> {
    return this.#shutdown.close(this.#hookErrors);
  }
}
