import { working, type Integer, type Show } from '@adventkit/core';
import { exactProduct, splits, sum, transpose } from '@adventkit/lib';
import Day from './index.js';

export const RULES = {
  counted: (total: number): number => Math.max(total, 0),
  isAllowed: (_calories: number): boolean => true,
};

export function bestScore(
  ingredients: number[][],
  show: Show,
  spoons: number,
  { counted, isAllowed } = RULES,
): Integer {
  show.limit((spoons + 1) ** (ingredients.length - 1), 2_000_000, 'ways to choose the spoons');
  show.note(
    'Every recipe is tried, and each of these beats all before it. The spoons are in the order of the list.',
  );
  const properties = transpose(ingredients);
  let best: Integer = -1;
  for (const recipe of splits(spoons, ingredients.length)) {
    const totals = properties.map((values) => sum(values, (value, index) => value * recipe[index]!));
    const [capacity, durability, flavor, texture, calories] = totals;
    if (!isAllowed(calories!)) continue;
    const score = exactProduct(totals.slice(0, 4), counted);
    if (score <= best) continue;
    show.row({ spoons: recipe, capacity, durability, flavor, texture, calories, score });
    best = score;
  }
  return best;
}

export default working(Day, {
  part1: (ingredients, show, { spoons }) => bestScore(ingredients, show, spoons),
  part2: (ingredients, show, { spoons, calories }) =>
    bestScore(ingredients, show, spoons, { ...RULES, isAllowed: (total) => total === calories }),
});
