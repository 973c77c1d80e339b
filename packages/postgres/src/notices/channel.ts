import type { Notice, TicketNotice } from '@lockline/core';
import { CLIENT_TIMEOUT, checkOut, createAuxiliaryPool, type Pool } from '../connection/pool.js';
import { sendQuery } from '../connection/session.js';

/** PostgreSQL refuses a payload of 8,000 bytes. */
const MAX_PAYLOAD = 7_999;
const RECONNECT_DELAY = 1_000;

export function encodeNotices(notices: TicketNotice[]): string {
  const payload = JSON.stringify(notices);
  return Buffer.byteLength(payload) <= MAX_PAYLOAD ? payload : '[{"type":"recheck-all"}]';
}

/** Anyone may send to a channel, so what is not a list of notices is passed over. */
function decodeNotices(payload: string): Notice[] {
  try {
    return (JSON.parse(payload) as Notice[]).filter(
      (notice) =>
        notice.type === 'recheck-all' || ('id' in notice && typeof notice.id === 'string'),
    );
  } catch {
    return [];
  }
}

/** LISTEN, on a connection beside the pool, so that it takes none from the application. */
export class Channel {
  isOpen = false;
  readonly #pool: Pool;
  readonly #onNotice: (notice: Notice) => void;
  readonly #onClose: () => void;
  /** Aborts when the connection is lost or closed. */
  #controller: AbortController | undefined;
  #retryAt = 0;

  constructor(pool: Pool, onNotice: (notice: Notice) => void, onClose: () => void) {
    this.#pool = pool;
    this.#onClose = onClose;
    this.#onNotice = onNotice;
  }

  open(name: string): void {
    if (this.#controller || this.#pool.ending || performance.now() < this.#retryAt) return;
    const controller = new AbortController();
    const lose = (): void => {
      if (this.#controller !== controller) return;
      this.#retryAt = performance.now() + RECONNECT_DELAY;
      this.close();
    };
    this.#controller = controller;
    this.#listen(name, controller.signal, lose).catch(lose);
  }

  close(): void {
    this.#controller?.abort();
    this.#controller = undefined;
    this.isOpen = false;
    this.#onClose();
  }

  async #listen(name: string, signal: AbortSignal, lose: () => void): Promise<void> {
    const client = await checkOut(createAuxiliaryPool(this.#pool));
    client.on('end', lose);
    if (signal.aborted) return client.release(true);
    signal.addEventListener('abort', () => client.release(true));
    client.on('notification', ({ payload }) => decodeNotices(payload).forEach(this.#onNotice));
    client.unref();
    const timer = setTimeout(lose, CLIENT_TIMEOUT).unref();
    await sendQuery(client, `LISTEN ${name}`).finally(() => clearTimeout(timer));
    if (!signal.aborted) this.isOpen = true;
  }
}
