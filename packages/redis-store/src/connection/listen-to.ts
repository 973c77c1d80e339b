import type { EventEmitter } from 'node:events';

type Listener = (argument?: unknown) => void;

/** Adds the listeners, by event name, and returns a function that removes them. */
export function listenTo(
  emitter: EventEmitter,
  listeners: Record<string | symbol, Listener>,
): () => void {
  const events = Reflect.ownKeys(listeners);
  const makeRoom = (change: number): void => {
    // Many stores on one client, one per prefix, are not a leak.
    const most = emitter.getMaxListeners();
    if (most > 0) emitter.setMaxListeners(Math.max(most + change, 1));
  };
  makeRoom(1);
  for (const event of events) emitter.on(event, listeners[event] as Listener);
  return () => {
    for (const event of events) emitter.off(event, listeners[event] as Listener);
    makeRoom(-1);
  };
}
