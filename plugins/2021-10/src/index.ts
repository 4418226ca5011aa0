// Syntax Scoring: https://adventofcode.com/2021/day/10
// A stack holds the chunks that are open. A line is corrupt at the first bracket that does not close the top one, and
// otherwise the stack, read from the top, is its completion: a number in base 5.
import { add, chars, multiply, refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { sortBy, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Check {
  readonly penalty: number;
  readonly unclosed: number[];
}

const BRACKETS = '([{<)]}>';
const PENALTIES = [3, 57, 1197, 25137];
const KINDS = PENALTIES.length;
/** Each bracket's place in `BRACKETS`, by its character code. */
const PLACES = new Int8Array(128).map((_, code) => BRACKETS.indexOf(String.fromCharCode(code)));

export default class SyntaxScoring extends Solution<Check[]> {
  static parseOnce = true;

  parse(input: Input): Check[] {
    return input.each`${chars(BRACKETS, 'brackets')}`.map(([line]) => check(line));
  }

  part1(checks: Check[]): number {
    return sum(checks, ({ penalty }) => penalty);
  }

  part2(checks: Check[]): Integer {
    const scores = checks
      .filter(({ unclosed }) => unclosed.length > 0)
      .map(({ unclosed }) =>
        unclosed.reduceRight<Integer>((score, kind) => add(multiply(score, 5), kind + 1), 0),
      );
    if (scores.length % 2 === 0) refuse(`expected an odd number of incomplete lines, found ${scores.length}`);
    return sortBy(scores)[scores.length >> 1]!;
  }
}

function check(line: string): Check {
  const unclosed: number[] = [];
  for (let at = 0; at < line.length; at++) {
    const bracket = PLACES[line.charCodeAt(at)]!;
    if (bracket < KINDS) unclosed.push(bracket);
    else if (unclosed.pop() !== bracket - KINDS)
      return { penalty: PENALTIES[bracket - KINDS]!, unclosed: [] };
  }
  return { penalty: 0, unclosed };
}
