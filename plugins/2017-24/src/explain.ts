import { working, type Show } from '@adventkit/core';
import { max } from '@adventkit/lib';
import Day, { readComponents } from './index.js';

interface Bridge {
  readonly length: number;
  readonly strength: number;
  readonly bridge: string;
}

/** Builds every bridge, and keeps the best of each length. */
function bestBridges(components: [number, number][], show: Show): Bridge[] {
  show.limit(components.length, 60, 'components');
  const best: Bridge[] = [];
  const isUsed = components.map(() => false);
  const extend = (port: number, length: number, strength: number, bridge: string): void => {
    if (!best[length] || strength > best[length].strength)
      best[length] = { length, strength, bridge: bridge.slice(2) };
    components.forEach(([a, b], index) => {
      if (isUsed[index] || (a !== port && b !== port)) return;
      const far = a === port ? b : a;
      isUsed[index] = true;
      extend(far, length + 1, strength + a + b, `${bridge}--${port}/${far}`);
      isUsed[index] = false;
    });
  };
  extend(0, 0, 0, '');
  show.note('This is the strongest bridge of each length.');
  show.table(best.slice(1).map((row) => ({ ...row })));
  return best;
}

export default working(Day, {
  parse: (input) => readComponents(input),
  part1: (components, show) => max(bestBridges(components, show), ({ strength }) => strength),
  part2: (components, show) => bestBridges(components, show).at(-1)!.strength,
});
