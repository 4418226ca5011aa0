// Operation Order: https://adventofcode.com/2020/day/18
// An expression is a list of terms, each after its sign. From left to right, it is a fold. With sums first, it is a
// running product and the sum that will be its next factor.
import { add, multiply, Solution, type Input, type Integer, type Scanner } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

/** Keeps the recursion within the stack. */
const DEEPEST = 1000;

type Expression = Integer | Term[];

/** The first term of a list is added to 0. */
interface Term {
  readonly isAdded: boolean;
  readonly operand: Expression;
}

export default class OperationOrder extends Solution<Expression[]> {
  static parseOnce = true;

  parse(input: Input): Expression[] {
    const scanner = input.scanner();
    const homework: Expression[] = [];
    while (scanner.nextLine()) {
      homework.push(readTerms(scanner, 0));
      if (!scanner.atLineEnd()) scanner.expected('"+" or "*"');
    }
    return homework;
  }

  part1(homework: Expression[]): Integer {
    return exactSum(homework, leftToRight);
  }

  part2(homework: Expression[]): Integer {
    return exactSum(homework, sumsFirst);
  }
}

function readTerms(scanner: Scanner, depth: number): Term[] {
  if (depth > DEEPEST) scanner.expected(`brackets at most ${DEEPEST} deep`);
  const terms: Term[] = [];
  for (let isAdded = true; ;) {
    const isNested = scanner.accept('(');
    terms.push({ isAdded, operand: isNested ? readTerms(scanner, depth + 1) : scanner.natural() });
    if (isNested) scanner.expect(')');
    isAdded = scanner.accept('+');
    if (!isAdded && !scanner.accept('*')) return terms;
  }
}

function leftToRight(expression: Expression): Integer {
  if (!Array.isArray(expression)) return expression;
  let value: Integer = 0;
  for (const { isAdded, operand } of expression) {
    value = isAdded ? add(value, leftToRight(operand)) : multiply(value, leftToRight(operand));
  }
  return value;
}

function sumsFirst(expression: Expression): Integer {
  if (!Array.isArray(expression)) return expression;
  let product: Integer = 1;
  let factor: Integer = 0;
  for (const { isAdded, operand } of expression) {
    if (!isAdded) product = multiply(product, factor);
    factor = add(isAdded ? factor : 0, sumsFirst(operand));
  }
  return multiply(product, factor);
}
