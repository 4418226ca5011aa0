// Seven Segment Search: https://adventofcode.com/2021/day/8
// Count how many of the ten patterns light each wire, and add those counts over a pattern's wires. The total does not
// depend on the wiring and is different for each digit, so it names the digit with no search.
//
//   wire           a b c d e f g
//   patterns lit   8 6 8 7 4 9 7   So the 1, which is c and f, totals 8 + 9 = 17, and the 7, with a too, totals 25.
import { chars, list, Solution, type Field, type Input } from '@adventkit/core';
import { count, sum } from '@adventkit/lib/collections';
import { DIGITS, WIRES } from './digits.js';

export { generate } from './generate.js';

type Reading = number[];

const FIRST_WIRE = WIRES.charCodeAt(0);
const TRUE_PATTERNS = DIGITS.map(maskOf);
const TRUE_TOTALS = totalsOf(TRUE_PATTERNS);
const TRUE_SEGMENTS = segmentsOf(TRUE_PATTERNS, [...DIGITS.keys()]);

export default class SevenSegmentSearch extends Solution<Reading[]> {
  static parseOnce = true;

  parse(input: Input): Reading[] {
    return input.each`${patterns(10)} | ${patterns(4)}`.map(([seen, shown], i) => {
      const digits = totalsOf(seen).map((total) => TRUE_TOTALS.indexOf(total));
      const segments = segmentsOf(seen, digits);
      if (!TRUE_SEGMENTS.every((segment) => segments.includes(segment))) {
        input.record(i).fail('no wiring makes the ten digits of these patterns');
      }
      return shown.map(
        (mask) =>
          digits[seen.indexOf(mask)] ?? input.record(i).fail('an output pattern is not among the ten'),
      );
    });
  }

  part1(readings: Reading[]): number {
    return sum(readings, (digits) =>
      count(digits, (digit) => digit === 1 || digit === 4 || digit === 7 || digit === 8),
    );
  }

  part2(readings: Reading[]): number {
    return sum(readings, (digits) => digits.reduce((value, digit) => 10 * value + digit));
  }
}

function patterns(length: number): Field<number[]> {
  return list(chars(WIRES).map(maskOf)).where((masks) => masks.length === length, `${length} patterns`);
}

function maskOf(wires: string): number {
  let mask = 0;
  for (let at = 0; at < wires.length; at++) mask |= 1 << (wires.charCodeAt(at) - FIRST_WIRE);
  return mask;
}

function totalsOf(masks: number[]): number[] {
  const totals = masks.map(() => 0);
  for (let wire = 0; wire < WIRES.length; wire++) {
    let uses = 0;
    for (let at = 0; at < masks.length; at++) uses += (masks[at]! >> wire) & 1;
    for (let at = 0; at < masks.length; at++) totals[at]! += uses * ((masks[at]! >> wire) & 1);
  }
  return totals;
}

/** For each wire, the set of digits that light it, as bits. */
function segmentsOf(masks: number[], digits: number[]): number[] {
  const segments: number[] = [];
  for (let wire = 0; wire < WIRES.length; wire++) {
    let segment = 0;
    for (let at = 0; at < masks.length; at++) segment |= ((masks[at]! >> wire) & 1) << digits[at]!;
    segments.push(segment);
  }
  return segments;
}
