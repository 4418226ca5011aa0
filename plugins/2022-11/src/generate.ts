import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import type { Monkey } from './monkeys.js';

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19];

/**
 * Three to eight monkeys with different primes, one of which squares. Each starts with an item. Part 1's worry levels
 * may pass 32 bits, but stay exact in a double.
 */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(8, Math.sqrt(scale), 3), PRIMES.length);
  for (;;) {
    const roles = random.shuffle(range(count));
    const monkeys = random.sample(PRIMES, count).map((divisor, id): Monkey => {
      const [ifTrue, ifFalse] = random.sample(range(count).toSpliced(id, 1), 2);
      const multiplies = roles[id]! <= count / 4;
      const operand = roles[id] === 0 ? undefined : multiplies ? random.pick(PRIMES) : random.int(1, 8);
      return { items: [], multiplies, operand, divisor, ifTrue: ifTrue!, ifFalse: ifFalse! };
    });
    const choices = times(count, (id) => range(50, 100).filter((worry) => staysExact(monkeys, id, worry)));
    if (choices.some((worries) => worries.length < 10)) continue;
    monkeys.forEach((monkey, id) => {
      monkey.items = times(random.int(1, scaled(8, scale, 2)), () => random.pick(choices[id]!));
    });
    return monkeys.map(describe).join('\n\n');
  }
}

function staysExact(monkeys: Monkey[], holder: number, worry: number): boolean {
  for (let round = 0; round < 20;) {
    const { multiplies, operand = worry, divisor, ifTrue, ifFalse } = monkeys[holder]!;
    worry = Math.floor((multiplies ? worry * operand : worry + operand) / 3);
    if (worry > 2 ** 48) return false;
    const next = worry % divisor === 0 ? ifTrue : ifFalse;
    if (next < holder) round++;
    holder = next;
  }
  return true;
}

function describe({ items, multiplies, operand, divisor, ifTrue, ifFalse }: Monkey, id: number): string {
  return [
    `Monkey ${id}:`,
    `  Starting items: ${items.join(', ')}`,
    `  Operation: new = old ${multiplies ? '*' : '+'} ${operand ?? 'old'}`,
    `  Test: divisible by ${divisor}`,
    `    If true: throw to monkey ${ifTrue}`,
    `    If false: throw to monkey ${ifFalse}`,
  ].join('\n');
}
