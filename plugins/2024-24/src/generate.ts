import type { Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { wireOf } from './device.js';

const BITS = 45;

/** The outputs that real inputs swap, always within one bit's gates. */
const SWAPS = [
  ['half', 'both'],
  ['sum', 'both'],
  ['sum', 'ripple'],
  ['sum', 'carry'],
] as const;

/**
 * An adder of 45 bits at every scale, as solutions name its last wire. It has one swap of each real kind, at bits
 * that are apart and away from the ends, and the starting values give a wrong sum.
 */
export function generate(random: Random): string {
  const names = random.names(4 * BITS, 3, 'bcdfghjkmnpqrstvw');
  const faulty = random.sample(range(random.int(5, 7), BITS - 4, 3), SWAPS.length);
  const gates: string[] = [];
  const connect = (a: string, operation: string, b: string, output: string): void => {
    gates.push(`${random.shuffle([a, b]).join(` ${operation} `)} -> ${output}`);
  };

  let carry = names.pop()!;
  connect('x00', 'XOR', 'y00', 'z00');
  connect('x00', 'AND', 'y00', carry);
  for (let bit = 1; bit < BITS; bit++) {
    const [x, y] = [wireOf('x', bit), wireOf('y', bit)];
    const wires = {
      half: names.pop()!,
      both: names.pop()!,
      ripple: names.pop()!,
      sum: wireOf('z', bit),
      carry: bit === BITS - 1 ? wireOf('z', BITS) : names.pop()!,
    };
    const swap = SWAPS[faulty.indexOf(bit)];
    const outputs = swap ? { ...wires, [swap[0]]: wires[swap[1]], [swap[1]]: wires[swap[0]] } : wires;
    connect(x, 'XOR', y, outputs.half);
    connect(x, 'AND', y, outputs.both);
    connect(wires.half, 'XOR', carry, outputs.sum);
    connect(wires.half, 'AND', carry, outputs.ripple);
    connect(wires.both, 'OR', wires.ripple, outputs.carry);
    carry = wires.carry;
  }

  // The first kind of swap shows whenever one of its bits is set.
  const isSet = (bit: number): boolean => bit === faulty[0] || bit === BITS - 1 || random.chance(0.5);
  const values = (['x', 'y'] as const).flatMap((number) =>
    times(BITS, (bit) => `${wireOf(number, bit)}: ${Number(isSet(bit))}`),
  );
  return `${values.join('\n')}\n\n${random.shuffle(gates).join('\n')}`;
}
