import { createServer, type Server } from 'node:net';

// Below the ephemeral range, so that no outgoing connection takes a port while its server restarts.
// A Cluster node also uses its port plus 10 000.
const FIRST_PORT = 12_000;
const BLOCKS = 60;
const BLOCK_SIZE = 100;

let block: Promise<number> | undefined;
let issued = 0;

/** A free port from a block that no other process of ours draws from. */
export async function freePort(): Promise<number> {
  block ??= claimBlock();
  const base = await block;
  for (let attempt = 1; attempt < BLOCK_SIZE; attempt++) {
    const port = base + 1 + (issued++ % (BLOCK_SIZE - 1));
    if ((await isFree(port)) && (await isFree(port + 10_000))) return port;
  }
  throw new Error(`No free port from ${base} to ${base + BLOCK_SIZE}`);
}

/** The block is ours for as long as we listen on its first port. */
async function claimBlock(): Promise<number> {
  for (let i = 0; i < BLOCKS; i++) {
    const base = FIRST_PORT + ((process.pid + i) % BLOCKS) * BLOCK_SIZE;
    if ((await listen(base))?.unref()) return base;
  }
  throw new Error('No free block of ports');
}

async function isFree(port: number): Promise<boolean> {
  const server = await listen(port);
  return server !== undefined && new Promise((resolve) => server.close(() => resolve(true)));
}

function listen(port: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer().once('error', () => resolve(undefined));
    server.listen(port, '127.0.0.1', () => resolve(server));
  });
}
