// Radioisotope Thermoelectric Generators: https://adventofcode.com/2016/day/11
// Elements are interchangeable, so a state only counts the pairs with each floor for the generator and each for
// the chip. An A* search over those states leaves out no move, so its answer is exact.
import {
  either,
  here,
  letters,
  list,
  oneOf,
  optional,
  pattern,
  refuse,
  Solution,
  type Input,
} from '@adventkit/core';
import { fewestSteps, FLOORS, isSafe, MOST_PAIRS, type Pair } from './facility.js';

export { generate } from './generate.js';

const KIND = oneOf('generator', '-compatible microchip');
const ITEM = pattern`${optional(oneOf('and '))}${oneOf('a ', 'an ')}${here}${letters}${optional(pattern` `)}${KIND}${optional(oneOf(','))}`;
const CONTENTS = either(
  pattern`nothing relevant`.map(() => []),
  list(ITEM),
);

export default class RadioisotopeThermoelectricGenerators extends Solution<Pair[]> {
  static parseOnce = true;

  parse(input: Input): Pair[] {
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
    return pairs;
  }

  part1(pairs: Pair[]): number {
    return steps(pairs);
  }

  part2(pairs: Pair[]): number {
    return steps([...pairs, [0, 0], [0, 0]]);
  }
}

function steps(pairs: Pair[]): number {
  if (pairs.length > MOST_PAIRS) refuse(`${pairs.length} elements are too many to search`);
  if (!isSafe(pairs)) refuse('a microchip is fried before the first step');
  return fewestSteps(pairs) ?? refuse('no steps bring everything safely to the fourth floor');
}
