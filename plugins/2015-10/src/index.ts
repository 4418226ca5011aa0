// Elves Look, Elves Say: https://adventofcode.com/2015/day/10
// Conway showed that these sequences fall into pieces that never affect each other again, and that few kinds of piece
// occur. So it is enough to count the pieces of each kind, and to say each kind aloud once.
//
//   3113322113    The start, which is one piece.
//   132123222113  It is said aloud, and now has two: 132 and 123222113. The first will always end in 2, and
//                 the second will never start with one, so no run can cross the gap.
import { add, chars, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';
import { memo } from '@adventkit/lib/search';

export { generate } from './generate.js';

const params = { rounds1: 40, rounds2: 50 };
type Params = typeof params;

/**
 * A piece's last digit never changes. With no run longer than three, the three openings here turn into each other, so
 * what follows always starts with 1 or 3, and never joins a run of any other digit.
 */
const LASTING_GAP = /(?<=[^13])(?=1([^1])(?!\1)|111|3([^3])(?!\2\2))/g;
const LONG_RUN = /(.)\1{3}/;

export default class ElvesLookElvesSay extends Solution<string, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): string {
    return input.read`${chars('0123456789', 'digits')}`[0];
  }

  part1(digits: string, { rounds1 }: Params): Integer {
    return lengthAfter(digits, rounds1);
  }

  part2(digits: string, { rounds2 }: Params): Integer {
    return lengthAfter(digits, rounds2);
  }
}

function lengthAfter(digits: string, rounds: number): Integer {
  const decay = memo((piece: string) => piecesOf(say(piece)));
  let counts = new Map<string, Integer>([[digits, 1]]);
  for (let round = 0; round < rounds; round++) {
    const next = new Map<string, Integer>();
    counts.forEach((count, piece) => {
      for (const product of decay(piece)) next.set(product, add(next.get(product) ?? 0, count));
    });
    counts = next;
  }
  return exactSum(counts, ([piece, count]) => multiply(piece.length, count));
}

function say(digits: string): string {
  return digits.replace(/(.)\1*/g, (run, digit: string) => `${run.length}${digit}`);
}

function piecesOf(digits: string): string[] {
  return LONG_RUN.test(digits) ? [digits] : digits.replace(LASTING_GAP, ' ').split(' ');
}
