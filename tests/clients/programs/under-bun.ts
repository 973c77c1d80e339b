// Runs the guard that its argument names, or else the conformance suite, on Bun's own client.
import { connect } from '@lockline/clients';
import { conformanceTests } from '@lockline/conformance';
import { bunFaults, connectionFaults } from '../connection-faults';
import { anywhere, onOneServer } from '../guards';
import { play } from '../scene';

async function conforms({ site }) {
  const clients = await Promise.all([1, 2, 3].map(() => connect('bun', site.address)));
  let turn = 0;
  const tests = conformanceTests(() => clients[turn++ % clients.length].store(), { without: [] });
  const runner = async () => {
    while (tests.length > 0) await tests.pop().run();
  };
  await Promise.all(Array.from({ length: 10 }, runner));
  await Promise.all(clients.map((redis) => redis.close()));
}

const name = process.argv[2];
play(
  name ? { ...anywhere, ...onOneServer, ...connectionFaults, ...bunFaults }[name] : conforms,
  'bun',
).then(() => console.log('passed'));
