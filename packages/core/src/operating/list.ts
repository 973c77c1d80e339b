import type { Runtime } from '../runtime/runtime.js';
import type { NamedLine } from '../store/state.js';
import { parsePattern } from './pattern.js';

export async function* list(
  runtime: Runtime,
  timeout: number,
  pattern: string,
): AsyncGenerator<NamedLine, void> {
  const pages = runtime.store.list(parsePattern(pattern));
  const given = new Set<string>();
  try {
    for (;;) {
      runtime.assertOpen(pattern);
      const page = await runtime.ask(pattern, timeout, () => pages.next());
      if (page.done) return;
      for (const line of page.value) {
        if (isFree(line) || given.has(line.name)) continue;
        given.add(line.name);
        yield line;
      }
    }
  } finally {
    // Not awaited: it would wait for a page that has timed out.
    pages.return().catch(() => {});
  }
}

function isFree({ holders, waiters, foreign }: NamedLine): boolean {
  return holders.length + waiters.length === 0 && !foreign;
}
