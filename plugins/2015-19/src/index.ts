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
      for (const { from, to } of results) if (from === element) molecules.add(editOf(text, at, from, to));
      at += element.length;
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

/**
 * Names a molecule by how it differs from the medicine, so that none need be written out. The edit is slid as far left
 * as it goes, and trimmed of what it leaves unchanged, which gives every way to make one molecule the same name.
 * In HOH, both H => HO on the first H and H => OH on the last are named `1 1 O`: an O is put in after one letter.
 */
function editOf(text: string, at: number, from: string, to: string): string {
  const growth = to.length - from.length;
  const letterAt = (place: number): string | undefined =>
    place < at ? text[place] : (to[place - at] ?? text[place - growth]);
  // The edit turns the text from `start` to `end` into the molecule from `start` to `end + growth`.
  let end = at + from.length;
  while (Math.min(end, end + growth) > 0 && text[end - 1] === letterAt(end + growth - 1)) end--;
  let start = Math.min(at, end, end + growth);
  while (start < Math.min(end, end + growth) && text[start] === letterAt(start)) start++;
  let letters = '';
  for (let place = start; place < end + growth; place++) letters += letterAt(place)!;
  return `${start} ${end} ${letters}`;
}
