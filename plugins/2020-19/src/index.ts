// Monster Messages: https://adventofcode.com/2020/day/19
// For a rule and a start, the matcher finds every place where a match can end, and remembers them. Since it drops no
// alternative, it assumes nothing of the rules' lengths, of whether 42 and 31 overlap, or of where 8 and 11 are used.
// Since it works nothing out twice, ambiguous rules cost only polynomial time. A rule may loop, but not at its start.
// A rule whose matches all have one length, as 42's do in real inputs, also remembers which pieces of text it fits.
import {
  either,
  here,
  letters,
  list,
  natural,
  pattern,
  refuse,
  Solution,
  token,
  type Input,
} from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { matcherOf, type Rule } from './matcher.js';

export { generate } from './generate.js';

interface Transmission {
  readonly rules: Map<number, Rule>;
  readonly messages: string[];
}

export default class MonsterMessages extends Solution<Transmission> {
  static parseOnce = true;

  parse(input: Input): Transmission {
    const [top, bottom] = input.halves();
    const quoted = pattern`"${token(/[a-z]/, 'a letter')}"`.map(([letter]) => letter);
    const lines = top.each`${here}${natural}: ${either(list(list(natural), '|'), quoted)}`;
    const rules = new Map<number, Rule>();
    for (const [place, id, body] of lines) {
      if (rules.has(id)) place.fail(`rule ${id} is given twice`);
      rules.set(id, { place, body });
    }
    if (!rules.has(0)) input.fail('expected a rule 0');
    return { rules, messages: bottom.each`${letters}`.map(([message]) => message) };
  }

  part1({ rules, messages }: Transmission): number {
    return count(messages, matcherOf(rules));
  }

  part2({ rules, messages }: Transmission): number {
    const looped = new Map(rules);
    const replace = (id: number, ...body: number[][]): void => {
      looped.set(id, { place: rules.get(id)?.place ?? refuse(`expected a rule ${id} to replace`), body });
    };
    replace(8, [42], [42, 8]);
    replace(11, [42, 31], [42, 11, 31]);
    return count(messages, matcherOf(looped));
  }
}
