// Monkey Math: https://adventofcode.com/2022/day/21
// In real inputs every division is exact, and only one chain of monkeys leads from "root" to "humn". So part 2 walks
// down that chain, undoing each operation with the other operand's value.
import { bigint, either, letters, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { HUMAN, quotient, Troop, type Operator } from './troop.js';

export { generate } from './generate.js';

export default class MonkeyMath extends Solution<Troop> {
  static parseOnce = true;

  parse(input: Input): Troop {
    const operation = pattern`${letters} ${oneOf('+', '-', '*', '/')} ${letters}`;
    return new Troop(input.each`${letters}: ${either(operation, bigint)}`);
  }

  part1(troop: Troop): bigint {
    return troop.numberOf(troop.root);
  }

  part2(troop: Troop): bigint {
    let monkey = troop.root;
    if (!monkey.hearsHuman) troop.fail(monkey, `this monkey's number does not depend on "${HUMAN}"`);
    let wanted = 0n;
    while (monkey.operands) {
      const [left, operator, right] = monkey.operands;
      if (left.hearsHuman && right.hearsHuman) troop.fail(monkey, `expected "${HUMAN}" on one side only`);
      const isLeft = left.hearsHuman === true;
      const known = troop.numberOf(isLeft ? right : left);
      wanted =
        undo(monkey === troop.root ? '-' : operator, wanted, known, isLeft) ??
        troop.fail(monkey, `no single whole number from "${HUMAN}" makes this yell ${wanted}`);
      monkey = isLeft ? left : right;
    }
    return wanted;
  }
}

/** The operand that gives `result` with the `known` one, if just one does. */
export function undo(operator: Operator, result: bigint, known: bigint, isLeft: boolean): bigint | undefined {
  switch (operator) {
    case '+':
      return result - known;
    case '-':
      return isLeft ? result + known : known - result;
    case '*':
      return quotient(result, known);
    case '/':
      if (known === 0n) return undefined;
      return isLeft ? result * known : quotient(known, result);
  }
}
