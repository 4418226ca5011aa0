import { working, type DataOf, type Show } from '@adventkit/core';
import Day from './index.js';

export function run(
  program: DataOf<typeof Day>,
  show: Show,
  a: bigint,
  isJio = (value: bigint): boolean => value === 1n,
): bigint {
  const registers = { a, b: 0n };
  show.note('The registers are shown as each instruction leaves them.');
  for (let at = 0; at >= 0 && at < program.length;) {
    const [, [opcode, name, offset]] = program[at]!;
    const value = registers[name];
    if (opcode === 'hlf') registers[name] /= 2n;
    if (opcode === 'tpl') registers[name] *= 3n;
    if (opcode === 'inc') registers[name] += 1n;
    const jumps =
      opcode === 'jmp' || (opcode === 'jie' && value % 2n === 0n) || (opcode === 'jio' && isJio(value));
    const instruction = opcode === 'jmp' ? opcode : `${opcode} ${name}`;
    show.row({ line: at + 1, instruction, ...registers, 'jumps by': jumps ? offset : undefined });
    at += jumps ? offset : 1;
  }
  return registers.b;
}

export default working(Day, {
  part1: (program, show) => run(program, show, 0n),
  part2: (program, show) => run(program, show, 1n),
});
