import { working } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import { crossedWires } from './adder.js';
import { simulate, type Gate } from './device.js';
import Day from './index.js';

const written = ({ a, operation, b }: Gate): string => `${a} ${operation} ${b}`;

export default working(Day, {
  part1(device, show) {
    const values = simulate(device);
    for (const gate of sortBy(device.gates.values(), ({ output }) => output)) {
      const { a, operation, b, output } = gate;
      show.row({
        wire: output,
        gate: written(gate),
        'which is': `${values.get(a)} ${operation} ${values.get(b)}`,
        value: values.get(output),
      });
    }
    const wires = sortBy([...values.keys()].filter((wire) => /^z\d+$/.test(wire))).reverse();
    const binary = wires.map((wire) => values.get(wire)).join('');
    show.note(`From ${wires[0]} down to z00 the bits are ${binary}.`);
    return BigInt(`0b${binary}`);
  },
  part2(device, show, { swaps }) {
    const gates = [...device.gates.values()];
    const wires = sortBy(crossedWires(device, swaps)!);
    show.note('In an adder, x XOR y goes to an XOR and an AND, and so does the carry, which an OR makes.');
    show.note(
      'That second XOR gives z. Each AND goes to an OR alone, but for that of bit 0, which is a carry.',
    );
    for (const wire of wires) {
      const readers = gates.filter(({ a, b }) => a === wire || b === wire).map(written);
      show.row({
        'crossed wire': wire,
        'comes from': written(device.gates.get(wire)!),
        'goes to': readers.length > 0 ? readers : 'the output',
      });
    }
    return wires.join();
  },
});
