// Gear Ratios: https://adventofcode.com/2023/day/3
// Each number looks once at the ring of cells around it. So it counts once however many symbols it touches, and
// a star hears of each number once, even of two that are equal.
import { add, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { DefaultMap, exactSum } from '@adventkit/lib/collections';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Schematic {
  readonly partNumbers: Integer[];
  /** The numbers beside the star at each position. */
  readonly stars: Map<number, Integer[]>;
}

const MARKS = '0123456789.!"#$%&\'()*+,-/:;<=>?@[\\]^_`{|}~';
const [ZERO, EMPTY, STAR] = [code('0'), code('.'), code('*')];

export default class GearRatios extends Solution<Schematic> {
  static parseOnce = true;

  parse(input: Input): Schematic {
    const { cells, stride } = FlatGrid.read(input, MARKS, { border: '.' });
    const partNumbers: Integer[] = [];
    const stars = new DefaultMap<number, Integer[]>(() => []);
    for (let at = 0; at < cells.length; at++) {
      if (!isDigit(cells[at]!)) continue;
      const before = at - 1;
      let value: Integer = 0;
      for (; isDigit(cells[at]!); at++) value = add(multiply(value, 10), cells[at]! - ZERO);

      let isPart = false;
      for (let row = -stride; row <= stride; row += stride) {
        for (let near = before + row; near <= at + row; near++) {
          if (cells[near] === EMPTY || isDigit(cells[near]!)) continue;
          isPart = true;
          if (cells[near] === STAR) stars.get(near).push(value);
        }
      }
      if (isPart) partNumbers.push(value);
    }
    return { partNumbers, stars };
  }

  part1({ partNumbers }: Schematic): Integer {
    return exactSum(partNumbers);
  }

  part2({ stars }: Schematic): Integer {
    return exactSum(stars.values(), (near) => (near.length === 2 ? multiply(near[0]!, near[1]!) : 0));
  }
}

function isDigit(cell: number): boolean {
  return cell >= ZERO && cell <= ZERO + 9;
}
