import type { StartedTestContainer } from 'testcontainers';
import type { Instance, Source } from './instance.js';

/** Containers share the host's network, so that nodes and clients agree on every address. */
export async function containerSource(): Promise<Source> {
  const { GenericContainer, getContainerRuntimeClient, Wait } = await import('testcontainers');
  const runtime = await getContainerRuntimeClient();
  const image = process.env.LOCKLINE_REDIS_IMAGE || 'redis:7.4';
  return ({ config, args, env }): Instance => {
    let container: StartedTestContainer | undefined;
    let running = false;
    const handle = (): ReturnType<typeof runtime.container.getById> =>
      runtime.container.getById(container?.getId() ?? '');
    return {
      async start(): Promise<void> {
        if (container) await handle().start();
        container ??= await new GenericContainer(image)
          .withNetworkMode('host')
          .withEnvironment(env)
          .withCopyContentToContainer([
            { content: config, target: '/data/redis.conf', mode: 0o666 },
          ])
          .withCommand(['redis-server', '/data/redis.conf', ...args])
          .withWaitStrategy(Wait.forLogMessage(/Ready to accept connections|Sentinel ID/))
          .start();
        running = true;
      },
      async signal(signal: string): Promise<void> {
        await handle().kill({ signal });
      },
      async kill(): Promise<void> {
        if (!running) return;
        running = false;
        await handle().kill({ signal: 'SIGKILL' });
        await handle().wait();
      },
      async remove(): Promise<void> {
        if (container) await handle().remove({ force: true, v: true });
      },
    };
  };
}
