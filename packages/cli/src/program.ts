import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { CONNECT_TIMEOUT, type Connection, type ConnectionOptions } from './connection.js';
import { doctor } from './doctor.js';
import { Exit, Failure } from './exit.js';
import { retryConnection } from './reconnect.js';
import { release } from './release.js';
import { type RunOptions, run } from './run.js';
import { escapeControls, parseDuration, redactPasswords } from './text.js';
import { ls, show } from './view.js';

const DEFAULT_WAIT = 30_000;

/** As in `runOnce`, a job does not wait for an outage beyond its `--once` window. */
function getWait({ wait = DEFAULT_WAIT, once = Infinity }: RunOptions): number {
  return Math.min(wait, Math.max(once, CONNECT_TIMEOUT));
}

function parseDurationOption(text: string): number {
  const ms = parseDuration(text);
  if (Number.isNaN(ms)) throw new InvalidArgumentError('Try 500ms, 30s, 5m or 1h30m.');
  return ms;
}

function parsePositiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It takes a whole number above 0.');
  return Number(text);
}

function parseDatabase(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It takes a whole number.');
  return Number(text);
}

/** To ignore one would be to take other locks than the user means. */
function refuseOptionsOfOtherStore(program: Command, isPostgres: boolean): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== 'cli' || ['url', 'holdOff'].includes(name)) continue;
    if ((name === 'table') === isPostgres) continue;
    const store = isPostgres ? 'Redis' : 'PostgreSQL';
    throw new Failure(Exit.usage, `${option.long} is only for ${store}, and the URL is not`);
  }
}

export function createProgram(): Command {
  const program = new Command('lockline')
    .description('Fair, fenced locks in Redis or PostgreSQL.')
    .version(createRequire(import.meta.url)('../package.json').version)
    .addOption(
      new Option(
        '--url <url>',
        'redis://, rediss://, unix:// or postgres://, with any user and password',
      )
        .env('REDIS_URL')
        .default('redis://127.0.0.1:6379'),
    )
    .option('--cacert <file>', 'the certificate authorities to trust, in PEM')
    .option('--db <number>', "the parseDatabase, in place of the URL's", parseDatabase)
    .option('--key-prefix <text>', "the keyPrefix of the application's client")
    .option('--prefix <text>', "the store's key prefix", 'lockline:')
    .addOption(
      new Option('--format <format>', "the store's format")
        .choices(['native', 'deadline'])
        .default('native'),
    )
    .option('--table <name>', "the PostgreSQL store's table (default: lockline)")
    .option(
      '--hold-off <duration>',
      "the store's pause after a restart or failover",
      parseDurationOption,
    )
    .option('--allow-eviction', 'accept that Redis may evict a lock that is held')
    .addOption(
      new Option('--cluster <addresses>', 'Cluster nodes, as HOST:PORT,...').conflicts('sentinel'),
    )
    .option('--sentinel <addresses>', 'sentinels, as HOST:PORT,...')
    .option('--sentinel-name <name>', 'the name that they know the primary by', 'mymaster')
    .addOption(
      new Option('--sentinel-password <text>', "the sentinels' own password").env(
        'REDIS_SENTINEL_PASSWORD',
      ),
    )
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      outputError: (text, write) =>
        write(redactPasswords(text).split('\n').map(escapeControls).join('\n')),
    })
    .exitOverride();

  const withConnection = async (
    action: (connection: Connection) => Promise<number>,
  ): Promise<void> => {
    const options = program.opts<ConnectionOptions>();
    const isPostgres = /^\s*postgres(ql)?:\/\//i.test(options.url);
    refuseOptionsOfOtherStore(program, isPostgres);
    // Only one client is loaded, as every run pays for start-up.
    const connect = isPostgres
      ? (await import('./postgres.js')).withPostgres
      : (await import('./redis.js')).withRedis;
    process.exitCode = await connect(options, action);
  };
  const addViewCommand = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option('--json', 'print JSON')
      .option('--watch', 'print again every second');

  program
    .command('run <name> <command...>')
    .usage('[options] NAME -- COMMAND...')
    .description('run a command while holding a lock')
    .option(
      '--wait <duration>',
      'how long to wait: 0, 5m, forever (default: 30s)',
      parseDurationOption,
    )
    .option(
      '--lease <duration>',
      'how long the lock outlives a crash (default: 10s)',
      parseDurationOption,
    )
    .addOption(new Option('--shared', 'take a read lock').conflicts('limit'))
    .option('--limit <count>', 'let this many run at once', parsePositiveInteger)
    .addOption(
      new Option(
        '--once <duration>',
        'skip if it is running, or a run that succeeded began this lately',
      )
        .argParser(parseDurationOption)
        .conflicts(['shared', 'limit']),
    )
    .option('--label <text>', "shown to others (default: the command's name)")
    .addOption(
      new Option('--kill-after <duration>', 'from SIGTERM to SIGKILL when the lock is lost')
        .argParser(parseDurationOption)
        .default(2_000, '2s'),
    )
    .option('--leave-background', 'release when the command exits, and leave what it started')
    .addHelpText(
      'after',
      `\nExit: the command's code, or ${Exit.busy} busy, ${Exit.unavailable} unavailable, ${Exit.lost} lost, ${Exit.usage} bad usage.`,
    )
    .action((name, command, options) =>
      retryConnection(getWait(options), (wait) =>
        withConnection((connection) => run(connection, name, command, { ...options, wait })),
      ),
    );

  addViewCommand('ls [pattern]', 'list the locks; * and ? in the pattern are wildcards').action(
    (pattern, options) => withConnection((connection) => ls(connection, pattern ?? '*', options)),
  );
  addViewCommand('show <name>', 'show who holds a lock and who waits').action((name, options) =>
    withConnection((connection) => show(connection, name, options)),
  );
  program
    .command('release <name>')
    .description('take a lock from its holders')
    .option('--id <id>', 'only from this holder, as show gives it')
    .option('-f, --force', 'do not ask')
    .option('--rerun', 'forget that a job is done, so that it can run again')
    .action((name, options) => withConnection((connection) => release(connection, name, options)));
  program
    .command('doctor')
    .description('check that this server is fit for locks')
    .option('--json', 'print JSON')
    .action(({ json = false }) => withConnection((connection) => doctor(connection, json)));
  return program;
}
