import { working } from '@adventkit/core';
import { Grid, mod, point } from '@adventkit/lib';
import Day, { readOperations } from './index.js';

/** The screen after each operation. Every pixel asks where it comes from. */
function screens(
  operations: ReturnType<typeof readOperations>,
  width: number,
  height: number,
): [operation: string, screen: Grid][] {
  let screen = Grid.filled(width, height, '.');
  return operations.map(([kind, a, b]) => {
    const before = screen;
    screen = before.map((pixel, { x, y }) => {
      if (kind === 'rect') return x < a && y < b ? '#' : pixel;
      if (kind === 'row') return y === a ? before.at(point(mod(x - b, width), y))! : pixel;
      return x === a ? before.at(point(x, mod(y - b, height)))! : pixel;
    });
    return [kind === 'rect' ? `rect ${a}x${b}` : `${kind} ${a} by ${b}`, screen];
  });
}

export default working(Day, {
  parse: (input, _, { width, height }) => screens(readOperations(input, width, height), width, height),
  part1(steps, show) {
    show.table(steps.map(([operation, screen]) => ({ operation, lit: screen.count('#') })));
    const [, last] = steps.at(-1)!;
    show.map('The screen at the end', last);
    return last.count('#');
  },
  part2(steps, show) {
    for (const [operation, screen] of steps) show.map(operation, screen);
    return steps.at(-1)![1].toString();
  },
});
