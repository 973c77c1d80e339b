import { simulate } from './simulate.js';

export { simulate };

async function main(count: number, first: number): Promise<void> {
  if (!(count >= 1 && first >= 0)) throw new Error('Usage: npm run simulate -- [SEEDS] [FIRST]');
  const seedsByKind = new Map<string, Set<number>>();
  let grants = 0;
  let failed = 0;
  for (let seed = first; seed < first + count; seed++) {
    const outcome = await simulate(seed);
    grants += outcome.grants;
    if (outcome.violations.length > 0) failed++;
    for (const { at, kind, detail } of outcome.violations) {
      const seeds = seedsByKind.get(kind) ?? new Set();
      if (seeds.size === 0) console.log(`seed ${seed}, at ${at.toFixed(1)} ms: ${kind}:`, detail);
      seedsByKind.set(kind, seeds.add(seed));
    }
    if (seed % 10_000 === 0) console.log(`${seed - first + 1} of ${count} seeds`);
  }
  for (const [kind, seeds] of seedsByKind) {
    console.log(`${kind}: ${seeds.size} seeds, first ${[...seeds].slice(0, 5).join(', ')}`);
  }
  console.log(`${count} seeds, ${grants} grants, ${failed} seeds with violations`);
  process.exitCode = failed > 0 ? 1 : 0;
}

if (require.main === module)
  void main(Number(process.argv[2] ?? 1_000), Number(process.argv[3] ?? 1));
