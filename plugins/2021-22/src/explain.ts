import { add, multiply, working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactSum, intersectBoxes, interval, times, volume, type Box } from '@adventkit/lib';
import Day from './index.js';

const REGION = times(3, () => interval(-50, 50));

/**
 * Keeps cuboids that each count for or against the total. A step first cancels whatever it overlaps, by adding that
 * overlap with the opposite sign, and then adds itself if it turns cubes on.
 */
function reboot(steps: DataOf<typeof Day>, show: Show, clip: (cuboid: Box) => Box | undefined): Integer {
  const terms: { box: Box; sign: number }[] = [];
  let lit: Integer = 0;
  for (const [index, { isOn, cuboid }] of steps.entries()) {
    show.limit(terms.length, 100_000, 'or more overlaps');
    const box = clip(cuboid);
    if (!box) continue;
    const added = terms.flatMap((term) => {
      const overlap = intersectBoxes(term.box, box);
      return overlap ? { box: overlap, sign: -term.sign } : [];
    });
    if (isOn) added.push({ box, sign: 1 });
    for (const term of added) terms.push(term);
    const change = exactSum(added, (term) => multiply(volume(term.box), term.sign));
    lit = add(lit, change);
    show.row({ step: index + 1, turns: isOn ? 'on' : 'off', cubes: volume(box), change, 'on after it': lit });
  }
  return lit;
}

export default working(Day, {
  part1(steps, show) {
    show.note('Each step is cut down to the region from -50 to 50. Those that miss it are left out.');
    return reboot(steps, show, (cuboid) => intersectBoxes(cuboid, REGION));
  },
  part2: (steps, show) => reboot(steps, show, (cuboid) => cuboid),
});
