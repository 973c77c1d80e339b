/*
 * A network that takes 1 ms each way. Node's timers count whole milliseconds, and fire early in a
 * busy process, which would bring Redis nearer to whoever sends the most. So a thread keeps the time.
 */
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { parentPort, Worker } from 'node:worker_threads';
import { HOST } from '@lockline/servers';

const DELAY = 1;

/** In ms, on a clock that both threads share. */
const now = (): number => Number(process.hrtime.bigint()) / 1e6;

const neverNotified = new Int32Array(new SharedArrayBuffer(4));
parentPort?.on('message', (due: number) => {
  Atomics.wait(neverNotified, 0, 0, due - now());
  parentPort?.postMessage(null);
});

export class SlowNetwork {
  /** Off while processes warm up, so that their code gets as hot as on loopback. */
  isSlow = true;
  readonly #alarm = new Worker(__filename).on('message', () => this.#deliver());
  readonly #underWay: { due: number; to: Socket; data: Buffer }[] = [];
  readonly #stopped = new AbortController();

  /** Returns a port that leads to `target`. */
  async routeTo(target: number): Promise<number> {
    const server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port: target, host: HOST, noDelay: true });
      this.#carry(near, far);
      this.#carry(far, near);
    });
    await once(server.listen({ port: 0, host: HOST, signal: this.#stopped.signal }), 'listening');
    return (server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    this.#stopped.abort();
    await this.#alarm.terminate();
  }

  #carry(from: Socket, to: Socket): void {
    from.on('error', () => {}).on('close', () => to.destroy());
    from.on('data', (data: Buffer) => {
      const due = now() + (this.isSlow ? DELAY : 0);
      if (this.#underWay.push({ due, to, data }) === 1) this.#deliver();
    });
  }

  #deliver(): void {
    for (let next = this.#underWay[0]; next; next = this.#underWay[0]) {
      if (next.due > now()) {
        this.#alarm.postMessage(next.due);
        return;
      }
      next.to.write(next.data);
      this.#underWay.shift();
    }
  }
}
