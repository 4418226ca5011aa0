// Monkey in the Middle: https://adventofcode.com/2022/day/11
// Items never affect each other, so each is followed alone. The tests see a worry level only modulo the divisors'
// common multiple, so in part 2 an item comes back to an earlier state, and whole turns of that cycle are skipped.
// Each division by 3 in part 1 uses up a factor 3 of the modulus, so there it has one for every inspection.
import {
  between,
  either,
  here,
  list,
  natural,
  oneOf,
  optional,
  Solution,
  type Input,
  type Integer,
} from '@adventkit/core';
import { exactProduct, topN } from '@adventkit/lib/collections';
import { lcm } from '@adventkit/lib/numbers';
import { followCalmly, followInCycles, type Monkey } from './monkeys.js';

export { generate } from './generate.js';

export default class MonkeyInTheMiddle extends Solution<Monkey[]> {
  static parseOnce = true;

  parse(input: Input): Monkey[] {
    const notes = input.each`${here}Monkey ${natural}:
      Starting items: ${optional(list(natural, ','), [])}
      Operation: new = old ${oneOf('+', '*')} ${either(natural, oneOf('old'))}
      Test: divisible by ${between(1, Infinity)}
      If true: throw to monkey ${natural}
      If false: throw to monkey ${natural}`;
    return notes.map(([place, id, items, operator, operand, divisor, ifTrue, ifFalse], i) => {
      if (id !== i) place.fail(`expected monkey ${i}`);
      for (const target of [ifTrue, ifFalse]) {
        if (target === id) place.fail('this monkey throws to itself, so its turn would never end');
        if (target >= notes.length)
          place.fail(`there is no monkey ${target} to throw to. Was the input cut short?`);
      }
      return {
        items,
        multiplies: operator === '*',
        operand: operand === 'old' ? undefined : operand,
        divisor,
        ifTrue,
        ifFalse,
      };
    });
  }

  part1(monkeys: Monkey[]): Integer {
    const rounds = 20;
    const modulus = BigInt(commonMultiple(monkeys)) * 3n ** BigInt(rounds * monkeys.length);
    return monkeyBusiness(followCalmly(monkeys, rounds, 3n, modulus));
  }

  part2(monkeys: Monkey[]): Integer {
    const rounds = 10_000;
    const modulus = Number(commonMultiple(monkeys));
    const largest = Math.max(modulus, ...monkeys.map(({ operand = 0 }) => operand));
    return monkeyBusiness(
      Number.isSafeInteger(largest * (modulus + 1))
        ? followInCycles(monkeys, rounds, modulus)
        : followCalmly(monkeys, rounds, 1n, BigInt(commonMultiple(monkeys))),
    );
  }
}

function commonMultiple(monkeys: Monkey[]): Integer {
  return lcm(monkeys.map(({ divisor }) => divisor));
}

function monkeyBusiness(inspections: number[]): Integer {
  return exactProduct(topN(inspections, 2));
}
