/* One query on one connection, whose last user may have left it in any state. */
import { ConfigurationError } from '../errors.js';
import type { Client } from './pool.js';

/** The rows of each statement, as text whatever parsers the application has set. */
export type ResultSets = string[][][];

/** The status in a ReadyForQuery message that means "not in a transaction". */
const IDLE = 'I';
const AS_TEXT = { getTypeParser: () => String };

const transactionStatuses = new WeakMap<Client, string>();

export class OpenTransactionError extends Error {
  override readonly name = 'OpenTransactionError';
}

class UnreplicatedCommitError extends Error {
  override readonly name = 'UnreplicatedCommitError';
  /** As in the server's own errors: the connection is not at fault. */
  readonly severity = 'ERROR';

  constructor(warning: string) {
    super(`the commit may not have reached the synchronous standby: ${warning}`);
  }
}

/**
 * Rejects if the connection is in a transaction, without disturbing it. A grant that joined the
 * transaction would vanish with the application's ROLLBACK.
 */
export async function assertNoTransaction(client: Client): Promise<void> {
  if (!client.connection) {
    throw new ConfigurationError('pg.native is not supported: pass a pool from new pg.Pool(...)');
  }
  const isTracked = transactionStatuses.has(client);
  if (!isTracked) {
    client.connection.prependListener('readyForQuery', ({ status }) =>
      transactionStatuses.set(client, status),
    );
  }
  // An empty query waits for those in flight, and is legal in an aborted transaction.
  if (!isTracked || !client.readyForQuery) await client.query({ text: '' });
  if (transactionStatuses.get(client) !== IDLE) {
    throw new OpenTransactionError(
      'the pool gave a connection that is inside a transaction: COMMIT or ROLLBACK before release()',
    );
  }
}

/** The statements go as one message and run as one transaction, which a paused client cannot hold open. */
export async function sendQuery(client: Client, text: string): Promise<ResultSets> {
  let replicationWarning: string | undefined;
  // If the wait for a synchronous standby is cancelled, the commit succeeds with only this warning.
  const noteWarning = ({ routine, message }: { routine?: string; message: string }): void => {
    if (routine === 'SyncRepWaitForLSN') replicationWarning = message;
  };
  client.on('notice', noteWarning);
  try {
    const results = await client.query({ text, rowMode: 'array', types: AS_TEXT });
    if (replicationWarning) throw new UnreplicatedCommitError(replicationWarning);
    return [results].flat().map(({ rows }) => rows);
  } finally {
    client.off('notice', noteWarning);
  }
}
