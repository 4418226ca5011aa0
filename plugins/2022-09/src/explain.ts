import { working, type DataOf, type Show } from '@adventkit/core';
import { difference, move, point, PointSet, sum, times, type Point } from '@adventkit/lib';
import Day from './index.js';

/** Where a knot goes when the one ahead of it no longer touches it. */
export function catchUp(knot: Point, ahead: Point): Point {
  return move(knot, point(Math.sign(ahead.x - knot.x), Math.sign(ahead.y - knot.y)));
}

export function tailVisits(
  { motions }: DataOf<typeof Day>,
  show: Show,
  knots: number,
  follow = catchUp,
): PointSet {
  show.limit(
    sum(motions, (motion) => motion.count),
    500_000,
    'steps',
  );
  const rope = times(knots, () => point(0, 0));
  const visited = new PointSet([point(0, 0)]);
  show.note('The rope starts at (0,0). To the right x grows, and downwards y does.');
  motions.forEach(({ step, count: steps }, index) => {
    for (let taken = 0; taken < steps; taken++) {
      rope[0] = move(rope[0]!, step);
      for (let k = 1; k < knots; k++) {
        const { x, y } = difference(rope[k - 1]!, rope[k]!);
        if (Math.abs(x) > 1 || Math.abs(y) > 1) rope[k] = follow(rope[k]!, rope[k - 1]!);
      }
      visited.add(rope.at(-1)!);
    }
    show.row({ 'after line': index + 1, visited: visited.size, 'knots, from the head': rope });
  });
  show.map('Where the tail has been', visited, { s: [point(0, 0)] });
  return visited;
}

export default working(Day, {
  part1: (path, show) => tailVisits(path, show, 2).size,
  part2: (path, show) => tailVisits(path, show, 10).size,
});
