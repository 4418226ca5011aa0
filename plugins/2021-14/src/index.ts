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
  let pairs = times(kinds * kinds, (): Integer => 0);
  for (let at = 1; at < template.length; at++) raise(pairs, template[at - 1]! * kinds + template[at]!, 1);
  for (let step = 0; step < steps; step++) pairs = grow(pairs, formula);

  const amounts = times(kinds, (kind): Integer => Number(kind === template.at(-1)));
  pairs.forEach((amount, pair) => raise(amounts, Math.floor(pair / kinds), amount));
  const present = amounts.filter((amount) => amount > 0);
  return BigInt(max(present)) - BigInt(min(present));
}

function grow(pairs: Integer[], { kinds, inserts }: Formula): Integer[] {
  const next = pairs.map((): Integer => 0);
  pairs.forEach((amount, pair) => {
    const middle = inserts[pair]!;
    const right = pair % kinds;
    raise(next, pair - right + middle, amount);
    raise(next, middle * kinds + right, amount);
  });
  return next;
}

function raise(amounts: Integer[], at: number, more: Integer): void {
  amounts[at] = add(amounts[at]!, more);
}
