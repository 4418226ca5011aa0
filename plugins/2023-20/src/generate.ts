import type { Random } from '@adventkit/core';
import { range } from '@adventkit/lib/collections';
import { isPrime } from '@adventkit/lib/numbers';

const BITS = 12;

/**
 * Four counters of twelve bits, or two of eleven at the smallest scales. Solutions count on periods that are prime, and
 * that outlast the 1,000 presses of part 1.
 */
export function generate(random: Random, scale: number): string {
  const [counters, periods] = scale <= 0.01 ? [2, range(1500, 2 ** (BITS - 1))] : [4, range(3700, 2 ** BITS)];
  return circuit(random, random.sample(periods.filter(isPrime), counters));
}

/** A cut would break a counter. */
export const allowsCut = false;

/** A circuit whose counters have these odd periods, each 3 or more. */
export function circuit(random: Random, periods: number[]): string {
  const names = random.names((BITS + 2) * periods.length + 1, 2, 'bcdfghjklmnpqrstvxz', ['rx']);
  const gate = names.pop()!;
  const lines = [`&${gate} -> rx`];
  const send = (from: string, targets: string[]): number =>
    lines.push(`${from} -> ${random.shuffle(targets).join(', ')}`);
  const lowest = periods.map((period) => {
    const [hub, inverter, ...bits] = names.splice(0, period.toString(2).length + 2) as [
      string,
      string,
      ...string[],
    ];
    const isOne = (index: number): boolean => ((period >> index) & 1) === 1;
    bits.forEach((bit, index) =>
      send(`%${bit}`, [...bits.slice(index + 1, index + 2), ...(isOne(index) ? [hub] : [])]),
    );
    send(`&${hub}`, [inverter, ...bits.filter((_, index) => index === 0 || !isOne(index))]);
    send(`&${inverter}`, [gate]);
    return bits[0]!;
  });
  send('broadcaster', lowest);
  return random.shuffle(lines).join('\n');
}
