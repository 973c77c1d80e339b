import { setImmediate } from 'node:timers';

/** Node prepares one batch while the server works on the other. */
const MAX_IN_FLIGHT = 2;

/** The result of each item, by key. A promise lets one item finish after its batch. */
export type BatchResults<Result> = ReadonlyMap<string, Result | Promise<Result | undefined>>;

interface Entry<Item, Result> {
  readonly item: Item;
  resolve(result: Result | undefined | Promise<Result | undefined>): void;
  reject(error: unknown): void;
}

/** Gathers the items of one turn of the event loop. An item that `send` omits gets undefined. */
export class Batcher<Item extends { readonly key: string }, Result> {
  readonly #maxSize: number;
  readonly #send: (items: Item[]) => Promise<BatchResults<Result>>;
  readonly #pending: Entry<Item, Result>[] = [];
  #inFlightCount = 0;

  constructor(maxSize: number, send: (items: Item[]) => Promise<BatchResults<Result>>) {
    this.#maxSize = maxSize;
    this.#send = send;
  }

  add(item: Item): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      if (this.#pending.push({ item, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  #flush(): void {
    while (this.#pending.length > 0 && this.#inFlightCount < MAX_IN_FLIGHT) {
      void this.#dispatch(this.#pending.splice(0, this.#maxSize));
    }
  }

  async #dispatch(entries: Entry<Item, Result>[]): Promise<void> {
    this.#inFlightCount++;
    try {
      const results = await this.#send(entries.map(({ item }) => item));
      for (const { item, resolve } of entries) resolve(results.get(item.key));
    } catch (error) {
      // The rest would most likely fail too, and in an outage they must not pile up.
      for (const { reject } of [...entries, ...this.#pending.splice(0)]) reject(error);
    }
    this.#inFlightCount--;
    this.#flush();
  }
}
