// Allergen Assessment: https://adventofcode.com/2020/day/21
// An allergen's ingredient is in every food that lists it. Any such suspect could be the one, as long as all the
// allergens can be given different ingredients, and that matching is the dangerous list.
import { letters, list, optional, pattern, refuse, Solution, type Input } from '@adventkit/core';
import { count, sortBy, sum } from '@adventkit/lib/collections';
import { assign, type Assignment } from '@adventkit/lib/graphs';

export { generate } from './generate.js';

export type Food = [ingredients: string[], allergens: string[]];

interface Menu {
  readonly foods: string[][];
  readonly suspects: Set<string>;
  readonly culprits: Assignment<string, string>;
}

export default class AllergenAssessment extends Solution<Menu> {
  static parseOnce = true;

  parse(input: Input): Menu {
    const lines = readFoods(input);
    const candidates = new Map<string, string[]>();
    for (const [ingredients, allergens] of lines) {
      for (const allergen of allergens) {
        candidates.set(
          allergen,
          candidates.get(allergen)?.filter((name) => ingredients.includes(name)) ?? ingredients,
        );
      }
    }
    if (candidates.size === 0)
      input.fail('expected a food that lists its allergens, as in "(contains fish)"');
    const culprits =
      assign(candidates) ?? input.fail('the allergens cannot each be in a different ingredient');
    return {
      foods: lines.map(([food]) => food),
      suspects: new Set([...candidates.values()].flat()),
      culprits,
    };
  }

  part1({ foods, suspects }: Menu): number {
    return sum(foods, (food) => count(food, (ingredient) => !suspects.has(ingredient)));
  }

  part2({ culprits: { chosen, isUnique } }: Menu): string {
    if (!isUnique) refuse('these foods do not settle every allergen. Check for lost lines');
    return sortBy(chosen, ([allergen]) => allergen)
      .map(([, ingredient]) => ingredient)
      .join();
  }
}

export function readFoods(input: Input): Food[] {
  const label = pattern` (contains ${list(letters, ',')})`.map(([allergens]) => allergens);
  return input.each`${list(letters)}${optional(label, [])}`;
}
