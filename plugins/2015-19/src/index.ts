// Medicine for Rudolph: https://adventofcode.com/2015/day/19
// It needs every replacement to turn one element, or the electron, into one element or more, as real ones do. They are
// then a context-free grammar, and the fewest steps are those of the cheapest parse of the medicine, found exactly.
import { list, Solution, token, type Input } from '@adventkit/core';
import { fewestSteps, type Replacement } from './fewest-steps.js';

export { generate } from './generate.js';

interface Machine {
  readonly replacements: Replacement[];
  readonly medicine: string[];
  readonly place: Input;
}

export default class MedicineForRudolph extends Solution<Machine> {
  static parseOnce = true;

  parse(input: Input): Machine {
    const [rules, place] = input.halves();
    const element = token(/[A-Z][a-z]*|e/, 'an element, such as H or Ca');
    const molecule = list(element, '');
    return {
      replacements: rules.each`${element} => ${molecule}`,
      medicine: place.read`${molecule}`[0],
      place,
    };
  }

  part1({ replacements, medicine }: Machine): number {
    const text = medicine.join('');
    const results = replacements.map(([from, to]) => ({ from, to: to.join('') }));
    const molecules = new Set<string>();
    let at = 0;
    for (const element of medicine) {
      const [before, after] = [text.slice(0, at), text.slice((at += element.length))];
      for (const { from, to } of results) if (from === element) molecules.add(before + to + after);
    }
    return molecules.size;
  }

  part2({ replacements, medicine, place }: Machine): number {
    return (
      fewestSteps(replacements, 'e', medicine) ??
      place.fail('the replacements cannot make this from e. Was the input cut short?')
    );
  }
}
