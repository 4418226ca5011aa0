// Extended Polymerization: https://adventofcode.com/2021/day/14
// An insertion depends only on its pair, so it is enough to count each kind of pair. Every element but the last,
// which never changes, is the left one of exactly one pair. Real inputs have a rule for every pair of their elements.
import { add, here, Solution, token, type Input, type Integer } from '@adventkit/core';
import { max, min, times } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Elements are numbered from 0, and a pair is `left * kinds + right`. */
interface Formula {
  readonly template: number[];
  readonly kinds: number;
  readonly inserts: number[];
}

/** A pair becomes 2^40 at most, so what this many become is exact in a double. */
const PAIRS_AT_ONCE = 2 ** 12;

export default class ExtendedPolymerization extends Solution<Formula> {
  static parseOnce = true;

  parse(input: Input): Formula {
    const element = token(/[A-Z]/, 'a capital letter');
    const [top, bottom] = input.halves('a blank line between the template and the rules');
    const [template] = top.read`${token(/[A-Z]+/, 'a template of capital letters')}`;
    const rules = bottom.each`${here}${element}${element} -> ${element}`;
    const elements = [...new Set(input.text.match(/[A-Z]/g))].join('');
    const kinds = elements.length;
    const given = times(kinds * kinds, (): number | undefined => undefined);
    for (const [place, left, right, middle] of rules) {
      const pair = elements.indexOf(left) * kinds + elements.indexOf(right);
      const insert = elements.indexOf(middle);
      if ((given[pair] ??= insert) !== insert) place.fail(`${left}${right} already has another rule`);
    }
    const inserts = given.map((insert, pair) => {
      const name = elements[Math.floor(pair / kinds)]! + elements[pair % kinds]!;
      return insert ?? bottom.fail(`there is no rule for ${name}. Was the input cut short?`);
    });
    return { template: [...template].map((letter) => elements.indexOf(letter)), kinds, inserts };
  }

  part1(formula: Formula): bigint {
    return spread(formula, 10);
  }

  part2(formula: Formula): bigint {
    return spread(formula, 40);
  }
}

function spread(formula: Formula, steps: number): bigint {
  const { template, kinds } = formula;
  const amounts = times(kinds, (kind): Integer => Number(kind === template.at(-1)));
  for (let from = 0; from < template.length; from += PAIRS_AT_ONCE) {
    grow(template.slice(from, from + PAIRS_AT_ONCE + 1), steps, formula).forEach((amount, pair) => {
      const left = Math.floor(pair / kinds);
      amounts[left] = add(amounts[left]!, amount);
    });
  }
  const present = amounts.filter((amount) => amount > 0);
  return BigInt(max(present)) - BigInt(min(present));
}

/** How many of each pair a polymer has after so many steps. */
function grow(polymer: number[], steps: number, { kinds, inserts }: Formula): Float64Array {
  let pairs = new Float64Array(inserts.length);
  let next = pairs.slice();
  for (let at = 1; at < polymer.length; at++) pairs[polymer[at - 1]! * kinds + polymer[at]!]!++;
  for (let step = 0; step < steps; step++) {
    for (let left = 0, pair = 0; left < kinds; left++) {
      for (let right = 0; right < kinds; right++, pair++) {
        next[left * kinds + inserts[pair]!]! += pairs[pair]!;
        next[inserts[pair]! * kinds + right]! += pairs[pair]!;
      }
    }
    [pairs, next] = [next, pairs.fill(0)];
  }
  return pairs;
}
