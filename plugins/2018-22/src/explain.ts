import { working, type DataOf } from '@adventkit/core';
import {
  bounds,
  dijkstra,
  DIRECTIONS,
  Grid,
  manhattan,
  memo,
  move,
  point,
  PointSet,
  samePoint,
  windows,
  type Point,
  type SearchResult,
} from '@adventkit/lib';
import Day from './index.js';

/** A region's type is the index of the one tool that cannot be used in it. */
const TOOLS = ['neither', 'torch', 'climbing gear'];
const TORCH = 1;

function typesOf({ depth, x: targetX, y: targetY }: DataOf<typeof Day>): (at: Point) => number {
  const erosion = memo((x: number, y: number): number => (geologicIndex(x, y) + depth) % 20_183);
  function geologicIndex(x: number, y: number): number {
    if (x === targetX && y === targetY) return 0;
    return y === 0 ? x * 16_807 : x === 0 ? y * 48_271 : erosion(x - 1, y) * erosion(x, y - 1);
  }
  return ({ x, y }) => erosion(x, y) % 3;
}

/** The quickest way, as regions and the tool in hand. A hasty rescuer changes to any tool, wherever she stands. */
export function rescue(scan: DataOf<typeof Day>, isHasty = false): SearchResult<[Point, number]> {
  const [typeAt, target] = [typesOf(scan), point(scan.x, scan.y)];
  return dijkstra<[Point, number]>({
    starts: [[point(0, 0), TORCH]],
    isGoal: ([at, tool]) => samePoint(at, target) && tool === TORCH,
    estimate: ([at]) => manhattan(at, target),
    next: ([at, tool], reach) => {
      for (const other of [0, 1, 2])
        if (other !== tool && (isHasty || other !== typeAt(at))) reach([at, other], 7);
      for (const to of DIRECTIONS.map((step) => move(at, step)))
        if (to.x >= 0 && to.y >= 0 && typeAt(to) !== tool) reach([to, tool], 1);
    },
  });
}

const pictureOf = (cave: Grid<number>): Grid => cave.map((type) => '.=|'[type]!);

export default working(Day, {
  part1(scan, show) {
    show.limit((scan.x + 1) * (scan.y + 1), 100_000, 'regions');
    const cave = Grid.filled(scan.x + 1, scan.y + 1, typesOf(scan));
    show.map('The cave, as far as the target', pictureOf(cave));
    show.row({ 'rocky .': cave.count(0), 'wet =': cave.count(1), 'narrow |': cave.count(2) });
    return cave.count(1) + 2 * cave.count(2);
  },
  part2(scan, show) {
    show.limit(scan.x + scan.y, 1500, 'steps to the target');
    const search = rescue(scan);
    const path = search.path().map(([at]) => at);
    const { width, height } = bounds(path);
    const cave = pictureOf(Grid.filled(width, height, typesOf(scan)));
    show.map('The cave', cave);
    show.map('A quickest way', cave, { path: [...new PointSet(path)] });
    for (const [[from], [at, tool]] of windows(search.path(), 2))
      if (samePoint(from, at))
        show.row({ at, 'switches to': TOOLS[tool], 'ready at minute': search.costTo([at, tool]) });
    return search.cost;
  },
});
