import { working, type Show } from '@adventkit/core';
import { cartesian, groupBy, max, point, range, sortBy, type Point } from '@adventkit/lib';
import Day from './index.js';

interface Shot {
  readonly velocity: Point;
  readonly highest: number;
  /** The steps after which the probe is within the target. */
  readonly hits: number[];
}

/** Fires every shot that does not overshoot in one step, and keeps those that hit. */
export function goodShots(target: number[], show: Show): Shot[] {
  const [left, right, bottom, top] = target as [number, number, number, number];
  const fire = (velocity: Point): Shot => {
    const hits: number[] = [];
    let { x: dx, y: dy } = velocity;
    let highest = 0;
    for (let step = 1, x = 0, y = 0; y >= bottom || dy > 0; step++) {
      x += dx;
      y += dy--;
      dx -= Math.sign(dx);
      highest = Math.max(highest, y);
      if (x >= left && x <= right && y >= bottom && y <= top) hits.push(step);
    }
    return { velocity, highest, hits };
  };
  const reach = max(target, Math.abs);
  show.limit(reach, 500, "steps to the target's furthest edge");
  const velocities = cartesian(
    range(Math.min(left, 0), Math.max(right, 0) + 1),
    range(Math.min(bottom, 0), reach + 1),
  );
  return [...velocities.map(([x, y]) => fire(point(x, y))).filter(({ hits }) => hits.length > 0)];
}

export default working(Day, {
  parse: (input) => input.text.match(/-?\d+/g)!.map(Number),
  part1(target, show) {
    const ranked = sortBy(goodShots(target, show), ({ highest }) => -highest);
    show.table(
      ranked.map(({ velocity, highest, hits }) => ({
        velocity,
        'highest y': highest,
        'in the target after step': hits,
      })),
    );
    return ranked[0]!.highest;
  },
  part2(target, show) {
    const velocities = goodShots(target, show).map(({ velocity }) => velocity);
    for (const [y, alike] of sortBy(
      groupBy(velocities, (velocity) => velocity.y),
      ([y]) => y,
    ))
      show.row({ 'y velocity': y, shots: alike.length, 'x velocities that hit': alike.map(({ x }) => x) });
    return velocities.length;
  },
});
