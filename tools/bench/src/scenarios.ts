import { RATE, type Scenario, TIME } from './scenario.js';

const LOCKLINE = 'lockline/ioredis';
const OURS = [LOCKLINE, 'lockline/node-redis'];
const [SEMAPHORE, REDLOCK, VERROU, UNIVERSAL] = [
  'redis-semaphore',
  'redlock',
  'verrou',
  'redlock-universal',
] as const;
const PEERS = [SEMAPHORE, REDLOCK, VERROU, UNIVERSAL];

const eitherWay = (peers: string[]): string[] => peers.flatMap((it) => [it, `${it}+pipelining`]);

type Fields = Partial<Scenario>;

const ALONE: Omit<Scenario, 'name'> = {
  load: '',
  place: 'standalone',
  far: false,
  runtime: 'node',
  stem: '',
  feature: 'mutex',
  processes: 1,
  tasks: 1,
  names: 'fresh',
  size: 1,
  hold: 0,
  pause: 0,
  figures: [RATE],
  contenders: [...OURS, ...PEERS],
  sets: 4,
  rounds: 12,
  ms: 25,
};

const scenario = (name: string, fields: Fields): Scenario => ({ ...ALONE, ...fields, name });

const WIDE = { tasks: 256, rounds: 4, ms: 75 };
/** Turns are long, as a turn's end cuts a starved task's wait short. Pipelining slows these peers. */
const CONTENDED: Fields = {
  processes: 4,
  tasks: 8,
  names: 'one',
  figures: [RATE, 'p50 ms', 'p99 ms'],
  contenders: [LOCKLINE, ...PEERS],
  rounds: 1,
  ms: 2_000,
};

const MAIN: Scenario[] = [
  scenario('wide', {
    load: '256 tasks, a new name each time',
    ...WIDE,
    contenders: [...OURS, ...eitherWay([...PEERS, 'floor'])],
    sets: 6,
    rounds: 6,
  }),
  scenario('solo', {
    load: 'One task alone',
    contenders: [...OURS, ...PEERS, 'floor'],
    sets: 5,
    rounds: 24,
  }),
  scenario('remote', {
    load: 'One task alone, 1 ms each way to Redis',
    far: true,
    contenders: [...OURS, ...PEERS],
    rounds: 8,
    ms: 50,
  }),
  scenario('busy', {
    load: '4 processes of 8 tasks, one name, 2 ms holds, random pauses of mean 100 ms',
    ...CONTENDED,
    hold: 2,
    pause: 100,
  }),
  scenario('hot', {
    load: '4 processes of 8 tasks, one name, 1 ms holds, no pause',
    ...CONTENDED,
    hold: 1,
    contenders: [...OURS, ...PEERS],
  }),
  scenario('herd', {
    load: '2 processes of 500 tasks, one name, no hold',
    ...CONTENDED,
    processes: 2,
    tasks: 500,
    contenders: [LOCKLINE, ...PEERS.map((peer) => `${peer}+pipelining`)],
    sets: 3,
  }),
  scenario('far', {
    load: '4 processes of 8 tasks, one name, no hold, 1 ms each way to Redis',
    ...CONTENDED,
    far: true,
    sets: 3,
  }),
  scenario('held', {
    load: '10,000 locks held and renewed',
    feature: 'renewed',
    tasks: 10_000,
    figures: ['commands/s', 'CPU ms/s', 'heap B/lock'],
    contenders: [...OURS, SEMAPHORE, REDLOCK, UNIVERSAL],
    sets: 3,
    rounds: 1,
  }),
];

type Size = keyof typeof SIZES;

interface Row extends Fields {
  readonly ours?: string[];
  readonly peers?: string[];
  /** What differs when it is large. */
  readonly large?: Fields;
}

const SIZES = {
  small: {},
  far: { far: true, sets: 3, rounds: 6, ms: 50 },
  large: { ...WIDE, sets: 3 },
  huge: { tasks: 2_560, sets: 3, rounds: 2, ms: 150 },
};
const NEAR: Size[] = ['small', 'large'];
const TENFOLD: Size[] = [...NEAR, 'huge'];
const EVERY: Size[] = [...NEAR, 'far'];

/** One row of the table of features. A single task has nothing to pipeline. */
function row(name: string, load: string, sizes: Size[], fields: Row): Scenario[] {
  const { ours = [LOCKLINE], peers = [VERROU], large, ...rest } = fields;
  return sizes.map((size) =>
    scenario(`${name}-${size}`, {
      load,
      contenders: [...ours, ...('tasks' in SIZES[size] ? eitherWay(peers) : peers)],
      ...SIZES[size],
      ...rest,
      ...(size === 'large' && large),
    }),
  );
}

const FEATURES: Scenario[] = [
  ...row('withLock', '`withLock`', EVERY, { feature: 'withLock' }),
  ...row('withSignal', 'Reading `lock.signal`', EVERY, {
    feature: 'withSignal',
    peers: [REDLOCK],
  }),
  ...row('try', 'Trying a busy name', EVERY, { feature: 'try', names: 'taken' }),
  ...row('readers', 'Readers of one name', NEAR, { feature: 'reader', names: 'one', peers: [] }),
  ...row('semaphore', 'A semaphore of 5, or 100 for many tasks', EVERY, {
    feature: 'semaphore',
    names: 'one',
    size: 5,
    peers: [SEMAPHORE],
    large: { size: 100, rounds: 2, ms: 200 },
  }),
  ...row('several', '2 names in a call, or 100 in each of 4 tasks', EVERY, {
    feature: 'several',
    size: 2,
    peers: [REDLOCK],
    large: { tasks: 4, size: 100 },
  }),
  ...row('several-40', '40 names in a call', ['small'], {
    feature: 'several',
    size: 40,
    peers: [REDLOCK],
  }),
  ...row('names', 'Names of 200 characters, not all ASCII', NEAR, {
    stem: 'tenant:Zoë/注文/📦/'.repeat(11),
  }),
  ...row('extras', '`withLock`', TENFOLD, {
    feature: 'withLock',
    ours: ['options', 'listener', 'opentelemetry', 'decorator'].map(
      (variant) => `${LOCKLINE}+${variant}`,
    ),
    sets: 3,
  }),
  ...row('hit', 'A hit in `singleFlight`', NEAR, {
    feature: 'flight',
    names: 'taken',
    contenders: [LOCKLINE, 'floor'],
  }),
];

const onClient = (client: string, load: string, fields?: Row): Scenario[] => [
  ...row(client, load, NEAR, {
    ours: [`lockline/${client}`, `floor/${client}`],
    sets: 3,
    ...fields,
  }),
  // GLIDE refuses so many bare commands at once.
  ...row(client, load, ['huge'], {
    contenders: [`lockline/${client}`, ...eitherWay([VERROU])],
    ...fields,
  }),
];

const SETUPS: Scenario[] = [
  ...row('replica', 'A replica', EVERY, { place: 'replica', sets: 3 }),
  ...row('cluster', 'A Cluster of 3', EVERY, {
    place: 'cluster',
    peers: [SEMAPHORE, VERROU],
    sets: 3,
  }),
  ...row('quorum', 'A quorum of 3', EVERY, {
    place: 'quorum',
    peers: [SEMAPHORE, REDLOCK],
    sets: 3,
  }),
  ...row('deadline', 'The deadline format', EVERY, { place: 'deadline', sets: 3 }),
  ...row('volatile', 'A `volatile-lru` policy', NEAR, { place: 'volatile', sets: 3 }),
  ...onClient('node-redis4', 'node-redis 4'),
  ...onClient('glide', 'GLIDE'),
  ...onClient('bun', 'Bun', { runtime: 'bun' }),
  ...row('fake', 'In memory', NEAR, { place: 'fake', contenders: ['lockline', VERROU], sets: 3 }),
];

const stampede = (misses: number, contenders: string[]): Scenario =>
  scenario(`flight-${misses}`, {
    load: `${misses.toLocaleString('en')} misses`,
    feature: 'flight',
    far: true,
    processes: 4,
    tasks: misses / 4,
    size: 100,
    figures: [TIME],
    contenders,
    sets: 3,
    rounds: 1,
  });

const JOBS: Scenario[] = [
  stampede(200, [LOCKLINE, `${LOCKLINE}+mutex`, REDLOCK, VERROU]),
  // Taking turns would last a quarter of a minute.
  stampede(2_000, [LOCKLINE]),
  ...[1_000, 10_000, 100_000].map((size) =>
    scenario(`list-${size}`, {
      load: `\`list\` of ${size.toLocaleString('en')} locks`,
      feature: 'list',
      size,
      figures: [TIME],
      contenders: [LOCKLINE, 'floor'],
      sets: 3,
      rounds: size < 100_000 ? 3 : 1,
    }),
  ),
];

const onPostgres = (name: string, fields: Fields, peers: string[]): Scenario =>
  scenario(`postgres-${name}`, {
    ...fields,
    place: 'postgres',
    contenders: ['lockline', ...peers],
    sets: 3,
  });

const POSTGRES: Scenario[] = [
  ...MAIN.filter(({ name }) => ['wide', 'solo', 'busy', 'hot'].includes(name)).map((like) =>
    onPostgres(like.name, like, [VERROU, 'advisory']),
  ),
  ...[10, 100, 1_000].map((waiters) =>
    onPostgres(
      `line${waiters}`,
      {
        load: `${waiters.toLocaleString('en')} tasks in 2 processes, one name, no hold`,
        processes: 2,
        tasks: waiters / 2,
        names: 'one',
        rounds: 1,
        ms: 1_000,
      },
      ['advisory'],
    ),
  ),
];

export const GROUPS = {
  main: MAIN,
  features: FEATURES,
  setups: SETUPS,
  jobs: JOBS,
  postgres: POSTGRES,
};
