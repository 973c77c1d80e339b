/*
 * Bun repeats `select()` after a reconnection. If Redis refuses that, Bun carries on in database 0,
 * where every lock looks free, and reports nothing. So outside database 0, a reply counts only if a
 * CLIENT INFO that was pipelined behind it shows no such fallback.
 */
import { aroundScripts, type Connection } from '@lockline/redis-store';

export interface DatabaseGuard extends Connection {
  /** Rejects while the client is in database 0 by fallback. */
  clientInfo(): Promise<unknown>;
}

export function guardDatabase(
  plain: Required<Connection>,
  sendClientInfo: () => Promise<unknown>,
): DatabaseGuard {
  let expected: { database: number; connectionId: string } | undefined;

  async function clientInfo(): Promise<unknown> {
    const info = await sendClientInfo();
    // The address tells connections apart when a restarted server reuses an id.
    const [, connectionId, digits] = /^(id=\d+ addr=\S+).* db=(\d+)/m.exec(String(info)) ?? [];
    if (connectionId === undefined) return info;
    const database = Number(digits);
    if (database === 0 && expected?.database && expected.connectionId !== connectionId) {
      throw new Error(
        `the client reconnected in database 0: it could not select database ${expected.database}`,
      );
    }
    expected = { database, connectionId };
    return info;
  }

  function sendChecked<T>(send: () => Promise<T>): Promise<T> {
    if (!expected?.database) return send();
    return Promise.all([send(), clientInfo()]).then(([reply]) => reply);
  }

  return { ...aroundScripts(plain, sendChecked), clientInfo };
}
