import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const MOST_DIGITS = 15;

/**
 * Three to twelve positive numbers, with 15 digits at most between them. Some are 1, 10 or 100, some values are
 * reached before the last number or without the first, and one value is on two lines.
 */
export function generate(random: Random, scale: number): string {
  const longest = Math.min(scaled(12, scale ** 0.25, 4), 12);
  const equations = times(scaled(850, scale, 5) - 1, () => {
    const numbers = operands(random, random.int(3, longest));
    const operators = random.pick(['+*', '+*|']);
    const used = random.pick([numbers, numbers, numbers, numbers.slice(0, -1), numbers.slice(1)]);
    const value = used.reduce((left, right) => apply(random.pick(operators), left, right));
    return { value: value + (random.chance(0.15) ? random.int(1, 9) : 0), numbers };
  });
  const { value, numbers } = random.pick(equations);
  equations.push({ value, numbers: numbers.with(-1, numbers.at(-1) === 1 ? 2 : 1) });
  return random
    .shuffle(equations)
    .map((equation) => `${equation.value}: ${equation.numbers.join(' ')}`)
    .join('\n');
}

function operands(random: Random, length: number): number[] {
  let spare = MOST_DIGITS - length;
  const numbers = times(length, () => {
    const extra = Math.min(random.pick([0, 0, 1, 2]), spare);
    spare -= extra;
    return random.chance(0.1) ? 10 ** extra : random.int(10 ** extra, 10 ** (extra + 1) - 1);
  });
  return random.shuffle(numbers);
}

function apply(operator: string, left: number, right: number): number {
  if (operator === '|') return Number(`${left}${right}`);
  return operator === '+' ? left + right : left * right;
}
