import { working } from '@adventkit/core';
import {
  ALL_DIRECTIONS,
  bounds,
  Counter,
  DOWN,
  LEFT,
  move,
  PointSet,
  RIGHT,
  times,
  turnLeft,
  turnRight,
  UP,
  type Point,
} from '@adventkit/lib';
import Day from './index.js';

/** North, south, west and east, each as the step and then the two tiles beside it. */
const WAYS = [UP, DOWN, LEFT, RIGHT].map((way) => [way, move(way, turnLeft(way)), move(way, turnRight(way))]);

/** Where the elves stand after a round, which counts from 1. */
function spread(elves: PointSet, round: number): PointSet {
  const proposals = [...elves].map((elf): [Point, Point] => {
    const isClear = (steps: readonly Point[]): boolean => steps.every((step) => !elves.has(move(elf, step)));
    const way = !isClear(ALL_DIRECTIONS) && times(4, (k) => WAYS[(round - 1 + k) % 4]!).find(isClear);
    return [elf, way ? move(elf, way[0]!) : elf];
  });
  const wanted = new Counter(proposals.map(([, to]) => to));
  return new PointSet(proposals.map(([elf, to]) => (wanted.get(to) === 1 ? to : elf)));
}

export default working(Day, {
  part1(start, show) {
    let elves = new PointSet(start);
    for (let round = 1; round <= 10; round++) {
      elves = spread(elves, round);
      if (round <= 5 || round === 10) show.map(`Round ${round}`, elves);
    }
    const { width, height } = bounds(elves);
    show.note(`The rectangle is ${width} by ${height}, and holds ${elves.size} elves.`);
    return width * height - elves.size;
  },
  part2(start, show) {
    show.limit(start.length, 600, 'elves');
    for (let round = 1, elves = new PointSet(start); ; round++) {
      const before = elves;
      elves = spread(before, round);
      const moved = elves.difference(before).size;
      show.row({
        round,
        'first choice': ['north', 'south', 'west', 'east'][(round - 1) % 4],
        'elves that move': moved,
      });
      if (moved > 0) continue;
      show.map('Where they stay', elves);
      return round;
    }
  },
});
