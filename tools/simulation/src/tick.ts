import type { Actor, Stage } from './actor.js';

const TICK = 'tick';
const TICK_WITHIN = 5_000;

/** A cron tick: some processes call `runOnce` at nearly the same moment. */
export async function tick({ world, referee, actors, gentle }: Stage): Promise<void> {
  const callers = actors.slice(world.pick([0, 0, 1, 2]));
  const skew = world.pick([0, 2, 100]);
  const endings = new Map<Actor, 'ran' | 'skipped' | 'rejected'>();
  for (const actor of callers) {
    world.after(world.random() * skew, actor, async () => {
      const ending = await actor.runOnce(TICK, TICK_WITHIN).then(
        (ran) => (ran ? 'ran' : 'skipped'),
        () => 'rejected' as const,
      );
      endings.set(actor, ending);
    });
  }
  const restarts = (): number => callers.reduce((sum, actor) => sum + actor.restarts, 0);
  const restartsBefore = restarts();
  while (callers.some((actor) => !endings.has(actor) && !actor.crashed)) await world.sleep(500);

  const all = callers.map((actor) => endings.get(actor) ?? 'crashed');
  const runs = all.filter((ending) => ending === 'ran').length;
  const told = all.includes('rejected') || all.includes('crashed');
  referee.expect(runs > 0 || told, 'a tick ran nowhere, and nobody was told why', all);
  if (gentle && restarts() === restartsBefore) {
    referee.expect(runs === 1, 'a tick did not run exactly once, though nothing failed', all);
  }
}
