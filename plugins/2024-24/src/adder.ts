import { wireOf, type Device, type Gate, type Operation } from './device.js';

type Swap = [string, string];

/** For each operation, the gate that reads each wire. In an adder there is at most one. */
type Readers = Record<Operation, Map<string, Gate>>;

/** The wires of so many swaps that make the device a ripple-carry adder, if they can be found. */
export function crossedWires({ inputs, gates }: Device, swaps: number): string[] | undefined {
  const bits = inputs.size / 2;
  if (!Number.isInteger(bits) || gates.size !== 5 * bits - 3) return undefined;
  const readers: Readers = { AND: new Map(), OR: new Map(), XOR: new Map() };
  for (const gate of gates.values()) readers[gate.operation].set(gate.a, gate).set(gate.b, gate);

  const search = (swapped: ReadonlyMap<string, string>): string[] | undefined => {
    const remedies = firstFault(readers, bits, swapped);
    if (swapped.size === 2 * swaps) return remedies ? undefined : [...swapped.keys()];
    for (const [a, b] of remedies ?? []) {
      if (a === b || [a, b].some((wire) => swapped.has(wire) || !gates.has(wire))) continue;
      const found = search(new Map(swapped).set(a, b).set(b, a));
      if (found) return found;
    }
    return undefined;
  };
  return search(new Map());
}

/** Follows the adder up from bit 0. At the first fault, it gives the swaps that could mend it. */
function firstFault(
  readers: Readers,
  bits: number,
  swapped: ReadonlyMap<string, string>,
): Swap[] | undefined {
  let remedies: Swap[] | undefined;
  const outputOf = (a: string, operation: Operation, b: string): string => {
    const [withA, withB] = [readers[operation].get(a), readers[operation].get(b)];
    if (withA && withA === withB && a !== b) return swapped.get(withA.output) ?? withA.output;
    // No swap changes what a gate reads, so the gate that has the right wire names the other one.
    remedies ??= [...replace(b, withA, a), ...replace(a, withB, b)];
    return '';
  };
  const expectBit = (wire: string, bit: number): void => {
    if (wire !== wireOf('z', bit)) remedies ??= [[wire, wireOf('z', bit)]];
  };

  expectBit(outputOf('x00', 'XOR', 'y00'), 0);
  let carry = outputOf('x00', 'AND', 'y00');
  for (let bit = 1; bit < bits && !remedies; bit++) {
    const [x, y] = [wireOf('x', bit), wireOf('y', bit)];
    const half = outputOf(x, 'XOR', y);
    expectBit(outputOf(half, 'XOR', carry), bit);
    carry = outputOf(outputOf(x, 'AND', y), 'OR', outputOf(half, 'AND', carry));
  }
  expectBit(carry, bits);
  return remedies;
}

function replace(wrong: string, gate: Gate | undefined, right: string): Swap[] {
  return gate ? [[wrong, gate.a === right ? gate.b : gate.a]] : [];
}
