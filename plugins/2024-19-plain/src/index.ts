// Linen Layout, the obvious way: https://adventofcode.com/2024/day/19
import { Solution, type Input } from '@adventkit/core';

export default class LinenLayout extends Solution<bigint[]> {
  parse(input: Input): bigint[] {
    const [first, rest] = input.trim().cut('\n', 'designs on the lines after the towels');
    const towels = [...new Set(first.split(',').map(stripes))];
    return rest
      .trim()
      .split(/\n\s*/)
      .map((design) => ways(stripes(design), towels));
  }

  part1(counts: bigint[]): number {
    return counts.filter((count) => count > 0n).length;
  }

  part2(counts: bigint[]): bigint {
    return counts.reduce((sum, count) => sum + count);
  }
}

function stripes(text: Input): string {
  return text.match(/([wubrg]+)/, 'the stripes w, u, b, r and g')[0].text;
}

function ways(design: string, towels: string[], memo = new Map([['', 1n]])): bigint {
  if (!memo.has(design)) {
    const rests = towels
      .filter((towel) => design.startsWith(towel))
      .map((towel) => design.slice(towel.length));
    memo.set(
      design,
      rests.reduce((sum, rest) => sum + ways(rest, towels, memo), 0n),
    );
  }
  return memo.get(design)!;
}
