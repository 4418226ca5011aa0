// Mull It Over: https://adventofcode.com/2024/day/3
// One scan picks out the three instructions in order. The memory is one program, so a switch lasts past a line's end.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Multiplication {
  readonly product: number;
  readonly isEnabled: boolean;
}

export const INSTRUCTION: RegExp = /mul\((\d{1,3}),(\d{1,3})\)|do(?:n't)?\(\)/g;

export default class MullItOver extends Solution<Multiplication[]> {
  static parseOnce = true;

  parse(input: Input): Multiplication[] {
    const multiplications: Multiplication[] = [];
    let isEnabled = true;
    for (const found of input.text.matchAll(INSTRUCTION)) {
      if (found[1] === undefined) isEnabled = found[0] === 'do()';
      else multiplications.push({ product: Number(found[1]) * Number(found[2]), isEnabled });
    }
    if (multiplications.length === 0)
      input.fail('expected an instruction such as "mul(2,4)", but there is none');
    return multiplications;
  }

  part1(multiplications: Multiplication[]): number {
    return sum(multiplications, ({ product }) => product);
  }

  part2(multiplications: Multiplication[]): number {
    return sum(multiplications, ({ product, isEnabled }) => (isEnabled ? product : 0));
  }
}
