import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

const OPERATORS = {
  '+': (a: number, b: number): number => a + b,
  '*': (a: number, b: number): number => a * b,
  '||': (a: number, b: number): number => a * 10 ** String(b).length + b,
};
type Sign = keyof typeof OPERATORS;

/** Tries every operator, from left to right. Only a 0 can bring down a value that has passed the target. */
function expression(
  target: number,
  numbers: number[],
  signs: Sign[],
  value = numbers[0]!,
  used = 1,
): string[] | undefined {
  const next = numbers[used];
  if (next === undefined) return value === target ? [] : undefined;
  if (value > target && !numbers.includes(0, used)) return undefined;
  for (const sign of signs) {
    const rest = expression(target, numbers, signs, OPERATORS[sign](value, next), used + 1);
    if (rest) return [`${sign} ${next}`, ...rest];
  }
  return undefined;
}

function calibrate(equations: DataOf<typeof Day>, show: Show, signs: Sign[]): Integer {
  show.limit(
    exactSum(equations, ([, numbers]) => BigInt(signs.length) ** BigInt(numbers.length - 1)),
    50_000_000,
    'ways to place the operators',
  );
  return exactSum(equations, ([target, numbers]) => {
    const found = expression(target, numbers, signs);
    show.row({
      'test value': target,
      'can be made': !!found,
      from: (found ? [numbers[0], ...found] : numbers).join(' '),
    });
    return found ? target : 0;
  });
}

export default working(Day, {
  part1: (equations, show) => calibrate(equations, show, ['+', '*']),
  part2: (equations, show) => calibrate(equations, show, ['+', '*', '||']),
});
