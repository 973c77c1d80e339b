import { channel, hasSubscribers } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { instrumentLocks } from '@lockline/opentelemetry';
import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import * as sdkMetrics from '@opentelemetry/sdk-metrics';
import * as sdkTrace from '@opentelemetry/sdk-trace';
import { expect, onTestFinished, test, vi } from 'vitest';

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

function setUp() {
  const spans = new sdkTrace.InMemorySpanExporter();
  const processor = new sdkTrace.SimpleSpanProcessor({ exporter: spans });
  const started = vi.spyOn(processor, 'onStart');
  const exporter = new sdkMetrics.InMemoryMetricExporter(
    sdkMetrics.AggregationTemporality.CUMULATIVE,
  );
  const reader = new sdkMetrics.PeriodicExportingMetricReader({ exporter });
  trace.setGlobalTracerProvider(new sdkTrace.TracerProvider({ spanProcessors: [processor] }));
  metrics.setGlobalMeterProvider(new sdkMetrics.MeterProvider({ readers: [reader] }));
  const stop = instrumentLocks();
  onTestFinished(async () => {
    stop();
    trace.disable();
    metrics.disable();
    await reader.shutdown();
  });
  /** Each time series, as its name and all its labels, with its count. */
  async function series() {
    await reader.forceFlush();
    const points = exporter
      .getMetrics()
      .at(-1)
      .scopeMetrics[0].metrics.flatMap(({ descriptor, dataPoints }) =>
        dataPoints.map(({ attributes, value }) => [
          [descriptor.name, ...Object.values(attributes)].join(' '),
          value.count ?? value,
        ]),
      );
    return Object.fromEntries(points);
  }
  const store = memoryStore();
  const locks = createLocker(store);
  return { store, locks, stop, series, started, spans: () => spans.getFinishedSpans() };
}

const ignore = () => {};
const toMilliseconds = ([seconds, nanos]) => seconds * 1e3 + nanos / 1e6;

test("each wait and hold is a span in its own caller's trace, whoever woke it", async () => {
  const { locks, spans } = setUp();
  const request = (label) =>
    trace.getTracer('shop').startActiveSpan(label, async (span) => {
      await locks.withLock('order:42', { label }, () => sleep(30));
      span.end();
    });
  await Promise.all([request('first'), request('second')]);
  const getChildSpans = (label) => {
    const { spanId } = spans()
      .find(({ name }) => name === label)
      .spanContext();
    return spans().filter(({ parentSpanContext }) => parentSpanContext?.spanId === spanId);
  };
  for (const label of ['first', 'second']) {
    const attributes = { 'lockline.name': 'order:42', 'lockline.label': label };
    expect(getChildSpans(label)).toMatchObject([
      { name: 'lockline.wait', attributes },
      { name: 'lockline.hold', attributes },
    ]);
  }
  for (const { duration } of getChildSpans('second'))
    expect(toMilliseconds(duration)).toBeGreaterThan(25);
});

test('waits, holds, losses and outages are counted, and never by name', async () => {
  const { locks, store, series, spans } = setUp();
  for (const name of 'abc') await locks.withLock(name, { label: name }, ignore);
  const [, unreleasedLock] = [await locks.acquire('a'), await locks.acquire('b')];
  await locks.tryAcquire('a');
  await locks.acquire('a', { wait: 5 }).catch(ignore);
  await locks.acquire('a', { signal: AbortSignal.abort() }).catch(ignore);
  store.lose('a');
  store.fail();
  await locks.tryAcquire('c').catch(ignore);
  await unreleasedLock.release();
  expect(await series()).toEqual({
    'lockline.wait.duration acquired': 5,
    'lockline.wait.duration busy': 1,
    'lockline.wait.duration timed-out LockTimeoutError': 1,
    'lockline.wait.duration cancelled': 1,
    'lockline.wait.duration unavailable LockUnavailableError': 1,
    'lockline.hold.duration released': 3,
    'lockline.hold.duration lost LockLostError': 1,
    'lockline.hold.duration release-unconfirmed Error': 1,
    'lockline.losses force': 1,
    'lockline.outages failure': 1,
  });
  const failed = spans().filter(({ status }) => status.code === SpanStatusCode.ERROR);
  expect(failed.map(({ attributes }) => attributes['error.type'])).toEqual([
    'LockTimeoutError',
    'LockLostError',
    'LockUnavailableError',
    'Error',
  ]);
  await locks.close();
});

test('it can be switched off in mid-hold, and leaves no span open and no listener', async () => {
  const { locks, stop, spans, started } = setUp();
  const lock = await locks.acquire('a');
  stop();
  await lock.release();
  expect([started.mock.calls.length, spans().length]).toEqual([1, 1]);
  expect(hasSubscribers('lockline:acquired')).toBe(false);
});

test('switching it on twice counts nothing twice', async () => {
  const { locks, spans } = setUp();
  onTestFinished(instrumentLocks());
  await locks.withLock('a', ignore);
  expect(spans()).toHaveLength(2);
});

test.each([
  ['ECONNRESET', Object.assign(new Error('reset'), { code: 'ECONNRESET' })],
  ['SocketClosedError', new (class SocketClosedError extends Error {})()],
  ['TimeoutError', new DOMException('late', 'TimeoutError')],
  ['_OTHER', { name: 'order:42' }],
  ['_OTHER', 'text'],
])("a client's error has error.type %s on the span and the histogram", async (expected, error) => {
  const { series, spans } = setUp();
  channel('lockline:release-unconfirmed').publish({ name: 'a', names: ['a'], heldFor: 1, error });
  expect(spans()[0].attributes['error.type']).toBe(expected);
  expect(await series()).toEqual({ [`lockline.hold.duration release-unconfirmed ${expected}`]: 1 });
});
