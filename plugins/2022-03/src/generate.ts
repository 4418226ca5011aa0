import { scaled, type Random } from '@adventkit/core';
import { chunks, times } from '@adventkit/lib/collections';

const ITEMS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * Compartments share one kind of item, and so does each group of three. Items repeat within a compartment, and any two
 * elves of a group share a kind that is not the badge.
 */
export function generate(random: Random, scale: number): string {
  const largest = Math.min(scaled(24, Math.sqrt(scale), 7), 24);
  return times(scaled(100, scale, 2), () => {
    const [badge, ...others] = random.shuffle(ITEMS);
    const decoys = others.splice(0, 3);
    return chunks(others, 16).map(([misplaced, ...own], elf) => {
      const size = random.int(4, largest);
      const compartment = (needed: string[], spare: string[]): string => {
        const kinds = [misplaced!, ...needed, ...spare];
        const filling = times(size - needed.length - 1, () => random.pick(kinds));
        return random.shuffle([misplaced!, ...needed, ...filling]).join('');
      };
      const halves = [
        compartment([badge!], own.slice(0, 3)),
        compartment(decoys.toSpliced(elf, 1), own.slice(3)),
      ];
      return random.shuffle(halves).join('');
    });
  })
    .flat()
    .join('\n');
}
