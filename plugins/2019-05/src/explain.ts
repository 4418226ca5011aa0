import { working, type Show } from '@adventkit/core';
import Day from './index.js';

/** By opcode: its name, how many parameters it reads, and whether it then writes to one more. */
const OPCODES: Record<number, [name: string, reads: number, writes: boolean]> = {
  1: ['add', 2, true],
  2: ['multiply', 2, true],
  3: ['input', 0, true],
  4: ['output', 1, false],
  5: ['jump if true', 2, false],
  6: ['jump if false', 2, false],
  7: ['less than', 2, true],
  8: ['equals', 2, true],
};

function diagnose(memory: number[], system: number, show: Show): number {
  const outputs: number[] = [];
  for (let at = 0; memory[at]! % 100 !== 99;) {
    const opcode = memory[at]! % 100;
    const [does, reads, writes] = OPCODES[opcode]!;
    const words = memory.slice(at, at + 1 + reads + Number(writes));
    const isImmediate = (index: number): boolean => Math.floor(words[0]! / 10 ** (index + 2)) % 10 === 1;
    const values = words
      .slice(1, reads + 1)
      .map((word, index) => (isImmediate(index) ? word : (memory[word] ?? 0)));
    const [a, b] = values as [number, number];
    const result = { 1: a + b, 2: a * b, 3: system, 7: Number(a < b), 8: Number(a === b) }[opcode];
    show.row({ at, words, does, 'with values': values, stores: result });
    if (writes) memory[words.at(-1)!] = result!;
    if (opcode === 4) outputs.push(a);
    at = opcode === (a === 0 ? 6 : 5) ? b : at + words.length;
  }
  show.row({ outputs });
  return outputs.at(-1)!;
}

export default working(Day, {
  parse: (input) => input.ints(),
  part1: (memory, show) => diagnose(memory, 1, show),
  part2: (memory, show) => diagnose(memory, 5, show),
});
