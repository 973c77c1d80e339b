/** Lets at most this many tasks run at once. The others start in the order that they came. */
export function limitTo(most: number): <T>(task: () => Promise<T>) => Promise<T> {
  // Two stacks make the queue, because `shift()` copies the whole of a long array.
  const waiting: (() => void)[] = [];
  let upNext: (() => void)[] = [];
  let running = 0;
  const passTurn = (): void => {
    if (upNext.length === 0) upNext = waiting.splice(0).reverse();
    const next = upNext.pop();
    if (next) next();
    else running--;
  };
  return (task) => {
    if (running >= most) {
      return new Promise<void>((start) => waiting.push(start)).then(task).finally(passTurn);
    }
    running++;
    return task().finally(passTurn);
  };
}
