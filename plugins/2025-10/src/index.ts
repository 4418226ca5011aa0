// Factory: https://adventofcode.com/2025/day/10
// Two presses of a button cancel, so the lights are a linear system over bits. The counters are the same system, once
// for each binary digit: the buttons pressed an odd number of times must light the odd counters, and what is left is
// twice a smaller problem. Trying every such set of buttons is exact, and needs no fractions and no limit on presses.
import {
  add,
  chars,
  here,
  list,
  multiply,
  natural,
  pattern,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { exactSum, min, sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';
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

/** What is left to add to the counters, in units of the next binary digit. */
interface Remainder {
  readonly left: number[];
  presses: Integer;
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
      (machine) => fewestPresses(machine) ?? machine.place.fail('no presses give these joltages'),
    );
  }
}

function fewestPresses({ panel, joltages }: Machine): Integer | undefined {
  const feeders = joltages.map((_, counter) => panel.wiredTo(counter));
  // What two remainders leave on a counter differs by a carry, which is at most its number of buttons.
  const radices = feeders.map((buttons) => bitCount(buttons) + 1);
  const hasNumberKeys = Number.isSafeInteger(radices.reduce((keys, radix) => keys * radix, 1));
  const halved = joltages.slice();
  let remainders: Remainder[] = [{ left: joltages, presses: 0 }];
  for (let unit = 1, most = Math.max(...joltages); unit <= most; unit *= 2) {
    const next = new Map<number | string, Remainder>();
    for (const { left, presses } of remainders) {
      for (const buttons of panel.waysToLight(oddOnes(left))) {
        if (!pressAndHalve(left, buttons, feeders, halved)) continue;
        const key = hasNumberKeys ? keyOf(halved, radices) : halved.join();
        const total = add(presses, multiply(unit, bitCount(buttons)));
        const known = next.get(key);
        if (!known) next.set(key, { left: halved.slice(), presses: total });
        else if (total < known.presses) known.presses = total;
      }
    }
    remainders = [...next.values()];
  }
  return remainders[0]?.presses;
}

function oddOnes(counters: number[]): number {
  let mask = 0;
  for (let counter = 0; counter < counters.length; counter++) mask |= (counters[counter]! & 1) << counter;
  return mask;
}

/** Fills `halved`, and says whether that worked: no counter may go too far. */
function pressAndHalve(left: number[], buttons: number, feeders: number[], halved: number[]): boolean {
  for (let counter = 0; counter < left.length; counter++) {
    const rest = left[counter]! - bitCount(buttons & feeders[counter]!);
    if (rest < 0) return false;
    halved[counter] = rest / 2;
  }
  return true;
}

function keyOf(counters: number[], radices: number[]): number {
  let key = 0;
  for (let at = 0; at < counters.length; at++) key = key * radices[at]! + (counters[at]! % radices[at]!);
  return key;
}
