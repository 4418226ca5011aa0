import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { divisors, evaluate, findShape, sum } from '@adventkit/lib';
import { DIVISOR_LOOP } from './divisor-loop.js';
import Day from './index.js';

/** Runs one instruction at a time, but for the loop that sums a number's divisors, which would take days. */
function run({ program, shortcuts }: DataOf<typeof Day>, first: number, show: Show): Integer {
  const { pointer, instructions } = program;
  const loops = findShape<'n'>(program, DIVISOR_LOOP);
  const registers: Integer[] = [first, 0, 0, 0, 0, 0];
  for (let ip = 0, steps = 1; ip < instructions.length; steps++) {
    show.limit(steps, 1_000_000, 'or more instructions to run');
    const loop = loops.findIndex(({ start }) => start === ip);
    const end = shortcuts[loop]?.[1](registers);
    if (end !== undefined) {
      const number = Number(registers[loops[loop]!.names.n]);
      show.note(`Instructions ${ip} to ${end - 1} add up the divisors of ${number}.`);
      show.row({ divisors: divisors(number), sum: sum(divisors(number)) });
      ip = end;
      continue;
    }
    const { opcode, a, b, c } = instructions[ip]!;
    if (pointer !== undefined) registers[pointer] = ip;
    registers[c] = evaluate(opcode, a, b, registers)!;
    show.row({ ip, instruction: `${opcode} ${a} ${b} ${c}`, 'registers after it': [...registers] });
    ip = (pointer === undefined ? ip : Number(registers[pointer])) + 1;
  }
  return registers[0]!;
}

export default working(Day, {
  part1: (background, show) => run(background, 0, show),
  part2: (background, show) => run(background, 1, show),
});
