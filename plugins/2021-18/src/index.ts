// Snailfish: https://adventofcode.com/2021/day/18
// A number is the list of its leaves, each with its depth, so an explosion's neighbours are next in the list.
// The terms are reduced already, so one pass makes all of a sum's first explosions. After that only a split can cause
// one, and it follows at once, so a second pass steps back only when an explosion makes the leaf behind it too large.
// With each leaf written as value/depth:
//
//   [[[[4,3],4],4],[7,[[8,4],9]]] + [1,1]   4/5 3/5 4/4 4/3  7/3  8/5 4/5  9/4 1/2 1/2
//   pass 1: both deep pairs explode           0/4   7/4 4/3 15/3    0/4   13/4 1/2 1/2
//   pass 2: 15 splits, one level down         0/4   7/4 4/3 7/4 8/4 0/4   13/4 1/2 1/2
//           13 splits and explodes at once    0/4   7/4 4/3 7/4 8/4 6/4    0/4 8/2 1/2
//
// A leaf is packed as 8 × value + depth, so 15/3 is 123.
// Reducing never raises the total of the leaves, and that total caps the magnitude. So part 2 takes the largest totals
// first, and skips every pair whose cap is no better than a sum that it has seen.
import { digit, either, pattern, refuse, Solution, type Field, type Input } from '@adventkit/core';
import { sortBy, times } from '@adventkit/lib/collections';
import { Adder, ceilingOf, DEEPEST, leaf, totalOf, type Snailfish as Term } from './adder.js';

export { generate } from './generate.js';

export default class Snailfish extends Solution<Term[]> {
  static parseOnce = true;

  parse(input: Input): Term[] {
    return input.each`${pair(1)}`.map(([term]) => term);
  }

  part1(terms: Term[]): number {
    const adder = new Adder();
    return adder.magnitude(terms.reduce((total, term) => adder.add(total, term)));
  }

  part2(terms: Term[]): number {
    if (terms.length < 2) refuse('part 2 needs two numbers or more');
    const adder = new Adder();
    const ranked = sortBy(terms, (term) => -totalOf(term));
    const totals = ranked.map(totalOf);
    const ceilings = times(2 * totals[0]! + 1, ceilingOf);
    let largest = 0;
    ranked.forEach((one, i) => {
      for (let j = 0; j < i && ceilings[totals[i]! + totals[j]!]! > largest; j++) {
        const other = ranked[j]!;
        largest = Math.max(largest, adder.magnitudeOfSum(one, other), adder.magnitudeOfSum(other, one));
      }
    });
    return largest;
  }
}

/** A reduced pair, whose elements are at this depth. */
function pair(depth: number): Field<Term> {
  const regular = digit.map((value) => [leaf(value, depth)]);
  const element = depth === DEEPEST ? regular : either(regular, pair(depth + 1));
  return pattern`[${element},${element}]`.map(([left, right]) => [...left, ...right]);
}
