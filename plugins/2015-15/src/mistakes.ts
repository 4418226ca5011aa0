import { mistakes } from '@adventkit/core';
import Working, { bestScore, RULES } from './explain.js';

export default mistakes(Working, [
  {
    name: 'two negatives',
    if: 'a negative total is not raised to zero, so that two of them multiply to a high score',
    failsExamples: [1],
    part1: (ingredients, show, { spoons }) =>
      bestScore(ingredients, show, spoons, { ...RULES, counted: (total) => total }),
    part2: (ingredients, show, { spoons, calories }) =>
      bestScore(ingredients, show, spoons, {
        counted: (total) => total,
        isAllowed: (total) => total === calories,
      }),
  },
  {
    name: 'at most 500 calories',
    if: 'a cookie may have fewer than 500 calories',
    part2: (ingredients, show, { spoons, calories }) =>
      bestScore(ingredients, show, spoons, { ...RULES, isAllowed: (total) => total <= calories }),
  },
  {
    name: 'a short recipe',
    if: 'a recipe may have fewer than 100 teaspoons',
    part: 2,
    edit: (text) => `${text.trimEnd()}\nAir: capacity 0, durability 0, flavor 0, texture 0, calories 0`,
  },
]);
