import { scaled, type Random } from '@adventkit/core';
import { cartesian } from '@adventkit/lib/combinatorics';
import { times } from '@adventkit/lib/collections';
import type { Replacement } from './fewest-steps.js';

const ELEMENTS = ['Al', 'B', 'F', 'H', 'Mg', 'N', 'O', 'P', 'Si', 'Th', 'Ti'];

/**
 * As in real inputs, a result is two elements, or has the form `X Rn X (Y X)… Ar`, so the steps can be counted from the
 * medicine alone. Results overlap only in Ca, harmlessly, so undoing replacements in any order also ends at e. The
 * overlaps give part 1 molecules that can be made in two ways.
 */
export function generate(random: Random, scale: number): string {
  const elements = random.sample(ELEMENTS, scaled(11, Math.min(scale, 1) ** 0.2, 5));
  const openers = elements.slice(0, elements.length >> 1);
  const closers = elements.slice(openers.length);
  const pairs = random.shuffle(cartesian(openers, closers));
  const seed = pairs.pop()!;
  const rules: Replacement[] = [
    ['e', seed],
    ['Ca', ['Ca', 'Ca']],
  ];
  const taken = new Set<string>();
  for (const element of elements) {
    const inner = times(random.int(1, 3), () => ['Y', random.pick(elements)])
      .flat()
      .slice(1);
    const bracketed = [random.pick(openers), 'Rn', ...inner, 'Ar'];
    if (!taken.has(bracketed.join())) rules.push([element, bracketed]);
    taken.add(bracketed.join());
    rules.push(
      [element, pairs.pop()!],
      [element, openers.includes(element) ? [element, 'Ca'] : ['Ca', element]],
    );
  }

  const medicine: string[] = [...seed];
  for (let steps = scaled(120, scale, 5); steps > 0;) {
    const at = random.int(0, medicine.length - 1);
    const choices = rules.filter(([from]) => from === medicine[at]);
    if (choices.length === 0 || (medicine[at] === 'Ca' && random.chance(0.7))) continue;
    medicine.splice(at, 1, ...random.pick(choices)[1]);
    steps--;
  }
  const lines = rules.map(([from, to]) => `${from} => ${to.join('')}`);
  return [...lines.sort(), '', medicine.join('')].join('\n');
}
