// It Hangs in the Balance: https://adventofcode.com/2015/day/24
// Groups of the right weight are tried from the fewest packages up, and by entanglement within a size. The first whose
// leftovers can really be shared among the other compartments is the answer.
import { between, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactProduct, exactSum } from '@adventkit/lib/collections';
import { Sleigh } from './sleigh.js';

export { generate } from './generate.js';

export default class ItHangsInTheBalance extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const weights = input.each`${between(1, Infinity)}`.map(([weight]) => weight);
    if (exactSum(weights) > Number.MAX_SAFE_INTEGER) input.fail('the packages weigh more than 2^53 in all');
    return weights;
  }

  part1(weights: number[]): Integer {
    return entanglement(weights, 3);
  }

  part2(weights: number[]): Integer {
    return entanglement(weights, 4);
  }
}

function entanglement(weights: number[], groups: number): Integer {
  const sleigh = new Sleigh(weights, groups, () => refuse('there are too many ways to group these packages'));
  return exactProduct(
    sleigh.bestGroup() ?? refuse(`the packages do not make ${groups} groups of one weight. Is one missing?`),
  );
}
