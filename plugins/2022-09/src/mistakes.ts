import { mistakes, type DataOf } from '@adventkit/core';
import { move, point, PointSet, times } from '@adventkit/lib';
import Working, { catchUp, tailVisits } from './explain.js';
import type Day from './index.js';

/** The places of the tail, if each knot waits until the one ahead has made its whole move. */
function knotByKnot({ motions }: DataOf<typeof Day>): number {
  const rope = times(10, () => point(0, 0));
  const visited = new PointSet([point(0, 0)]);
  for (const { step, count } of motions) {
    rope[0] = move(rope[0]!, point(step.x * count, step.y * count));
    for (let k = 1; k < rope.length; k++) {
      const ahead = rope[k - 1]!;
      while (Math.abs(ahead.x - rope[k]!.x) > 1 || Math.abs(ahead.y - rope[k]!.y) > 1) {
        rope[k] = catchUp(rope[k]!, ahead);
        visited.add(rope.at(-1)!);
      }
    }
  }
  return visited.size;
}

export default mistakes(Working, [
  {
    name: 'no knot ever lags by two both ways',
    if: 'a knot always lands in the row or column of the one ahead, even when that is two away in both directions',
    part2: (path, show) =>
      tailVisits(path, show, 10, (knot, ahead) =>
        Math.abs(ahead.x - knot.x) > 1
          ? point((knot.x + ahead.x) / 2, ahead.y)
          : point(ahead.x, (knot.y + ahead.y) / 2),
      ).size,
  },
  {
    name: 'one digit of a distance',
    if: 'only the first digit of a distance is read, so that `R 17` is one step',
    failsExamples: [2],
    edit: (text) => text.replace(/(\d)\d+/g, '$1'),
  },
  {
    name: 'a whole move at once',
    if: 'a knot makes its whole move before the next one follows, and the rope does not move a step at a time',
    part2: knotByKnot,
  },
]);
