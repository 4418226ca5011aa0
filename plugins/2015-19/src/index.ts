// Medicine for Rudolph: https://adventofcode.com/2015/day/19
// It needs every replacement to turn one element, or the electron, into one element or more, as real ones do. They are
// then a context-free grammar, and the fewest steps are those of the cheapest parse of the medicine, found exactly.
// With real replacements all parses cost the same. That is checked, and a greedy parse is then tried first.
import { list, Solution, token, type Input } from '@adventkit/core';
import { groupBy } from '@adventkit/lib/collections';
import { fewestSteps, type Replacement } from './fewest-steps.js';
import { stepsByUndoing } from './undo.js';

export { generate } from './generate.js';

interface Machine {
  readonly replacements: Replacement[];
  readonly medicine: string[];
  readonly place: Input;
}

/** Puts some letters in the place of the medicine's own from `start` up to `end`. */
interface Edit {
  readonly start: number;
  readonly end: number;
  readonly letters: string;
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
    const results = groupBy(
      replacements.map(([from, to]) => ({ from, to: to.join('') })),
      ({ from }) => from,
    );
    const editsByStart = new Array<Edit[] | undefined>(text.length + 1);
    let molecules = 0;
    let at = 0;
    for (const element of medicine) {
      for (const { to } of results.get(element) ?? []) {
        const edit = editOf(text, at, element, to);
        const known = (editsByStart[edit.start] ??= []);
        if (known.some(({ end, letters }) => end === edit.end && letters === edit.letters)) continue;
        known.push(edit);
        molecules++;
      }
      at += element.length;
    }
    return molecules;
  }

  part2({ replacements, medicine, place }: Machine): number {
    return (
      stepsByUndoing(replacements, 'e', medicine) ??
      fewestSteps(replacements, 'e', medicine) ??
      place.fail('the replacements cannot make this from e. Was the input cut short?')
    );
  }
}

/**
 * Tells a molecule by how it differs from the medicine, so that none need be written out. The edit is slid as far left
 * as it goes, and trimmed of what it leaves unchanged, which gives every way to make one molecule the same edit.
 * In HOH, both H => HO on the first H and H => OH on the last come to putting in an O after one letter.
 */
function editOf(text: string, at: number, from: string, to: string): Edit {
  let start = at;
  let end = at + from.length;
  let letters = to;
  // While both sides end alike, that letter is dropped. A side that has run out first takes in the letter before it.
  for (;;) {
    const needsRoom = start === end || letters === '';
    if (needsRoom && start === 0) break;
    if (text[end - 1] !== (letters === '' ? text[start - 1] : letters[letters.length - 1])) break;
    if (needsRoom) letters = text[--start]! + letters;
    letters = letters.slice(0, -1);
    end--;
  }
  for (; start < end && letters !== '' && text[start] === letters[0]; start++) letters = letters.slice(1);
  return { start, end, letters };
}
