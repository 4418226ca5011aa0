import { scaled, type Random } from '@adventkit/core';
import { max, range } from '@adventkit/lib/collections';
import { manhattan, randomOutline, type Point } from '@adventkit/lib/points';

/**
 * Both readings are clockwise loops that turn at every line and keep clear of themselves. Part 1 starts at a top left
 * corner, so (1, 1) is inside, and part 2 starts anywhere and passes 32 bits.
 */
export function generate(random: Random, scale: number): string {
  const side = scaled(37, Math.sqrt(scale), 3);
  const outline = randomOutline(random, side, side);
  const corners = outline.filter((_, i) => {
    const [before, after] = [outline.at(i - 1)!, outline[(i + 1) % outline.length]!];
    return before.x !== after.x && before.y !== after.y;
  });
  const edges = corners.map((from, i): [Point, Point] => [from, corners[(i + 1) % corners.length]!]);
  /** The edges, as indexes in `RDLU` and lengths, once the grid's lines are moved apart. */
  const stretched = (least: number, most: number): [number, number][] => {
    const [xs, ys] = [[0], [0]];
    for (const lines of [xs, ys])
      for (const i of range(side)) lines.push(lines[i]! + random.int(least, most));
    return edges.map(([from, to]) => {
      const [dx, dy] = [xs[to.x]! - xs[from.x]!, ys[to.y]! - ys[from.y]!];
      return [[dx > 0, dy > 0, dx < 0, dy < 0].indexOf(true), Math.abs(dx + dy)];
    });
  };

  const coded = stretched(1000, Math.floor(0xfffff / max(edges, ([from, to]) => manhattan(from, to))));
  const offset = random.int(0, edges.length - 1);
  return stretched(2, side < 10 ? 4 : 7)
    .map(([way, metres], i) => {
      const [codedWay, codedMetres] = coded.at(i - offset)!;
      return `${'RDLU'[way]} ${metres} (#${codedMetres.toString(16).padStart(5, '0')}${codedWay})`;
    })
    .join('\n');
}
