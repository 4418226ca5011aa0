// Reactor Reboot: https://adventofcode.com/2021/day/22
// A step lights for good whatever no later step touches. The last of those that overlap it cuts it into at most six
// boxes, each of which keeps only the steps that touch it, and so on. The boxes never overlap and are cut only along
// the steps' faces, so the work is polynomial however the steps pile up, and the count is exact at any size.
import { add, int, oneOf, pattern, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, times } from '@adventkit/lib/collections';
import { intersectBoxes, interval, subtractBox, volume, type Box } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

interface Step {
  readonly isOn: boolean;
  readonly cuboid: Box;
}

const AXES = 3;
const INITIAL = 50;

export default class ReactorReboot extends Solution<Step[]> {
  static parseOnce = true;

  parse(input: Input): Step[] {
    const side = pattern`${int}..${int}`
      .where(
        ([first, last]) => first <= last && Number.isSafeInteger(last - first + 1),
        'a rising range of fewer than 2^53 cubes',
      )
      .map(([first, last]) => interval(first, last));
    return input.each`${oneOf('on', 'off')} x=${side},y=${side},z=${side}`.map(([state, x, y, z]) => ({
      isOn: state === 'on',
      cuboid: [x, y, z],
    }));
  }

  part1(steps: Step[]): Integer {
    const region = times(AXES, () => interval(-INITIAL, INITIAL));
    return litBy(
      steps.flatMap(({ isOn, cuboid }) => {
        const inside = intersectBoxes(cuboid, region);
        return inside ? { isOn, cuboid: inside } : [];
      }),
    );
  }

  part2(steps: Step[]): Integer {
    return litBy(steps);
  }
}

function litBy(steps: Step[]): Integer {
  const cuboids = steps.map(({ cuboid }) => cuboid);
  return exactSum(steps, ({ isOn, cuboid }, at) =>
    isOn ? uncovered(cuboid, touching(cuboid, cuboids, at + 1)) : 0,
  );
}

/** How many cubes of a box are in none of those that touch it. */
function uncovered(whole: Box, others: Box[]): Integer {
  let cubes: Integer = 0;
  const unsettled = [{ region: whole, covers: others }];
  while (unsettled.length > 0) {
    const { region, covers } = unsettled.pop()!;
    const cover = covers.pop();
    if (!cover) cubes = add(cubes, volume(region));
    else
      for (const rest of subtractBox(region, cover))
        unsettled.push({ region: rest, covers: touching(rest, covers, 0) });
  }
  return cubes;
}

/** The cuboids, from the one at `from`, that reach into a region. */
function touching(region: Box, cuboids: Box[], from: number): Box[] {
  const found: Box[] = [];
  for (let at = from; at < cuboids.length; at++) if (touch(cuboids[at]!, region)) found.push(cuboids[at]!);
  return found;
}

function touch(a: Box, b: Box): boolean {
  for (let axis = 0; axis < AXES; axis++) {
    if (a[axis]!.first > b[axis]!.last || b[axis]!.first > a[axis]!.last) return false;
  }
  return true;
}
