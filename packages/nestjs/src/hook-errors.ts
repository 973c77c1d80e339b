const SHUTDOWN_HOOKS = ['onModuleDestroy', 'beforeApplicationShutdown', 'onApplicationShutdown'];

/**
 * Nest 11 aborts its shutdown at the first hook that fails, before the locker closes. So errors
 * from hooks are collected here, and thrown from the last hook.
 */
export class HookErrors {
  readonly #errors: unknown[] = [];
  #isCollecting = true;

  interceptHooks(instance: object): void {
    for (const hookName of SHUTDOWN_HOOKS) {
      const hook: unknown = Reflect.get(instance, hookName);
      if (typeof hook !== 'function') continue;
      // A proxy keeps the hook's metadata, and the methods of a test's mock.
      const interceptor = new Proxy(hook, {
        apply: (_hook, self, args) => {
          const callHook = (): unknown => Reflect.apply(hook, self, args);
          return this.#isCollecting ? this.collect(callHook) : callHook();
        },
      });
      Reflect.set(instance, hookName, interceptor);
    }
  }

  /** CallTracker `action`, and records its error instead of rejecting. */
  async collect(action: () => unknown): Promise<unknown> {
    return Promise.try(action).catch((error) => void this.#errors.push(error));
  }

  throwCollected(): void {
    this.#isCollecting = false;
    const errors = this.#errors.splice(0);
    if (errors.length === 1) throw errors[0];
    if (errors.length > 1) throw new AggregateError(errors, errors.map(String).join('; '));
  }
}
