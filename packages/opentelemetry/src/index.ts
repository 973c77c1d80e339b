import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { type MeterProvider, metrics, type TracerProvider, trace } from '@opentelemetry/api';
import { createListeners } from './listeners.js';

const SCOPE = '@lockline/opentelemetry';

export interface InstrumentOptions {
  /** Default: the global one. */
  tracerProvider?: TracerProvider;
  /** Default: the global one, which must have been registered by now. */
  meterProvider?: MeterProvider;
}

let stopLatest: (() => void) | undefined;

/**
 * Records spans and metrics for every locker in the process, until the returned function is called.
 * A second call replaces the first, so that nothing is counted twice.
 */
export function instrumentLocks({
  tracerProvider = trace.getTracerProvider(),
  meterProvider = metrics.getMeterProvider(),
}: InstrumentOptions = {}): () => void {
  const listeners = Object.entries(
    createListeners(tracerProvider.getTracer(SCOPE), meterProvider.getMeter(SCOPE)),
  ) as [string, (event: unknown) => void][];
  stopLatest?.();
  for (const [type, listener] of listeners) subscribe(`lockline:${type}`, listener);
  stopLatest = () => {
    for (const [type, listener] of listeners) unsubscribe(`lockline:${type}`, listener);
  };
  return stopLatest;
}
