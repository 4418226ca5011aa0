// Radioisotope Thermoelectric Generators: https://adventofcode.com/2016/day/11
// Elements are interchangeable, so a state only counts the pairs with each floor for the generator and each for
// the chip. An A* search over those states leaves out no move, so its answer is exact.
import { either, here, letters, list, oneOf, optional, pattern, Solution, type Input } from '@adventkit/core';
import { fewestSteps, FLOORS, isSafe, MOST_PAIRS, type Pair } from './facility.js';

export { generate } from './generate.js';

interface Facility {
  readonly input: Input;
  readonly pairs: Pair[];
}

const KIND = oneOf('generator', '-compatible microchip');
const ITEM = pattern`${optional(oneOf('and '))}${oneOf('a ', 'an ')}${here}${letters}${optional(pattern` `)}${KIND}${optional(oneOf(','))}`;
const CONTENTS = either(
  pattern`nothing relevant`.map(() => []),
  list(ITEM),
);

export default class RadioisotopeThermoelectricGenerators extends Solution<Facility> {
  static parseOnce = true;

  parse(input: Input): Facility {
    const elements = new Map<string, { place: Input; generator?: number; chip?: number }>();
    FLOORS.forEach((name, floor) => {
      const [, items] = input.record(floor).read`The ${oneOf(name)} floor contains ${CONTENTS}.`;
      for (const [, , place, element, , kind] of items) {
        const known = elements.get(element) ?? { place };
        const item = kind === 'generator' ? 'generator' : 'chip';
        if (item in known) place.fail('this item is listed twice');
        elements.set(element, { ...known, [item]: floor });
      }
    });
    input.records()[FLOORS.length]?.fail('expected only four floors');
    const pairs = Array.from(elements, ([element, { place, generator, chip }]): Pair => [
      generator ?? place.fail(`there is no ${element} generator for this microchip`),
      chip ?? place.fail(`there is no ${element} microchip for this generator`),
    ]);
    return { input, pairs };
  }

  part1({ input, pairs }: Facility): number {
    return steps(input, pairs);
  }

  part2({ input, pairs }: Facility): number {
    return steps(input, [...pairs, [0, 0], [0, 0]]);
  }
}

function steps(input: Input, pairs: Pair[]): number {
  if (pairs.length > MOST_PAIRS) input.fail(`${pairs.length} elements are too many to search`);
  if (!isSafe(pairs)) input.fail('a microchip is fried before the first step');
  return fewestSteps(pairs) ?? input.fail('no steps bring everything safely to the fourth floor');
}
