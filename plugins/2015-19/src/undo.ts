import { groupBy, sum } from '@adventkit/lib/collections';
import type { Replacement } from './fewest-steps.js';

/**
 * The fewest steps, if they can be had without a search. Let Rn and Ar weigh nothing, Y weigh -1, and any other element 1.
 * Real replacements, such as `H => HCa` and `H => CRnFYMgAr`, all add 1 to the weight. Then every way to make a molecule
 * takes as many steps, so it is enough to find one, by undoing each replacement as soon as it is seen from the right.
 */
export function stepsByUndoing(
  replacements: Replacement[],
  seed: string,
  molecule: string[],
): number | undefined {
  if (replacements.some(([from, to]) => to.length < 2 || sum(to, weightOf) !== weightOf(from) + 1))
    return undefined;
  const byFirst = groupBy(replacements, ([, to]) => to[0]!);
  const unread = [...molecule];
  /** What has been read and could not be undone, with its leftmost element last. */
  const kept: string[] = [];
  const canUndo = ([from, to]: Replacement): boolean =>
    (from !== seed || (unread.length === 0 && kept.length === to.length)) && liesOnTop(to, kept);
  let steps = 0;
  while (unread.length > 0) {
    const element = unread.pop()!;
    kept.push(element);
    const found = byFirst.get(element)?.find(canUndo);
    if (!found) continue;
    for (let left = found[1].length; left > 0; left--) kept.pop();
    unread.push(found[0]);
    steps++;
  }
  return kept.length === 1 && kept[0] === seed ? steps : undefined;
}

function weightOf(element: string): number {
  return element === 'Rn' || element === 'Ar' ? 0 : element === 'Y' ? -1 : 1;
}

function liesOnTop(elements: string[], stack: string[]): boolean {
  if (elements.length > stack.length) return false;
  for (let at = 1; at < elements.length; at++)
    if (elements[at] !== stack[stack.length - 1 - at]) return false;
  return true;
}
