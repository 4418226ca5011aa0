import { working } from '@adventkit/core';
import { breadthFirst, firstWhere, Grid, point, type Point } from '@adventkit/lib';
import Day from './index.js';

function memoryAfter(bytes: Point[], side: number): Grid {
  const memory = Grid.filled(side, side, '.');
  for (const byte of bytes) memory.set(byte, '#');
  return memory;
}

/** A shortest path from corner to corner, if there is one. */
function escape(memory: Grid): Point[] | undefined {
  const search = breadthFirst({
    starts: [point(0, 0)].filter((at) => memory.at(at) === '.'),
    next(at, reach) {
      for (const to of memory.neighbours(at)) if (memory.at(to) === '.') reach(to);
    },
    isGoal: ({ x, y }) => x === memory.width - 1 && y === memory.height - 1,
  });
  return search.cost === undefined ? undefined : search.path();
}

export default working(Day, {
  parse: (_, { space, bytes }) => bytes.map((at) => space.pointAt(at)),
  part1(bytes, show, { size, fallen }) {
    const memory = memoryAfter(bytes.slice(0, fallen), size);
    const path = escape(memory)!;
    show.map(`A shortest path after ${fallen} bytes`, memory, { path });
    return path.length - 1;
  },
  part2(bytes, show, { size }) {
    const fallen = firstWhere(1, bytes.length + 1, (n) => !escape(memoryAfter(bytes.slice(0, n), size)))!;
    const [before, blocker] = [memoryAfter(bytes.slice(0, fallen - 1), size), bytes[fallen - 1]!];
    show.map('The last way out, and the byte that falls on it', before, {
      path: escape(before)!,
      '!': [blocker],
    });
    show.note(`A path is left after ${fallen - 1} bytes, and none after the byte on line ${fallen}.`);
    return `${blocker.x},${blocker.y}`;
  },
});
