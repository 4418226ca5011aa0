// Operation Order: https://adventofcode.com/2020/day/18
// Each line is worked out both ways as it is read. From left to right, that is a running value. With sums first, it
// is a running product and the sum that will be its next factor.
import { add, multiply, Solution, type Input, type Integer, type Scanner } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Keeps the recursion within the stack. */
const DEEPEST = 1000;

/** What an expression comes to in each part. */
interface Values {
  readonly leftToRight: Integer;
  readonly sumsFirst: Integer;
}

export default class OperationOrder extends Solution<Values[]> {
  static parseOnce = true;

  parse(input: Input): Values[] {
    const scanner = input.scanner();
    const homework: Values[] = [];
    while (scanner.nextLine()) {
      homework.push(evaluate(scanner, 0));
      if (!scanner.atLineEnd()) scanner.expected('"+" or "*"');
    }
    return homework;
  }

  part1(homework: Values[]): Integer {
    return exactSum(homework, ({ leftToRight }) => leftToRight);
  }

  part2(homework: Values[]): Integer {
    return exactSum(homework, ({ sumsFirst }) => sumsFirst);
  }
}

function evaluate(scanner: Scanner, depth: number): Values {
  if (depth > DEEPEST) scanner.expected(`brackets at most ${DEEPEST} deep`);
  let { leftToRight, sumsFirst: factor } = operand(scanner, depth);
  let product: Integer = 1;
  for (;;) {
    const isAdded = scanner.accept('+');
    if (!isAdded && !scanner.accept('*')) return { leftToRight, sumsFirst: multiply(product, factor) };
    const next = operand(scanner, depth);
    if (isAdded) {
      leftToRight = add(leftToRight, next.leftToRight);
      factor = add(factor, next.sumsFirst);
    } else {
      leftToRight = multiply(leftToRight, next.leftToRight);
      product = multiply(product, factor);
      factor = next.sumsFirst;
    }
  }
}

function operand(scanner: Scanner, depth: number): Values {
  if (!scanner.accept('(')) {
    const number = scanner.natural();
    return { leftToRight: number, sumsFirst: number };
  }
  const values = evaluate(scanner, depth + 1);
  scanner.expect(')');
  return values;
}
