import { instrumentLocks } from '@lockline/opentelemetry';
import { context } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { TracerProvider } from '@opentelemetry/sdk-trace';

/** Without a reader, the SDK would not record any metric. */
class IdleReader extends MetricReader {
  protected async onShutdown(): Promise<void> {}
  protected async onForceFlush(): Promise<void> {}
}

/** The real SDK, which records every span and metric and exports none. */
export function instrument(): void {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  instrumentLocks({
    tracerProvider: new TracerProvider(),
    meterProvider: new MeterProvider({ readers: [new IdleReader()] }),
  });
}
