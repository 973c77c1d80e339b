/*
 * A span is made only once its wait or hold has ended, and is dated back. So none is ever left
 * open, and nothing is kept for each lock. Events run in the async context of the call that they
 * are about, which puts the span in that caller's trace.
 */

import type { LockEvents } from '@lockline/core';
import { type Attributes, type Meter, SpanStatusCode, type Tracer } from '@opentelemetry/api';
import { getErrorType } from './error-type.js';

type Listeners = { [Type in keyof LockEvents]?: (event: LockEvents[Type]) => void };
type AttemptOutcome = 'acquired' | 'busy' | 'timed-out' | 'cancelled' | 'unavailable';
type HoldOutcome = 'released' | 'release-unconfirmed' | 'lost';

/** In seconds. The SDK's own boundaries are meant for milliseconds. */
const BUCKETS = [
  0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300,
];
const DURATION = { unit: 's', advice: { explicitBucketBoundaries: BUCKETS } };

export function createListeners(tracer: Tracer, meter: Meter): Listeners {
  const durations = {
    wait: meter.createHistogram('lockline.wait.duration', {
      ...DURATION,
      description: 'Time from asking for a lock to the outcome',
    }),
    hold: meter.createHistogram('lockline.hold.duration', {
      ...DURATION,
      description: 'Time for which a lock was held',
    }),
  };
  const losses = meter.createCounter('lockline.losses', {
    unit: '{lock}',
    description: 'Locks lost before their release',
  });
  const outages = meter.createCounter('lockline.outages', {
    unit: '{outage}',
    description: 'Times that a store began to fail or to hold off',
  });

  function recordOutcome(
    phase: 'wait' | 'hold',
    outcome: AttemptOutcome | HoldOutcome,
    event: LockEvents[AttemptOutcome | HoldOutcome],
  ): void {
    const ms = 'waited' in event ? event.waited : event.heldFor;
    // A cancellation is not a failure, and its reason is the caller's data.
    const failure = 'error' in event && outcome !== 'cancelled' ? event : undefined;
    const metricAttributes: Attributes = { 'lockline.outcome': outcome };
    if (failure) metricAttributes['error.type'] = getErrorType(failure.error);
    // Never by the lock's name or label: there may be millions, and each would be a time series.
    durations[phase].record(ms / 1000, metricAttributes);
    const endTime = Date.now();
    const attributes: Attributes = {
      'lockline.name': event.name,
      'lockline.name_count': event.names.length,
      'lockline.attempt': event.attempt,
      ...metricAttributes,
    };
    if (event.label !== undefined) attributes['lockline.label'] = event.label;
    if ('fence' in event) attributes['lockline.fence'] = event.fence;
    const span = tracer.startSpan(`lockline.${phase}`, { startTime: endTime - ms, attributes });
    if (failure) {
      const { message } = Object(failure.error) as Partial<Error>;
      span.setStatus({ code: SpanStatusCode.ERROR, message });
    }
    span.end(endTime);
  }

  return {
    acquired: (event) => recordOutcome('wait', 'acquired', event),
    busy: (event) => recordOutcome('wait', 'busy', event),
    'timed-out': (event) => recordOutcome('wait', 'timed-out', event),
    cancelled: (event) => recordOutcome('wait', 'cancelled', event),
    unavailable: (event) => recordOutcome('wait', 'unavailable', event),
    released: (event) => recordOutcome('hold', 'released', event),
    'release-unconfirmed': (event) => recordOutcome('hold', 'release-unconfirmed', event),
    lost: (event) => {
      recordOutcome('hold', 'lost', event);
      losses.add(1, { 'lockline.reason': event.error.reason });
    },
    outage: () => outages.add(1, { 'lockline.kind': 'failure' }),
    'hold-off': () => outages.add(1, { 'lockline.kind': 'hold-off' }),
  };
}
