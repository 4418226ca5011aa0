// Science for Hungry People: https://adventofcode.com/2015/day/15
// The spoons are shared out an ingredient at a time, and the range of amounts for each is halved until one is left. A
// range is dropped once the best that it and the later ingredients could add to each property cannot beat the best
// cookie so far, or the calories are out of reach. Both are linear in the amount, so only the range's ends need a look.
import { between, refuse, Solution, word, type Input, type Integer } from '@adventkit/core';
import { exactProduct, max, min } from '@adventkit/lib/collections';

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
  // The last ingredient takes every spoon that is left, so for one amount of the one before it, the hope is the score.
  const later = ingredients.map((_, next) => ingredients.slice(Math.min(next + 1, ingredients.length - 1)));
  const highest = later.map((rest) => rest[0]!.map((_, at) => max(rest, (other) => other[at]!)));
  const leanest = later.map((rest) => min(rest, (other) => other[CALORIES]!));
  let best: Integer = -1;
  let branches = 0;

  /** Tries from `fewest` to `most` spoons of the next ingredient. */
  const share = (totals: Properties, left: number, next: number, fewest: number, most: number): void => {
    if (fewest === most && ++branches > MOST_BRANCHES)
      refuse('there are too many recipes to try. Use fewer ingredients');
    const own = ingredients[next]!;
    const rest = highest[next]!;
    if (calories !== undefined) {
      const lacking = calories - totals[CALORIES]!;
      if (lacking > mostOf(own[CALORIES]!, rest[CALORIES]!, left, fewest, most)) return;
      if (-lacking > mostOf(-own[CALORIES]!, -leanest[next]!, left, fewest, most)) return;
    }
    const hope = scoreOf(
      totals[0]! + mostOf(own[0]!, rest[0]!, left, fewest, most),
      totals[1]! + mostOf(own[1]!, rest[1]!, left, fewest, most),
      totals[2]! + mostOf(own[2]!, rest[2]!, left, fewest, most),
      totals[3]! + mostOf(own[3]!, rest[3]!, left, fewest, most),
    );
    if (hope <= best) return;
    if (fewest < most) {
      const middle = Math.floor((fewest + most) / 2);
      // Even shares tend to score well, and a good cookie found early rules out more.
      const isLowEven = left <= middle * (ingredients.length - next);
      if (isLowEven) share(totals, left, next, fewest, middle);
      share(totals, left, next, middle + 1, most);
      if (!isLowEven) share(totals, left, next, fewest, middle);
    } else if (next >= ingredients.length - 2) best = hope;
    else {
      const after = totals.map((total, at) => total + most * own[at]!);
      share(after, left - most, next + 1, 0, left - most);
    }
  };

  share([0, 0, 0, 0, 0], spoons, 0, 0, spoons);
  return best >= 0 ? best : refuse(`no recipe has exactly ${calories} calories`);
}

/** The most that `left` spoons can give, if from `fewest` to `most` of them give `own` each, and the others `rest`. */
function mostOf(own: number, rest: number, left: number, fewest: number, most: number): number {
  const used = own > rest ? most : fewest;
  return used * own + (left - used) * rest;
}

function scoreOf(capacity: number, durability: number, flavour: number, texture: number): Integer {
  if (Math.min(capacity, durability, flavour, texture) <= 0) return 0;
  const score = capacity * durability * flavour * texture;
  return score <= Number.MAX_SAFE_INTEGER ? score : exactProduct([capacity, durability, flavour, texture]);
}
