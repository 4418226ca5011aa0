// Crossed Wires: https://adventofcode.com/2024/day/24
// Real inputs are ripple-carry adders of five gates a bit, in which no gate loses both of its inputs to swaps.
// Part 2 needs that. It follows the adder up from bit 0, where each fault leaves at most two swaps to try, and it
// answers only once the whole adder is right.
//
//   half  = x XOR y
//   z     = half XOR carry
//   carry = (x AND y) OR (half AND carry), for the next bit
import { Solution, type Input } from '@adventkit/core';
import { crossedWires } from './adder.js';
import { readDevice, simulate, wireOf, type Device } from './device.js';

export { generate } from './generate.js';

const params = { swaps: 4 };
type Params = typeof params;

export default class CrossedWires extends Solution<Device, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Device {
    return readDevice(input);
  }

  part1(device: Device): bigint {
    const values = simulate(device);
    const bits = [...values.keys()].filter((wire) => /^z\d+$/.test(wire)).length;
    let binary = '';
    for (let bit = 0; bit < Math.max(bits, 1); bit++) {
      const wire = wireOf('z', bit);
      const value =
        values.get(wire) ?? device.wiring.fail(`no gate drives ${wire}. Was the input cut short?`);
      binary = `${value}${binary}`;
    }
    return BigInt(`0b${binary}`);
  }

  part2(device: Device, { swaps }: Params): string {
    const wires = crossedWires(device, swaps);
    if (!wires)
      return device.wiring.fail(`part 2 needs a ripple-carry adder with ${swaps} swapped pairs of outputs`);
    return wires.sort().join(',');
  }
}
