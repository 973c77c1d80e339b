import { expect, test } from 'vitest';
import { isDenied, isPermanent } from '../src/connection/errors';

const ON_6_2 = 'ERR Error running script (call to f_0a): @user_script:9: @user_script: 9: ';

test.each([
  "OOM command not allowed when used memory > 'maxmemory'.",
  `${ON_6_2}-OOM command not allowed when used memory > 'maxmemory'.`,
  "user_script:12: OOM command not allowed when used memory > 'maxmemory'.",
  "READONLY You can't write against a read only replica.",
  'NOREPLICAS Not enough good replicas to write.',
  'LOADING Redis is loading the dataset in memory',
  'MISCONF Commands that may modify the data set are disabled, NOAUTH unknown command',
  'ERR max number of clients reached',
  'MOVED 1 127.0.0.1:7000',
  'Connection is closed.',
])('this may pass: %s', (message) => {
  expect([isPermanent(new Error(message), true), isDenied(new Error(message))]).toEqual([
    false,
    false,
  ]);
});

test.each([
  "NOPERM this user has no permissions to run the 'evalsha' command",
  `${ON_6_2}The user executing the script can't run this command or subcommand`,
  "ERR ACL failure in script: User app has no permissions to run the 'hset' command",
  "ERR unknown command 'evalsha'",
  'ERR This Redis command is not allowed from script',
  'WRONGPASS invalid username-password pair',
  'NOAUTH Authentication required.',
  'MOVED 1 127.0.0.1:7000',
])('a retry cannot help this: %s', (message) => {
  expect(isPermanent(new Error(message), false)).toBe(true);
});
