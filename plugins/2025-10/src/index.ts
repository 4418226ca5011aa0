// Factory: https://adventofcode.com/2025/day/10
// Two presses of a button cancel, so the lights are a linear system over bits. The counters are the same system, once
// for each binary digit: the buttons pressed an odd number of times must light the odd counters, and what is left is
// twice a smaller problem. Trying every such set of buttons is exact, and needs no fractions and no limit on presses.
//
//   buttons (0) (0,1), counters {5,3}     press (0,1) once: {4,2}, which is twice {2,1}
//                               {2,1}     press both once: {0,0}. That makes 1 + 2 × 2 = 5 presses.
import { chars, here, list, natural, pattern, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, min, sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';
import { fewestPresses } from './counters.js';
import { maskOf, Panel } from './panel.js';

export { generate } from './generate.js';

/** Sets of lights and of buttons are bit masks. */
const MOST_BITS = 30;
/** Each button that others can stand in for doubles the work. Real machines have a few. */
const MOST_SPARE = 12;

interface Machine {
  readonly place: Input;
  readonly lights: number;
  readonly panel: Panel;
  readonly joltages: number[];
}

export default class Factory extends Solution<Machine[]> {
  static parseOnce = true;

  parse(input: Input): Machine[] {
    const numbers = list(natural, ',');
    const button = pattern`(${numbers})`.map(([wires]) => wires);
    const lines = input.each`${here}[${chars('.#')}] ${list(button)} {${numbers}}`;
    return lines.map(([place, diagram, buttons, joltages]) => {
      const { length } = diagram;
      if (joltages.length !== length) place.fail(`expected ${length} joltages, one for each light`);
      if (Math.max(length, buttons.length) > MOST_BITS)
        place.fail(`expected at most ${MOST_BITS} lights and buttons`);
      for (const wires of buttons) {
        if (wires.some((wire, at) => wire >= length || wires.indexOf(wire) < at)) {
          place.fail(`the button (${wires.join()}) must name different lights, from 0 to ${length - 1}`);
        }
      }
      const panel = new Panel(buttons.map(maskOf));
      if (panel.spare > MOST_SPARE)
        place.fail('this machine has too many more buttons than lights to search');
      const lights = sum(diagram, (mark, light) => (mark === '#' ? 1 << light : 0));
      return { place, lights, panel, joltages };
    });
  }

  part1(machines: Machine[]): number {
    return sum(machines, ({ place, lights, panel }) => {
      const ways = panel.waysToLight(lights);
      return ways.length > 0 ? min(ways, bitCount) : place.fail('no presses give these lights');
    });
  }

  part2(machines: Machine[]): Integer {
    return exactSum(
      machines,
      ({ place, panel, joltages }) =>
        fewestPresses(panel, joltages) ?? place.fail('no presses give these joltages'),
    );
  }
}
