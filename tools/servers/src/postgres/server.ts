import { Client } from 'pg';
import { freePort } from '../ports.js';
import { type Address, HOST } from '../server.js';
import { until } from '../until.js';
import { openShell, type Shell } from './shell.js';

export function postgresUrl(port: number, user = 'postgres', database = 'postgres'): string {
  return `postgres://${user}@${HOST}:${port}/${database}`;
}

/** One statement, on a connection of its own. */
export async function query<Row>(url: string, sql: string): Promise<Row[]> {
  const client = new Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A new PostgreSQL on loopback, with default durability. `config` is lines for its settings. */
export function startPostgres(config: string[] = []): Promise<Postgres> {
  return startFrom('initdb -D data -U postgres -A trust -E UTF8 --no-locale --no-sync', config);
}

async function startFrom(makeData: string, config: string[]): Promise<Postgres> {
  const shell = await openShell();
  try {
    const port = await freePort();
    const own = [`port = ${port}`, `listen_addresses = '${HOST}'`, "unix_socket_directories = ''"];
    const lines = [...own, ...config].join('\n');
    await shell.run(`${makeData}\ncat >> data/postgresql.conf <<'END'\n${lines}\nEND`);
    const server = new Postgres(port, shell);
    await server.start();
    return server;
  } catch (error) {
    await shell.remove();
    throw error;
  }
}

export class Postgres {
  readonly port: number;
  readonly url: string;
  readonly address: Address;
  readonly #shell: Shell;

  constructor(port: number, shell: Shell) {
    this.port = port;
    this.url = postgresUrl(port);
    this.address = { topology: 'standalone', ports: [port] };
    this.#shell = shell;
  }

  query<Row = Record<string, unknown>>(sql: string): Promise<Row[]> {
    return query(this.url, sql);
  }

  async start(): Promise<void> {
    await this.#shell.run('pg_ctl start -D data -l log || { cat log >&2; false; }');
  }

  async restart(): Promise<void> {
    await this.#shell.run('pg_ctl stop -D data -m fast');
    await this.start();
  }

  /** Every process ends at once and writes nothing, so the next start has to recover. */
  async crash(): Promise<void> {
    await this.#shell.run('pg_ctl stop -D data -m immediate');
  }

  /** An asynchronous standby, once it streams. It reaches this server on the port `via`. */
  async startStandby(via = this.port): Promise<Postgres> {
    const copy = `pg_basebackup -D data -h ${HOST} -p ${via} -U postgres -R -c fast --no-sync`;
    const standby = await startFrom(copy, []);
    const streaming = "SELECT FROM pg_stat_replication WHERE state = 'streaming'";
    await until(async () => (await this.query(streaming)).length > 0);
    return standby;
  }

  async promote(): Promise<void> {
    await this.#shell.run('pg_ctl promote -D data');
  }

  stop(): Promise<void> {
    return this.#shell.remove();
  }
}
