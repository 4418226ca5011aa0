import { multiply, working } from '@adventkit/core';
import { exactSum, Grid } from '@adventkit/lib';
import Day from './index.js';

export default working(Day, {
  part1: (during, show) =>
    exactSum([20, 60, 100, 140, 180, 220], (cycle) => {
      const x = during[cycle - 1]!;
      show.row({ cycle, 'X during it': x, 'X during the next': during[cycle], strength: multiply(cycle, x) });
      return multiply(cycle, x);
    }),
  part2(during, show) {
    const screen = Grid.filled(40, 6, '.');
    screen.points().forEach((pixel, index) => {
      const x = Number(during[index]);
      const isLit = x - 1 <= pixel.x && pixel.x <= x + 1;
      if (isLit) screen.set(pixel, '#');
      show.row({
        cycle: index + 1,
        row: pixel.y,
        column: pixel.x,
        sprite: `${x - 1} to ${x + 1}`,
        lit: isLit,
      });
    });
    show.map('The screen', screen);
    return screen.toString();
  },
});
