/* All that this package needs from inside Nest's container. */
import type { ModulesContainer } from '@nestjs/core';
import { LOCKLINE_OPTIONS } from './options.js';

type ValueOf<M> = M extends Map<unknown, infer Value> ? Value : never;
type Module = ValueOf<ModulesContainer>;
type Provider = ValueOf<Module['providers']>;

export class Container {
  readonly #modules: ModulesContainer;
  readonly #own: Module;

  constructor(modules: ModulesContainer, ownType: unknown) {
    const own = [...modules.values()].filter(({ metatype }) => metatype === ownType);
    if (own.length > 1) {
      throw new Error(
        'LocklineModule is imported more than once. It is global: import it in the root module only.',
      );
    }
    this.#modules = modules;
    this.#own = own[0] as Module;
  }

  /**
   * Nest starts modules from the highest rank down, and stops them in reverse. It has no option for
   * a rank: Nest 11 goes by `distance`, and Nest 12 first by a `hooksPriority` that it sets later.
   */
  startFirstAndStopLast(): void {
    for (const rank of ['distance', 'hooksPriority']) {
      Object.defineProperty(this.#own, rank, { get: () => Infinity, set: () => {} });
    }
  }

  /** Every provider's instances, but for those that are made for a request. */
  getProviderInstances(): object[] {
    const modules = [...this.#modules.values()];
    return modules.flatMap(({ providers }) => [...providers.values()]).flatMap(getInstances);
  }

  /** The instances outside this module whose lifecycle hooks Nest calls. */
  getHookOwners(): Set<object> {
    const wrappers = [...this.#modules.values()]
      .filter((module) => module !== this.#own)
      .flatMap((module) => [
        module.providers,
        module.controllers,
        module.injectables,
        module.middlewares,
      ])
      .flatMap((collection) => [...collection.values()]);
    return new Set(wrappers.flatMap(getInstances));
  }

  /**
   * Whatever may close the store's client: the providers that the options were made from, their
   * modules' classes, and the providers of those modules that inject one of them.
   */
  getClientOwners(): Set<object> {
    const sources = new Set([this.#own.getProviderByKey(LOCKLINE_OPTIONS)]);
    // A Set's iteration also visits what is added meanwhile.
    for (const source of sources) for (const next of getDependencies(source)) sources.add(next);

    const hosts = new Set([...sources].map(({ host }) => host));
    const owners = [...this.#modules.values()]
      .filter((module) => hosts.has(module) && module !== this.#own)
      .flatMap((module) =>
        [...module.providers.values()].filter(
          (provider) =>
            provider.metatype === module.metatype ||
            [provider, ...getDependencies(provider)].some((one) => sources.has(one)),
        ),
      );
    return new Set(owners.flatMap(getInstances));
  }
}

function getDependencies(provider: Provider): Provider[] {
  const properties = provider.getPropertiesMetadata()?.map(({ wrapper }) => wrapper);
  // An optional dependency that is missing leaves a gap.
  return [...(provider.getCtorMetadata() ?? []), ...(properties ?? [])].filter(Boolean);
}

function getInstances(provider: Provider): object[] {
  const hosts = provider.isTransient ? provider.getStaticTransientInstances() : [provider];
  return hosts
    .map((host) => host?.instance)
    .filter((one) => typeof one === 'object' && one !== null);
}
