import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TicketTable } from '../src/runtime/tickets';

test('the table finds what a Map would as it grows and shrinks, and never repeats an id', () => {
  const step = fc.tuple(fc.nat(1_500), fc.constantFrom(1, 2, 7));
  const property = fc.property(fc.array(step, { minLength: 6, maxLength: 6 }), (steps) => {
    const table = new TicketTable();
    const live = new Map();
    const issued = [];
    for (const [added, removeEvery] of steps) {
      for (let i = 0; i < added; i++) {
        const keeper = { key: table.newKey() };
        table.put(keeper);
        live.set(table.idOf(keeper.key), keeper);
        issued.push(table.idOf(keeper.key));
      }
      for (const [i, [id, { key }]] of [...live].entries()) {
        if (i % removeEvery === 0 && live.delete(id)) table.remove(key);
      }
      expect(issued.filter((id) => table.find(id) !== live.get(id))).toEqual([]);
      expect([table.size, ...table]).toEqual([live.size, ...live.values()]);
    }
    expect(new Set(issued).size).toBe(issued.length);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test("another locker's id, or a finished runOnce's, finds nothing", () => {
  const table = new TicketTable();
  const key = table.newKey();
  table.put({ key });
  expect(table.find(new TicketTable().idOf(key))).toBeUndefined();
  expect(table.find(`${table.idOf(key)}~`)).toBeUndefined();
});
