import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { fewestSteps, FLOORS, isSafe, type Pair } from './facility.js';

const ELEMENTS = [
  'cobalt',
  'curium',
  'plutonium',
  'polonium',
  'promethium',
  'ruthenium',
  'strontium',
  'thulium',
];

/**
 * Two to six elements, since a plain search is exponential. Both parts start safely and can be finished. As in real
 * inputs, a chip is apart from its generator, a pair is on the first floor, and the fourth is empty.
 */
export function generate(random: Random, scale: number): string {
  // Radiation seldom lengthens the trip. It does when three chips or more start just above their generators.
  const isHindered = scale >= 0.02 && random.chance(0.25);
  const names = random.sample(ELEMENTS, Math.min(scaled(5, scale ** 0.2, isHindered ? 4 : 2), 6));
  for (;;) {
    const pairs = times(names.length, (element): Pair =>
      element === 0 ? [0, 0] : isHindered ? [1, 2] : [random.int(0, 2), random.int(0, 2)],
    );
    if (!isSafe(pairs) || pairs.every(([generator, chip]) => generator === chip)) continue;
    if (!fewestSteps(pairs) || !fewestSteps([...pairs, [0, 0], [0, 0]])) continue;
    const lines = FLOORS.map((name, floor) => {
      const items = pairs.flatMap(([generator, chip], element) => [
        ...(generator === floor ? [`a ${names[element]!} generator`] : []),
        ...(chip === floor ? [`a ${names[element]!}-compatible microchip`] : []),
      ]);
      return `The ${name} floor contains ${listOf(items)}.`;
    });
    return lines.join('\n');
  }
}

function listOf(items: string[]): string {
  if (items.length <= 2) return items.join(' and ') || 'nothing relevant';
  return `${items.slice(0, -1).join(', ')}, and ${items.at(-1)!}`;
}
