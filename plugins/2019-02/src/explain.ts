import { add, multiply, Show, working, type Integer } from '@adventkit/core';
import { range, sequences } from '@adventkit/lib';
import Day from './index.js';

/** Runs a fresh copy of the program, and gives what is left at position 0. */
export function run(program: number[], noun: number, verb: number, show: Show): Integer {
  const memory: Integer[] = program.with(1, noun).with(2, verb);
  for (let at = 0; memory[at] !== 99; at += 4) {
    const [opcode, first, second, target] = memory.slice(at, at + 4).map(Number);
    const [a, b] = [memory[first!] ?? 0, memory[second!] ?? 0];
    memory[target!] = opcode === 1 ? add(a, b) : multiply(a, b);
    show.row({
      at,
      instruction: [opcode, first, second, target],
      does: `${a} ${opcode === 1 ? '+' : '*'} ${b}`,
      stores: memory[target!],
    });
  }
  return memory[0]!;
}

export default working(Day, {
  parse: (input) => input.ints(),
  part1(program, show, { noun, verb }) {
    show.note(`Positions 1 and 2 are set to ${noun} and ${verb} first.`);
    return run(program, noun, verb, show);
  },
  part2(program, show, { target }) {
    const [noun, verb] = sequences(range(100), 2).find(
      (pair) => run(program, ...pair, new Show()) === target,
    )!;
    show.note(`The noun ${noun} and the verb ${verb} give ${target}, by these steps.`);
    run(program, noun, verb, show);
    return 100 * noun + verb;
  },
});
