/* A driver is user code. Its bugs must fail a call, and never a timer or the process. */
import type { ClientEvents, Connection, RedisDriver } from '../driver.js';

/** Calls `action`, and returns its result or its exception as a promise. */
function callAsync<T>(action: () => T | Promise<T>): Promise<T> {
  try {
    return Promise.resolve(action());
  } catch (error) {
    return Promise.reject(error);
  }
}

function callOrIgnore<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function wrapConnection(connection: Connection): Connection {
  if (typeof connection?.eval !== 'function') {
    throw new TypeError("the driver's openConnection must resolve to an object with eval()");
  }
  const methods = connection as Required<Connection>;
  return {
    eval: (source, keys, args) => callAsync(() => methods.eval(source, keys, args)),
    evalSha:
      connection.evalSha &&
      ((sha, keys, args) => callAsync(() => methods.evalSha(sha, keys, args))),
    evalThen:
      connection.evalThen &&
      ((script, command) => callAsync(() => methods.evalThen(script, command))),
  };
}

/** The same driver, with methods that return the declared type and never throw synchronously. */
export function wrapDriver(driver: RedisDriver): RedisDriver {
  const methods = driver as Required<RedisDriver>;
  const { client = driver, keyPrefix, cluster, sentinel } = driver;
  const watch = (events: ClientEvents): (() => void) => {
    const stopWatching = callOrIgnore(() => methods.watch(events));
    return () => callOrIgnore(() => stopWatching?.());
  };
  return {
    ...wrapConnection(driver),
    client,
    keyPrefix,
    cluster,
    sentinel: sentinel && {
      name: sentinel.name,
      addresses: sentinel.addresses,
      open: sentinel.open?.bind(sentinel),
      openServer: sentinel.openServer?.bind(sentinel),
      lagsBehindFailover: () => callOrIgnore(() => sentinel.lagsBehindFailover?.()) === true,
    },
    isNoScript: driver.isNoScript && ((error) => methods.isNoScript(error)),
    clientInfo: driver.clientInfo && (() => callAsync(() => methods.clientInfo())),
    isClosed: driver.isClosed && (() => callOrIgnore(() => methods.isClosed()) === true),
    isDown: driver.isDown && (() => callOrIgnore(() => methods.isDown()) === true),
    watch: driver.watch && watch,
    openConnection:
      driver.openConnection &&
      (async (lifeline, database) =>
        wrapConnection(await methods.openConnection(lifeline, database))),
    openSubscriber:
      driver.openSubscriber && (async (...parameters) => methods.openSubscriber(...parameters)),
  };
}
