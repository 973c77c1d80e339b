import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { ConsoleLogger, Logger } from '@nestjs/common';
import pino from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import winston from 'winston';
import { setUp } from './helpers';

/** Loggers take "%s" and "%d" for placeholders. */
const NAME = 'caf%s%d0';
const SECRET = 'card-4242';

function sink() {
  const lines = [];
  const write = (chunk, _, done) => {
    lines.push(...String(chunk).trimEnd().split('\n'));
    done();
  };
  return { lines, stream: new Writable({ write }) };
}

/** Logs one `acquired` and one `lost`. */
async function loseAfterPaying(logger) {
  const { locks, fake } = setUp({ logger, label: 'pay' });
  const pay = () => {
    fake.lose(NAME);
    return SECRET;
  };
  return locks.withLock(NAME, pay).catch((error) => error);
}

const ACQUIRED = `Lock "${NAME}" acquired`;
const LOST = `Lock "${NAME}" is no longer held: it was released by force`;
const FIELDS = { lock: NAME, label: 'pay', fence: expect.any(Number), attempt: expect.any(String) };

function expectTextLines(lines) {
  expect(lines).toEqual([
    expect.stringContaining(`${ACQUIRED} event="acquired" lock="${NAME}" attempt="`),
    expect.stringContaining(`${LOST} event="lost"`),
  ]);
  for (const line of lines) expect(line).toMatch(/ label="pay" fence=\d{16} \w+=[\d.]+$/);
}

test('pino gets the message and the fields', async () => {
  const { lines, stream } = sink();
  await loseAfterPaying(pino(stream).child({ service: 'shop' }));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 30, msg: ACQUIRED, event: 'acquired', ...FIELDS },
    { level: 40, msg: LOST, error: { code: 'LOCK_LOST', reason: 'force' }, ...FIELDS },
  ]);
});

test.each([
  ['a winston logger', (logger) => logger],
  ["a winston logger's child", (logger) => logger.child({ service: 'shop' })],
])('%s gets the message and the fields', async (_, derive) => {
  const { lines, stream } = sink();
  const format = winston.format.json();
  const transports = [new winston.transports.Stream({ stream })];
  await loseAfterPaying(derive(winston.createLogger({ format, transports })));
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'info', message: ACQUIRED, event: 'acquired', ...FIELDS },
    { level: 'warn', message: LOST, error: { code: 'LOCK_LOST', reason: 'force' }, ...FIELDS },
  ]);
});

test.each([
  ['Logger', () => new Logger('Locks')],
  ['ConsoleLogger', () => new ConsoleLogger('Locks')],
])("Nest's %s prints one line for each event, under its context", async (_, create) => {
  const { lines, stream } = sink();
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => stream.write(text));
  await loseAfterPaying(create()).finally(() => write.mockRestore());
  const plain = lines.map((line) => stripVTControlCharacters(line));
  expectTextLines(plain);
  expect(plain.map((line) => line.match(/\w+ \[Locks\]/)?.[0])).toEqual([
    'LOG [Locks]',
    'WARN [Locks]',
  ]);
});

test('a console prints one line for each event', async () => {
  const { lines, stream } = sink();
  await loseAfterPaying(new Console(stream));
  expectTextLines(lines);
});

test('any other logger is given the fields and then the message', async () => {
  const logger = { info: vi.fn(), warn: vi.fn(), log: vi.fn() };
  await loseAfterPaying(logger);
  expect(logger.info.mock.calls).toMatchObject([[FIELDS, ACQUIRED]]);
  expect(logger.warn.mock.calls).toMatchObject([[FIELDS, LOST]]);
});

test("no logger prints a callback's result, even when given the error that carries it", async () => {
  const { lines, stream } = sink();
  const transports = [new winston.transports.Stream({ stream })];
  const format = winston.format.combine(winston.format.errors(), winston.format.json());
  for (const logger of [
    pino(stream),
    winston.createLogger({ format, transports }),
    new Console(stream),
  ]) {
    const error = await loseAfterPaying(logger);
    expect(error.value).toBe(SECRET);
    logger.error(error);
  }
  expect(lines.filter((line) => line.includes('had completed')).length).toBeGreaterThan(2);
  expect(lines.join()).not.toContain(SECRET);
});

test('a logger that throws strands no lock', async () => {
  const warning = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  const broken = () => JSON.parse('');
  const { locks, fake } = setUp({ logger: { info: broken, warn: broken } });
  expect(await locks.withLock('a', () => 1)).toBe(1);
  expect([fake.held(), warning.mock.calls.length]).toEqual([[], 2]);
});
