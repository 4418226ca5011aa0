// Science for Hungry People: https://adventofcode.com/2015/day/15
// Every way to share out the spoons is tried, an ingredient at a time. A branch is dropped once the best that the other
// ingredients could add to each property cannot beat the best cookie so far, or the calories are out of reach.
import { between, multiply, refuse, Solution, word, type Input, type Integer } from '@adventkit/core';
import { max, min } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { spoons: 100, calories: 500 };
type Params = typeof params;

/** Capacity, durability, flavour, texture and calories. */
type Properties = number[];

const CALORIES = 4;
const MOST_BRANCHES = 200_000_000;

export default class ScienceForHungryPeople extends Solution<Properties[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { spoons }: Params): Properties[] {
    const limit = Math.floor(Number.MAX_SAFE_INTEGER / spoons);
    const n = between(-limit, limit);
    const lines = input.each`${word}: capacity ${n}, durability ${n}, flavor ${n}, texture ${n}, calories ${n}`;
    return lines.map(([, ...properties]) => properties);
  }

  part1(ingredients: Properties[], { spoons }: Params): Integer {
    return bestScore(ingredients, spoons);
  }

  part2(ingredients: Properties[], { spoons, calories }: Params): Integer {
    return bestScore(ingredients, spoons, calories);
  }
}

function bestScore(ingredients: Properties[], spoons: number, calories?: number): Integer {
  const highest = ingredients.map((own, from) =>
    own.map((_, at) => max(ingredients.slice(from), (other) => other[at]!)),
  );
  const leanest = ingredients.map((_, from) => min(ingredients.slice(from), (other) => other[CALORIES]!));
  const totals = [0, 0, 0, 0, 0];
  let best: Integer = -1;
  let branches = 0;

  const share = (next: number, left: number): void => {
    if (++branches > MOST_BRANCHES) refuse('there are too many recipes to try. Use fewer ingredients');
    const most = highest[next]!;
    if (calories !== undefined) {
      const lacking = calories - totals[CALORIES]!;
      if (lacking < left * leanest[next]! || lacking > left * most[CALORIES]!) return;
    }
    let hope: Integer = 1;
    for (let at = 0; at < CALORIES; at++) hope = multiply(hope, Math.max(totals[at]! + left * most[at]!, 0));
    if (hope <= best) return;
    // The last ingredient takes every spoon that is left, so its hope is the score.
    if (next === ingredients.length - 1) {
      best = hope;
      return;
    }
    const own = ingredients[next]!;
    for (let used = 0; ; used++) {
      share(next + 1, left - used);
      if (used === left) break;
      for (let at = 0; at <= CALORIES; at++) totals[at]! += own[at]!;
    }
    for (let at = 0; at <= CALORIES; at++) totals[at]! -= left * own[at]!;
  };
  share(0, spoons);
  return best >= 0 ? best : refuse(`no recipe has exactly ${calories} calories`);
}
