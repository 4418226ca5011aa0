// Digital Plumber: https://adventofcode.com/2017/day/12
// Each pipe joins two programs' groups in a union-find, which knows their sizes and how many are left.
import { list, natural, Solution, type Input } from '@adventkit/core';
import { UnionFind } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Village {
  readonly groups: UnionFind;
  readonly zero: number;
}

export default class DigitalPlumber extends Solution<Village> {
  static parseOnce = true;

  parse(input: Input): Village {
    const programs = readPipes(input);
    const lineOf: (number | undefined)[] = [];
    programs.forEach(([id], i) => {
      if (lineOf[id] !== undefined) input.record(i).fail(`program ${id} is listed twice`);
      lineOf[id] = i;
    });
    const groups = new UnionFind(programs.length);
    programs.forEach(([own, piped], i) => {
      for (const id of piped) {
        const other =
          lineOf[id] ?? input.record(i).fail(`program ${id} has no line. Was the input cut short?`);
        if (!programs[other]![1].includes(own)) {
          input.record(i).fail(`pipes go both ways, but program ${id} does not list ${own}`);
        }
        if (other < i) groups.union(i, other);
      }
    });
    return { groups, zero: lineOf[0] ?? input.fail('there is no program 0') };
  }

  part1({ groups, zero }: Village): number {
    return groups.sizeOf(zero);
  }

  part2({ groups }: Village): number {
    return groups.count;
  }
}

export function readPipes(input: Input): [program: number, piped: number[]][] {
  return input.each`${natural} <-> ${list(natural, ',')}`;
}
