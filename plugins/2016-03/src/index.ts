// Squares With Three Sides: https://adventofcode.com/2016/day/3
// Three lengths make a triangle when each is less than the other two together. Part 2 reads down each column.
import { natural, refuse, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Designs = [number, number, number][];

export default class SquaresWithThreeSides extends Solution<Designs> {
  static parseOnce = true;

  parse(input: Input): Designs {
    return input.each`${natural} ${natural} ${natural}`;
  }

  part1(rows: Designs): number {
    return count(rows, (sides) => isTriangle(sides[0], sides[1], sides[2]));
  }

  part2(rows: Designs): number {
    if (rows.length % 3 !== 0)
      refuse('the rows do not come in threes. Was the input cut short?', { record: -1 });
    let triangles = 0;
    for (let top = 0; top < rows.length; top += 3) {
      for (let x = 0; x < 3; x++)
        if (isTriangle(rows[top]![x]!, rows[top + 1]![x]!, rows[top + 2]![x]!)) triangles++;
    }
    return triangles;
  }
}

function isTriangle(a: number, b: number, c: number): boolean {
  return a + b > c && b + c > a && c + a > b;
}
