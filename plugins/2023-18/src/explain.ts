import { working, type Integer, type Show } from '@adventkit/core';
import { direction, latticePoints, move, point, scale, times } from '@adventkit/lib';
import Day from './index.js';

function dig(plan: [way: string, metres: number][], show: Show): Integer {
  const corners = [point(0, 0)];
  for (const [way, metres] of plan) {
    corners.push(move(corners.at(-1)!, scale(direction(way), metres)));
    show.row({ dig: `${way} ${metres}`, 'ends at': corners.at(-1) });
  }
  const { border, inside, total } = latticePoints(corners.slice(1));
  if (border <= 1000) {
    const trench = plan.flatMap(([way, metres], index) =>
      times(metres, (n) => move(corners[index]!, scale(direction(way), n))),
    );
    show.map('The trench', trench);
  }
  show.note(`The trench takes ${border} cubic metres, and what it encloses takes ${inside}.`);
  return total;
}

export default working(Day, {
  part1: (plan, show) =>
    dig(
      plan.map(([way, metres]) => [way, metres]),
      show,
    ),
  part2: (plan, show) =>
    dig(
      plan.map(([, , colour]) => ['RDLU'[colour % 16]!, Math.floor(colour / 16)]),
      show,
    ),
});
