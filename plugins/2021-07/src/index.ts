// The Treachery of Whales: https://adventofcode.com/2021/day/7
// A sum of distances is least at the median. With triangular costs, a step away from the mean adds at least as much
// in squares as it can save in distances, so the best place is one of the two whole numbers around the mean.
import { list, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, min } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export default class TheTreacheryOfWhales extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return input.read`${list(natural, ',')}`[0];
  }

  part1(crabs: number[]): Integer {
    const median = Float64Array.from(crabs).sort()[crabs.length >> 1]!;
    return exactSum(crabs, (crab) => Math.abs(crab - median));
  }

  part2(crabs: number[]): Integer {
    const mean = Number(BigInt(exactSum(crabs)) / BigInt(crabs.length));
    return min([mean, mean + 1], (place) => exactSum(crabs, (crab) => triangular(Math.abs(crab - place))));
  }
}

function triangular(steps: number): Integer {
  return steps % 2 === 0 ? multiply(steps / 2, steps + 1) : multiply(steps, (steps + 1) / 2);
}
