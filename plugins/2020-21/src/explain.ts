import { working, type Show } from '@adventkit/core';
import { Counter, sortBy } from '@adventkit/lib';
import Day, { readFoods, type Food } from './index.js';

/** For each allergen, in alphabetical order, the ingredients that are in every food that lists it. */
function suspectsOf(foods: Food[], show: Show): [allergen: string, suspects: string[]][] {
  return sortBy(new Set(foods.flatMap(([, allergens]) => allergens))).map((allergen) => {
    const lists = foods
      .filter(([, allergens]) => allergens.includes(allergen))
      .map(([ingredients]) => ingredients);
    const suspects = lists[0]!.filter((ingredient) => lists.every((list) => list.includes(ingredient)));
    show.row({ allergen, foods: lists.length, 'in all of them': suspects });
    return [allergen, suspects];
  });
}

export default working(Day, {
  parse: readFoods,
  part1(foods, show) {
    const suspects = new Set(suspectsOf(foods, show).flatMap(([, ingredients]) => ingredients));
    const safe = new Counter(
      foods.flatMap(([ingredients]) => ingredients).filter((name) => !suspects.has(name)),
    );
    show.table([...safe].map(([name, appears]) => ({ 'safe ingredient': name, appears })));
    return safe.total;
  },
  part2(foods, show) {
    const allergens = suspectsOf(foods, show);
    const known = new Map<string, string>();
    const unclaimed = (suspects: string[]): string[] =>
      suspects.filter((name) => ![...known.values()].includes(name));
    while (known.size < allergens.length) {
      const [allergen, suspects] = allergens.find(([, names]) => unclaimed(names).length === 1)!;
      known.set(allergen, unclaimed(suspects)[0]!);
      show.row({ allergen, 'must be in': known.get(allergen) });
    }
    return allergens.map(([allergen]) => known.get(allergen)).join();
  },
});
