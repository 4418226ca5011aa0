import { working, type Show } from '@adventkit/core';
import { count, DOWN, Grid, LEFT, move, point, range, RIGHT, sum, type Point } from '@adventkit/lib';
import { groundOf } from './ground.js';
import Day, { readVeins } from './index.js';

const holds = (tile: string | undefined): boolean => tile === '#' || tile === '~';

/** Water arrives at a tile. It falls as far as it can, and then spreads on whatever holds it. */
function pour(ground: Grid, at: Point): void {
  if (ground.at(at) !== '.') return;
  ground.set(at, '|');
  pour(ground, move(at, DOWN));
  const isHeld = (tile: Point): boolean => holds(ground.at(move(tile, DOWN)));
  const [left, right] = [LEFT, RIGHT].map((step) => {
    let end = at;
    while (isHeld(end) && ground.at(move(end, step)) !== '#') {
      ground.set((end = move(end, step)), '|');
      pour(ground, move(end, DOWN));
    }
    return end;
  }) as [Point, Point];
  if (isHeld(left) && isHeld(right))
    for (const x of range(left.x, right.x + 1)) ground.set(point(x, at.y), '~');
}

function countWater(ground: Grid, show: Show, kinds: string): number {
  const top = ground.findAll('#')[0]!.y;
  show.map('Water flows through | and rests in ~', ground, {
    '|': ground.findAll('|'),
    '~': ground.findAll('~'),
  });
  show.note(`Only the rows from y=${top} to y=${ground.height - 1} count.`);
  return sum(range(top, ground.height), (y) => {
    const tiles = (marks: string): number => count(ground.row(y), (tile) => marks.includes(tile));
    show.row({ y, flowing: tiles('|'), 'at rest': tiles('~') });
    return tiles(kinds);
  });
}

export default working(Day, {
  parse(input) {
    const { grid, spring } = groundOf(readVeins(input));
    const ground = Grid.read(String(grid));
    pour(ground, grid.pointAt(spring));
    return ground;
  },
  part1: (ground, show) => countWater(ground, show, '|~'),
  part2: (ground, show) => countWater(ground, show, '~'),
});
