import { Random, solve } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { breadthFirst } from '@adventkit/lib/search';
import { testExamples } from '@adventkit/testing';
import { fewestMoves, WALL } from './sliding.js';
import Day from './index.js';

testExamples(Day);

const row = (...nodes) =>
  nodes.map(([size, used], x) => `/dev/grid/node-x${x}-y0 ${size}T ${used}T ${size - used}T 0%`).join('\n');

test('a node is not paired with itself, and data may fit exactly', async () => {
  expect(await solve(Day, row([10, 2], [9, 8], [5, 0]), { part: 1 })).toEqual({ part1: '2' });
});

test('nodes whose data can merge are refused', async () => {
  await expect(solve(Day, row([10, 2], [9, 0], [9, 3]))).rejects.toThrow(/no sliding puzzle/);
});

test('with walls anywhere, it agrees with a plain search', () => {
  const random = new Random(1);
  for (let round = 0; round < 100; round++) {
    const grid = FlatGrid.blank(random.int(3, 6), random.int(2, 5), 0, { border: WALL });
    const [start, goal] = [grid.indexOf(grid.width - 1, 0), grid.indexOf(0, 0)];
    const [gap, ...others] = random.shuffle(grid.positions().filter((at) => at !== start && at !== goal));
    for (const at of others) if (random.chance(0.15)) grid.cells[at] = WALL;
    const { cost } = breadthFirst({
      starts: [[start, gap]],
      key: ([data, hole]) => 100 * data + hole,
      isGoal: ([data]) => data === goal,
      next: ([data, hole], reach) => {
        for (const to of grid.steps.map((step) => hole + step))
          if (grid.cells[to] !== WALL) reach([to === data ? hole : data, to]);
      },
    });
    expect(fewestMoves(grid, gap)).toBe(cost);
  }
});
