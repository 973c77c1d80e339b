import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { freePort, startServer, until } from '@lockline/servers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildRunArgs, runLockline, stopAfterTest } from './harness';

const directory = mkdtempSync(`${tmpdir()}/lockline-tls-`);
const caArgs = ['--cacert', `${directory}/ca.pem`];
afterAll(() => rmSync(directory, { recursive: true }));

beforeAll(() => {
  const issue = (name, rest = '') => {
    const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
    const line = `req -x509 ${key} -keyout ${name}.key -out ${name}.pem -subj /CN=${name}${rest}`;
    execFileSync('openssl', line.split(' '), { cwd: directory, stdio: 'pipe' });
  };
  issue('ca');
  for (const name of ['localhost', 'other.test'])
    issue(name, ` -CA ca.pem -CAkey ca.key -addext subjectAltName=DNS:${name}`);
});

/** Its certificate has one host name and no IP address. The plain port is for setting it up. */
async function startTls({ name = 'localhost', config = [], sentinel = false } = {}) {
  const tlsPort = await freePort();
  const tls = [
    `tls-port ${tlsPort}`,
    `tls-cert-file ${directory}/${name}.pem`,
    `tls-key-file ${directory}/${name}.key`,
    `tls-ca-cert-file ${directory}/ca.pem`,
    'tls-auth-clients no',
  ];
  const server = await stopAfterTest(startServer({ config: [...tls, ...config], sentinel }));
  return { server, tlsPort, url: `rediss://localhost:${tlsPort}` };
}

/** Two primaries, which name each other by IP address. */
async function startTlsCluster(secondName = 'localhost') {
  const config = ['cluster-enabled yes', 'tls-cluster yes'];
  const nodes = [await startTls({ config }), await startTls({ config, name: secondName })];
  for (const [i, { server }] of nodes.entries()) {
    const slots = Array.from({ length: 8192 }, (_, slot) => i * 8192 + slot);
    await server.call('CLUSTER', 'ADDSLOTS', ...slots);
  }
  await nodes[0].server.call('CLUSTER', 'MEET', '127.0.0.1', nodes[1].tlsPort);
  for (const { server } of nodes)
    await until(async () => (await server.call('CLUSTER', 'INFO')).includes('cluster_state:ok'));
  return nodes;
}

async function expectFailure(args, code, expectedError) {
  expect(await runLockline([...args, 'ls'])).toEqual({
    code,
    stdout: '',
    stderr: expect.stringMatching(expectedError),
  });
}

async function expectToWork(connectionArgs, env = {}) {
  const run = await runLockline([...connectionArgs, ...buildRunArgs('echo ran')], { env });
  expect(run).toMatchObject({ code: 0, stdout: 'ran\n' });
  expect((await runLockline([...connectionArgs, 'ls'], { env })).stdout).toMatch(/^No locks\. /);
}

const UNTRUSTED = /^lockline: .*certificate.*--cacert\n$/;
const WRONG_NAME = /^lockline: .*does not match certificate's altnames.*\n$/;

test('one server, with a private authority and a password', async () => {
  const { server, tlsPort } = await startTls();
  await server.call('CONFIG', 'SET', 'requirepass', 'p@ss/word');
  const at = (login) => ['--url', `rediss://:${login}:${tlsPort}`];
  const connectionArgs = at('p%40ss%2Fword@localhost');
  await expectToWork([...connectionArgs, ...caArgs]);
  await expectToWork(connectionArgs, { NODE_EXTRA_CA_CERTS: caArgs[1] });
  await expectFailure(connectionArgs, 69, UNTRUSTED);
  await expectFailure([...at('wrong@localhost'), ...caArgs], 69, /WRONGPASS/);
  await expectFailure([...at('p%40ss%2Fword@127.0.0.1'), ...caArgs], 69, WRONG_NAME);
});

test('a CA file that cannot serve is refused', async () => {
  const { url } = await startTls();
  await expectFailure(['--url', url, '--cacert', `${directory}/none`], 64, /cannot be read/);
  await expectFailure(['--url', url, '--cacert', __filename], 64, /no PEM certificate/);
  await expectFailure(caArgs, 64, /needs a rediss:/);
});

test('a Cluster whose certificate has only a host name', async () => {
  const [{ url, tlsPort }] = await startTlsCluster();
  await expectToWork(['--cluster', url, ...caArgs]);
  await expectToWork(['--url', url, '--cluster', `localhost:${tlsPort}`, ...caArgs]);
  await expectFailure(['--cluster', url], 69, UNTRUSTED);
  await expectFailure(['--cluster', `rediss://127.0.0.1:${tlsPort}`, ...caArgs], 69, WRONG_NAME);
});

test('a node that proves none of the given names is not trusted', async () => {
  const [{ url }] = await startTlsCluster('other.test');
  await expectFailure(['--cluster', url, ...caArgs], 69, WRONG_NAME);
});

test('sentinels whose certificate has only a host name', async () => {
  const primary = await startTls();
  const config = [
    'tls-replication yes',
    `sentinel monitor mymaster 127.0.0.1 ${primary.tlsPort} 1`,
  ];
  const { tlsPort } = await startTls({ config, sentinel: true });
  const connectionArgs = ['--url', primary.url, '--sentinel', `localhost:${tlsPort}`];
  await expectToWork([...connectionArgs, ...caArgs]);
  await expectFailure(connectionArgs, 69, UNTRUSTED);
});
