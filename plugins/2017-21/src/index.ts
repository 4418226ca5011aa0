// Fractal Art: https://adventofcode.com/2017/day/21
// Three iterations turn a square of 3 into one of 9, which the next one cuts into nine squares of 3. Those never affect
// each other again, so the pixels that come of each different square are counted only once.
//
//   side        3  ->  4  ->  6  ->  9
//   cut into    1      4      9      9    squares
//   of side     3      2      2      3
import { chars, list, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum, sum } from '@adventkit/lib/collections';
import { bitCount } from '@adventkit/lib/numbers';
import { memo } from '@adventkit/lib/search';
import { cut, join, orientations, rowsOf, squareOf, START, type Square } from './squares.js';

export { generate } from './generate.js';

const params = { iterations: 5, moreIterations: 18 };
type Params = typeof params;

/** The output for each square, by its side. */
type Book = Record<number, Map<Square, Square>>;

export default class FractalArt extends Solution<Book, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Book {
    const square = list(chars('.#'), '/').where(
      (rows) => rows.every((row) => row.length === rows.length),
      'a square',
    );
    const rules: Book = { 2: new Map(), 3: new Map() };
    input.each`${square} => ${square}`.forEach(([from, to], i) => {
      const outputs = to.length === from.length + 1 ? rules[from.length] : undefined;
      if (!outputs)
        return input.record(i).fail('a rule turns a square of 2 into one of 3, or one of 3 into one of 4');
      const [pattern, output] = [squareOf(from), squareOf(to)];
      if ((outputs.get(pattern) ?? output) !== output)
        input.record(i).fail('an earlier rule gives this pattern another output');
      for (const turned of orientations(pattern, from.length)) outputs.set(turned, output);
    });
    return rules;
  }

  part1(book: Book, { iterations }: Params): Integer {
    return pixelsOn(book, iterations);
  }

  part2(book: Book, { moreIterations }: Params): Integer {
    return pixelsOn(book, moreIterations);
  }
}

function pixelsOn(rules: Book, iterations: number): Integer {
  const enhance = (squares: Square[], side: number): Square[] =>
    squares.map(
      (square) =>
        rules[side]!.get(square) ??
        refuse(`no rule matches ${rowsOf(square, side).join('/')}. Was the input cut short?`),
    );
  /** The squares that one of 3 has become after one to three iterations. */
  const grow = (square: Square, steps: number): Square[] => {
    let squares = enhance([square], 3);
    if (steps > 1) squares = enhance(cut(join(squares, 4), 2), 2);
    if (steps > 2) squares = enhance(cut(join(squares, 3), 2), 2);
    return squares;
  };
  const ninths = memo((square: Square) => grow(square, 3));
  const count = memo(
    (square: Square, left: number): Integer => {
      if (left < 3) return sum(left > 0 ? grow(square, left) : [square], bitCount);
      return exactSum(ninths(square), (ninth) => count(ninth, left - 3));
    },
    (square, left) => left * 512 + square,
  );
  return count(START, iterations);
}
