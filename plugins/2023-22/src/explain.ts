import { int, working, type Show } from '@adventkit/core';
import { cartesian, count, max, point, PointMap, range, sortBy, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

export interface Brick {
  readonly line: number;
  /** The squares under it, seen from above. */
  readonly squares: Point[];
  readonly bottom: number;
  readonly height: number;
}

/** A brick at rest, and the lines of the bricks that it lies on. */
export interface Settled {
  readonly line: number;
  readonly top: number;
  readonly supports: number[];
}

export function settle(bricks: Brick[], isOrdered = true): (Settled & { bottom: number })[] {
  const topmost = new PointMap<Settled>();
  return (isOrdered ? sortBy(bricks, ({ bottom }) => bottom) : bricks).map(({ line, squares, height }) => {
    const below = squares.flatMap((square) => topmost.get(square) ?? []);
    const floor = max(below, ({ top }) => top, { default: 0 });
    const supports = [...new Set(below.filter(({ top }) => top === floor).map((brick) => brick.line))];
    const settled = { line, bottom: floor + 1, top: floor + height, supports };
    for (const square of squares) topmost.set(square, settled);
    return settled;
  });
}

/** The bricks that fall when one is taken out. Each comes after those that it lies on. */
export function falling(pile: Settled[], taken: number): number[] {
  const gone = new Set([taken]);
  for (const { line, supports } of pile)
    if (supports.length > 0 && supports.every((other) => gone.has(other))) gone.add(line);
  return [...gone].slice(1);
}

export function fallsOf(pile: ReturnType<typeof settle>, show: Show): number[] {
  return pile.map(({ line, bottom, supports }) => {
    const falls = falling(pile, line).length;
    show.row({
      'brick on line': line,
      'rests at z': bottom,
      'lies on': supports,
      'bricks that fall without it': falls,
    });
    return falls;
  });
}

export default working(Day, {
  parse: (input) =>
    input.each`${int},${int},${int}~${int},${int},${int}`.map(([x1, y1, z1, x2, y2, z2], index): Brick => {
      const span = (a: number, b: number): number[] => range(Math.min(a, b), Math.max(a, b) + 1);
      const squares = cartesian(span(x1, x2), span(y1, y2)).map(([x, y]) => point(x, y));
      return {
        line: index + 1,
        squares: [...squares],
        bottom: Math.min(z1, z2),
        height: Math.abs(z1 - z2) + 1,
      };
    }),
  part1: (bricks, show) => count(fallsOf(settle(bricks), show), (falls) => falls === 0),
  part2: (bricks, show) => sum(fallsOf(settle(bricks), show)),
});
