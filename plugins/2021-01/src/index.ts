// Sonar Sweep: https://adventofcode.com/2021/day/1
// Two neighbouring windows share all but their ends, so only the depth that enters and the one that leaves count.
import { Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

export default class SonarSweep extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    return input.ints();
  }

  part1(depths: number[]): number {
    return increases(depths, 1);
  }

  part2(depths: number[]): number {
    return increases(depths, 3);
  }
}

function increases(depths: number[], window: number): number {
  return count(depths, (depth, at) => at >= window && depth > depths[at - window]!);
}
