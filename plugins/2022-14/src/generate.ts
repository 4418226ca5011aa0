import { scaled, type Random } from '@adventkit/core';
import { max, maxBy, times } from '@adventkit/lib/collections';
import { caveOf, pour, SOURCE_X, type Path } from './cave.js';

/** Solutions often keep the cave in an array of 200 rows. */
const DEEPEST = 175;

/**
 * Cups, combs and ledges, each under the place where sand spills from those above, so it piles up on them in turn.
 * Paths run both ways, double back and repeat. In part 1 the sand falls out before it blocks the source.
 */
export function generate(random: Random, scale: number): string {
  const depth = Math.min(scaled(165, Math.sqrt(scale), 22), DEEPEST);
  const paths: Path[] = [];
  let [x, top] = [SOURCE_X, random.int(4, 6)];
  while (top < depth) {
    const height = random.int(2, scale < 0.02 ? 4 : 8);
    const shape = random.pick(scale < 0.005 ? [cup, ledges] : [cup, comb, ledges]);
    const added = shape(random, x, top, top + height).map((path) =>
      random.chance(0.5) ? path : path.reverse(),
    );
    const { spill } = pour(caveOf([...paths, ...added], top + height), false);
    top += height + random.int(2, 4);
    if (spill === undefined) continue;
    paths.push(...added);
    x = spill;
  }
  const repeats = times(scaled(110, scale, 0), () =>
    maxBy([random.pick(paths), random.pick(paths)], (path) => path.length),
  );
  return random
    .shuffle([...paths, ...repeats])
    .map((path) => path.join(' -> '))
    .join('\n');
}

/** Some sand still comes to rest in part 1. */
export function allowsCut(text: string): boolean {
  const paths = text
    .split('\n')
    .map((line): Path => Array.from(line.matchAll(/(\d+),(\d+)/g), ([, x, y]) => [Number(x), Number(y)]));
  if (paths.some((path) => path.length === 0)) return false;
  const lowest = max(paths.flat(), ([, y]) => y);
  return pour(caveOf(paths, lowest), false).grains > 0;
}

function cup(random: Random, x: number, top: number, bottom: number): Path[] {
  const [left, right] = [x - random.int(2, 5), x + random.int(2, 5)];
  const rim = (): number => random.int(top, bottom - 1);
  return [
    [
      [left, rim()],
      [left, bottom],
      [right, bottom],
      [right, rim()],
    ],
  ];
}

function comb(random: Random, x: number, top: number, bottom: number): Path[] {
  const teeth = random.int(3, 7);
  const left = x - random.int(1, 2 * teeth - 3);
  const tooth = (at: number): Path => [
    [at, bottom],
    [at, random.int(top, bottom - 1)],
    [at, bottom],
  ];
  return [times(teeth, (i) => tooth(left + 2 * i)).flat()];
}

function ledges(random: Random, x: number, top: number, bottom: number): Path[] {
  const left = x - random.int(1, 3);
  const ledge = (from: number, y: number): Path => [
    [from, y],
    [from + 4, y],
  ];
  return [ledge(left, top), ledge(left - 3, bottom), ledge(left + 3, bottom)];
}
