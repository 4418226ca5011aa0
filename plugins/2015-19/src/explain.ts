import { working, type DataOf, type Show } from '@adventkit/core';
import { breadthFirst, range } from '@adventkit/lib';
import Day from './index.js';

type Machine = DataOf<typeof Day>;

/** Each molecule that comes of putting `to` in the place of one `from`, and where that is. */
function replaced(molecule: string[], from: string[], to: string[]): [at: number, result: string[]][] {
  return range(molecule.length)
    .filter((at) => from.every((element, index) => molecule[at + index] === element))
    .map((at) => [at, molecule.toSpliced(at, from.length, ...to)]);
}

export function calibrate({ replacements, medicine }: Machine, show: Show): number {
  const molecules = new Set<string>();
  for (const [from, to] of replacements) {
    for (const [at, result] of replaced(medicine, [from], to)) {
      const gives = result.join('');
      show.row({
        replacement: `${from} => ${to.join('')}`,
        'at element': at + 1,
        new: !molecules.has(gives),
        gives,
      });
      molecules.add(gives);
    }
  }
  return molecules.size;
}

export default working(Day, {
  part1: calibrate,
  part2({ replacements, medicine }, show) {
    show.limit(medicine.length, 40, 'elements in the medicine');
    // Undoing a replacement never lengthens a molecule, so a search back from the medicine has an end.
    const undoing = breadthFirst({
      starts: [medicine],
      next(molecule, reach) {
        for (const [from, to] of replacements)
          for (const [, before] of replaced(molecule, to, [from])) reach(before);
      },
      isGoal: (molecule) => molecule.join('') === 'e',
    });
    show.table(
      undoing
        .path()
        .toReversed()
        .map((molecule, step) => ({ step, molecule: molecule.join('') })),
    );
    return undoing.cost!;
  },
});
