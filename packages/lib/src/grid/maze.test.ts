import { Random } from '@adventkit/core';
import fc from 'fast-check';
import { randomMaze } from './index.js';

test('a maze is a tree of all its rooms, inside a wall', () => {
  const rooms = fc.integer({ min: 1, max: 6 });
  const property = fc.property(fc.integer(), rooms, rooms, (seed, columns, rows) => {
    const maze = randomMaze(new Random(seed), columns, rows);
    expect(maze.regions('#').sizes).toEqual([2 * columns * rows - 1]);
    expect(String(maze)).toMatch(/^#+\n(#.*#\n)+#+$/);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('a maze needs a room', () => {
  expect(() => randomMaze(new Random(1), 0, 3)).toThrow(/0 by 3 rooms/);
});
