// Linen Layout, the obvious way: https://adventofcode.com/2024/day/19
import { Solution, type Input } from '@adventkit/core';

export default class LinenLayout extends Solution<bigint[]> {
  parse(input: Input): bigint[] {
    const [first, rest] = input.trim().cut('\n', 'designs on the lines after the towels');
    const towels = [...new Set(first.split(',').map(stripes))];
    return rest.records().map((design) => ways(stripes(design), towels));
  }

  part1(counts: bigint[]): number {
    return counts.filter((count) => count > 0n).length;
  }

  part2(counts: bigint[]): bigint {
    return counts.reduce((sum, count) => sum + count);
  }
}

function stripes(text: Input): string {
  const [stripes, rest] = text.match(/([wubrg]*)(.*)/);
  return stripes.text && !rest.text ? stripes.text : rest.fail('expected a stripe: w, u, b, r or g');
}

function ways(design: string, towels: string[], memo = new Map([['', 1n]])): bigint {
  if (!memo.has(design)) {
    const fitting = towels.filter((towel) => design.startsWith(towel));
    const count = fitting.reduce((sum, towel) => sum + ways(design.slice(towel.length), towels, memo), 0n);
    memo.set(design, count);
  }
  return memo.get(design)!;
}
