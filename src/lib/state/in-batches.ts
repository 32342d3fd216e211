const PAUSE_MS = 700;

/**
 * Hands on the first item at once, and later ones together after a pause. Redrawing and saving for
 * each of a large run's chunks would cost more than making them.
 */
export function inBatches<T>(take: (items: T[]) => void): { add(item: T): void; flush(): void } {
  const waiting: T[] = [];
  let pause: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(pause);
    pause = undefined;
    if (waiting.length === 0) return;
    pause = setTimeout(flush, PAUSE_MS);
    take(waiting.splice(0));
  }

  function add(item: T): void {
    waiting.push(item);
    if (pause === undefined) flush();
  }

  return { add, flush };
}
