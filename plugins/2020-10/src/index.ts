// Adapter Array: https://adventofcode.com/2020/day/10
// A chain of every adapter has them in order. The ways to reach one are the ways to reach those up to 3 jolts below it.
import { add, between, Solution, type Input, type Integer } from '@adventkit/core';
import { count, sortBy } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const REACH = 3;

export default class AdapterArray extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const adapters = input.each`${between(1, Infinity)}`.map(([jolts]) => jolts);
    const chain = [0, ...sortBy(adapters)];
    const lineOf = (jolts: number): Input => input.record(adapters.lastIndexOf(jolts));
    const gaps = gapsOf(chain);
    const broken = gaps.findIndex((gap) => gap === 0 || gap > REACH);
    if (broken >= 0)
      lineOf(chain[broken + 1]!).fail(`this adapter is not 1 to ${REACH} jolts above the next lowest`);
    const odd = gaps.indexOf(2);
    if (odd >= 0) lineOf(chain[odd + 1]!).warn('real inputs have no gap of 2 jolts. Is an adapter missing?');
    return [...chain, chain.at(-1)! + REACH];
  }

  part1(chain: number[]): number {
    const gaps = gapsOf(chain);
    return count(gaps, (gap) => gap === 1) * count(gaps, (gap) => gap === 3);
  }

  part2(chain: number[]): Integer {
    const ways: Integer[] = chain.map((jolts) => (jolts === 0 ? 1 : 0));
    chain.forEach((jolts, at) => {
      for (let from = at - 1; from >= 0 && jolts - chain[from]! <= REACH; from--)
        ways[at] = add(ways[at]!, ways[from]!);
    });
    return ways.at(-1)!;
  }
}

function gapsOf(chain: number[]): number[] {
  return chain.slice(1).map((jolts, below) => jolts - chain[below]!);
}
