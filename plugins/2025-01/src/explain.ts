import { working, type Show } from '@adventkit/core';
import { count, exactSum, sum } from '@adventkit/lib';
import Day from './index.js';

/** Each rotation as a number of clicks, which is negative to the left. */
export function turn(
  rotations: number[],
  show: Show,
): { from: number; clicks: number; to: number; zeros: number }[] {
  show.limit(
    exactSum(rotations, (clicks) => Math.abs(clicks)),
    10_000_000,
    'clicks',
  );
  let dial = 50;
  return rotations.map((clicks) => {
    const from = dial;
    let zeros = 0;
    for (let left = Math.abs(clicks); left > 0; left--) {
      dial = (dial + Math.sign(clicks) + 100) % 100;
      if (dial === 0) zeros++;
    }
    show.row({
      rotation: clicks < 0 ? `L${-clicks}` : `R${clicks}`,
      from,
      to: dial,
      'clicks that land on 0': zeros,
    });
    return { from, clicks, to: dial, zeros };
  });
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => (text[0] === 'L' ? -1 : 1) * Number(text.slice(1))),
  part1: (rotations, show) => count(turn(rotations, show), ({ to }) => to === 0),
  part2: (rotations, show) => sum(turn(rotations, show), ({ zeros }) => zeros),
});
