import { scaled, type Random } from '@adventkit/core';
import { pairs } from '@adventkit/lib/combinatorics';
import { Graph } from '@adventkit/lib/graphs';
import { countPaths, isBig } from './paths.js';

const LETTERS = 'bcfghijklmopquvwxyz';
const MOST_PATHS = 160_000;

/**
 * No more caves or paths than a real input has, since most solvers list every path. Big caves never touch, nor do
 * start and end, which may stand on either side of a dash. Part 2 always has more paths than part 1.
 */
export function generate(random: Random, scale: number): string {
  const size = Math.min(scale, 1) ** 0.25;
  const bigCaves = scaled(4, size);
  const inner = random
    .names(bigCaves + scaled(7, size, 3), 2, LETTERS)
    .map((name, i) => (i < bigCaves ? name.toUpperCase() : name));
  const possible = [...pairs(inner)].filter((ends) => !ends.every(isBig));
  for (;;) {
    const doors = ['start', 'end'].flatMap((door) =>
      random.sample(inner, scaled(3, size, 2)).map((cave): [string, string] => [door, cave]),
    );
    const passages = [...doors, ...random.sample(possible, scaled(18, size, 3))];
    const caves = Graph.from(passages);
    const [once, twice] = [countPaths(caves, false)!, countPaths(caves, true)!];
    if (once > 0 && twice > once && twice <= MOST_PATHS) {
      return random
        .shuffle(passages)
        .map((ends) => random.shuffle(ends).join('-'))
        .join('\n');
    }
  }
}
