// Reactor Reboot: https://adventofcode.com/2021/day/22
// The last step that touches a region settles all that it covers there. The rest of the region is cut into at most
// six boxes, each of which keeps only the earlier steps that touch it. The boxes never overlap and are cut only along
// the steps' faces, so the work is polynomial however the steps pile up, and the count is exact at any size.
import { add, int, oneOf, pattern, Solution, type Input, type Integer } from '@adventkit/core';
import { max, min, times } from '@adventkit/lib/collections';
import { intersectBoxes, interval, overlaps, subtractBox, volume, type Box } from '@adventkit/lib/ranges';

export { generate } from './generate.js';

type Step = { isOn: boolean; cuboid: Box };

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
    return litIn(
      times(AXES, () => interval(-INITIAL, INITIAL)),
      steps,
    );
  }

  part2(steps: Step[]): Integer {
    const everywhere = times(AXES, (axis) =>
      interval(
        min(steps, ({ cuboid }) => cuboid[axis]!.first),
        max(steps, ({ cuboid }) => cuboid[axis]!.last),
      ),
    );
    return litIn(everywhere, steps);
  }
}

function litIn(whole: Box, all: Step[]): Integer {
  let lit: Integer = 0;
  const unsettled = [{ region: whole, steps: touching(whole, all) }];
  while (unsettled.length > 0) {
    const { region, steps } = unsettled.pop()!;
    const last = steps.pop();
    if (!last) continue;
    if (last.isOn) lit = add(lit, volume(intersectBoxes(region, last.cuboid)!));
    if (steps.length === 0) continue;
    for (const rest of subtractBox(region, last.cuboid)) {
      const earlier = touching(rest, steps);
      if (earlier.length > 0) unsettled.push({ region: rest, steps: earlier });
    }
  }
  return lit;
}

/** The steps that reach into a region, from the first that turns something on. */
function touching(region: Box, steps: Step[]): Step[] {
  const found: Step[] = [];
  const x = region[0]!;
  const y = region[1]!;
  const z = region[2]!;
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    const { cuboid, isOn } = step;
    if (!isOn && found.length === 0) continue;
    if (overlaps(cuboid[0]!, x) && overlaps(cuboid[1]!, y) && overlaps(cuboid[2]!, z)) found.push(step);
  }
  return found;
}
