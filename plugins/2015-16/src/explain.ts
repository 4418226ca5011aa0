import { working, type DataOf, type Show } from '@adventkit/core';
import Day from './index.js';
import { fitsExactly, fitsRanges, READINGS, type Memory } from './readings.js';

/** The first aunt of whom every memory fits. */
export function findAunt(family: DataOf<typeof Day>, show: Show, fits: (memory: Memory) => boolean): number {
  const [found] = family.find(([sue, memories]) => {
    const against = memories.filter((memory) => !fits(memory));
    show.row({
      Sue: sue,
      fits: memories.filter(fits).map((memory) => memory.join(' ')),
      'does not fit': against.map(
        ([compound, amount]) => `${compound} ${amount} (reading ${READINGS[compound]})`,
      ),
    });
    return against.length === 0;
  })!;
  return found;
}

export default working(Day, {
  part1: (family, show) => findAunt(family, show, fitsExactly),
  part2(family, show) {
    show.note('She has more cats and trees than the reading, and fewer pomeranians and goldfish.');
    return findAunt(family, show, fitsRanges);
  },
});
