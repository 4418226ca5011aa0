import { working, type DataOf } from '@adventkit/core';
import { cartesian, exactSum, minBy, range, solveLinear, sum, type Fraction } from '@adventkit/lib';
import Day from './index.js';

type Machine = DataOf<typeof Day>[number];

const FAR = 10 ** 13;

/** The presses of A and B that reach the far prize, as fractions. Parallel buttons have no single solution. */
export function farPresses([ax, ay, bx, by, x, y]: Machine): Fraction[] | undefined {
  return solveLinear(
    [
      [ax, bx],
      [ay, by],
    ],
    [x + FAR, y + FAR],
  );
}

export default working(Day, {
  part1: (machines, show) =>
    sum(machines, ([ax, ay, bx, by, x, y], index) => {
      const wins = cartesian(range(101), range(101)).filter(
        ([a, b]) => a * ax + b * bx === x && a * ay + b * by === y,
      );
      const best = minBy(wins, ([a, b]) => 3 * a + b, { default: undefined });
      const tokens = best ? 3 * best[0] + best[1] : 0;
      show.row({ machine: index + 1, 'presses of A, B': best ?? 'none win', tokens });
      return tokens;
    }),
  part2(machines, show) {
    show.note('X and Y give two equations for the presses, which must come out whole and not negative.');
    return exactSum(machines, (machine, index) => {
      const presses = farPresses(machine);
      if (!presses) {
        show.note(
          `Machine ${index + 1} has parallel buttons, and takes ${new Day().part2([machine])} tokens.`,
        );
        return new Day().part2([machine]);
      }
      const wins = presses.every(({ numerator, denominator }) => numerator >= 0n && denominator === 1n);
      const tokens = wins ? 3n * presses[0]!.numerator + presses[1]!.numerator : 0n;
      const [a, b] = presses.map(({ numerator, denominator }) =>
        denominator === 1n ? numerator : `${numerator}/${denominator}`,
      );
      show.row({ machine: index + 1, 'presses of A': a, 'presses of B': b, tokens });
      return tokens;
    });
  },
});
