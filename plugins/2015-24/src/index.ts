// It Hangs in the Balance: https://adventofcode.com/2015/day/24
// Groups of the right weight are tried from the fewest packages up, and by entanglement within a size. The first whose
// leftovers can really be shared among the other compartments is the answer.
import { between, Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct, exactSum } from '@adventkit/lib/collections';
import { Sleigh } from './sleigh.js';

export { generate } from './generate.js';

interface Load {
  readonly input: Input;
  readonly weights: number[];
}

export default class ItHangsInTheBalance extends Solution<Load> {
  static parseOnce = true;

  parse(input: Input): Load {
    const weights = input.each`${between(1, Infinity)}`.map(([weight]) => weight);
    if (exactSum(weights) > Number.MAX_SAFE_INTEGER) input.fail('the packages weigh more than 2^53 in all');
    return { input, weights };
  }

  part1(load: Load): Integer {
    return entanglement(load, 3);
  }

  part2(load: Load): Integer {
    return entanglement(load, 4);
  }
}

function entanglement({ input, weights }: Load, groups: number): Integer {
  const sleigh = new Sleigh(weights, groups, () =>
    input.fail('there are too many ways to group these packages'),
  );
  return exactProduct(
    sleigh.bestGroup() ??
      input.fail(`the packages do not make ${groups} groups of one weight. Is one missing?`),
  );
}
