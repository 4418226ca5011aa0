// Elves Look, Elves Say: https://adventofcode.com/2015/day/10
// Conway showed that these sequences fall into pieces that never affect each other again, and that few kinds of piece
// occur. So it is enough to count the pieces of each kind, and to say each kind aloud once.
//
//   3113322113    The start, which is one piece.
//   132123222113  It is said aloud, and now has two: 132 and 123222113. The first will always end in 2, and
//                 the second will never start with one, so no run can cross the gap.
import { add, chars, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { DefaultMap, exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

const params = { rounds1: 40, rounds2: 50 };
type Params = typeof params;

/** A kind of piece, numbered from 0. Its products are what it falls into, once it has been said aloud. */
interface Piece {
  readonly id: number;
  readonly digits: string;
  products: Piece[] | undefined;
}

interface Game {
  readonly digits: string;
  /** The kinds that either part has met. */
  readonly pieces: DefaultMap<string, Piece>;
}

/**
 * A piece's last digit never changes. With no run longer than three, the three openings here turn into each other, so
 * what follows always starts with 1 or 3, and never joins a run of any other digit.
 */
const LASTING_GAP = /[^13](?=1([^1])(?!\1)|111|3([^3])(?!\2\2))/g;
const LONG_RUN = /(.)\1{3}/;

export default class ElvesLookElvesSay extends Solution<Game, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Game {
    const [digits] = input.read`${chars('0123456789', 'digits')}`;
    let kinds = 0;
    return {
      digits,
      pieces: new DefaultMap((piece) => ({ id: kinds++, digits: piece, products: undefined })),
    };
  }

  part1(game: Game, { rounds1 }: Params): Integer {
    return lengthAfter(game, rounds1);
  }

  part2(game: Game, { rounds2 }: Params): Integer {
    return lengthAfter(game, rounds2);
  }
}

function lengthAfter({ digits, pieces }: Game, rounds: number): Integer {
  let present = [pieces.get(digits)];
  let counts: Integer[] = [1];
  for (let round = 0; round < rounds; round++) {
    const made: Piece[] = [];
    const madeCounts = new Array<Integer>(pieces.size);
    for (const piece of present) {
      piece.products ??= piecesOf(say(piece.digits)).map((product) => pieces.get(product));
      for (const product of piece.products) {
        const known = madeCounts[product.id];
        if (known === undefined) made.push(product);
        madeCounts[product.id] = known === undefined ? counts[piece.id]! : add(known, counts[piece.id]!);
      }
    }
    present = made;
    counts = madeCounts;
  }
  return exactSum(present, (piece) => multiply(piece.digits.length, counts[piece.id]!));
}

function say(digits: string): string {
  let said = '';
  for (let start = 0, end = 0; start < digits.length; start = end) {
    while (end < digits.length && digits[end] === digits[start]) end++;
    said += String(end - start) + digits[start]!;
  }
  return said;
}

function piecesOf(digits: string): string[] {
  return LONG_RUN.test(digits) ? [digits] : digits.replace(LASTING_GAP, '$& ').split(' ');
}
