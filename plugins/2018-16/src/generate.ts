import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { evaluate, OPCODES, type Opcode } from '@adventkit/lib/device';
import { fitting } from './samples.js';

type Operands = [a: number, b: number, c: number];

/**
 * Samples of every number. As in real inputs, the opcodes have an order in which no sample of one fits a later one, so
 * they follow by striking out one after another. The program keeps its values small, and adds much of what it works
 * out to register 0.
 */
export function generate(random: Random, scale: number): string {
  const opcodes = random.shuffle(OPCODES);
  /** For each number that has a sample, the bits of its own opcode and of those before it. */
  const allowed = new Map<number, number>();
  let known = 0;
  const samples: string[] = [];
  while (allowed.size < opcodes.length || samples.length < scaled(800, scale)) {
    const number = random.int(0, opcodes.length - 1);
    const before = times(4, () => random.int(0, 3));
    const [a, b, c] = times(3, () => random.int(0, 3)) as Operands;
    const after = before.with(c, Number(evaluate(opcodes[number]!, a, b, before)));
    const mask = allowed.get(number) ?? known | (1 << OPCODES.indexOf(opcodes[number]!));
    const isNeeded = !allowed.has(number) || samples.length < scaled(800, scale);
    if (!isNeeded || fitting(before, a, b, c, after) & ~mask) continue;
    allowed.set(number, mask);
    known |= mask;
    samples.push(`Before: [${before.join(', ')}]\n${number} ${a} ${b} ${c}\nAfter:  [${after.join(', ')}]`);
  }
  return `${samples.join('\n\n')}\n\n\n\n${program(random, opcodes, scaled(950, scale, 24))}`;
}

function program(random: Random, opcodes: Opcode[], length: number): string {
  const registers = [0, 0, 0, 0];
  const lines: string[] = [];
  const emit = (opcode: Opcode, ...[a, b, c]: Operands): void => {
    const value = Number(evaluate(opcode, a, b, registers));
    if (c !== 0 && value > 9) return;
    registers[c] = value;
    lines.push(`${opcodes.indexOf(opcode)} ${a} ${b} ${c}`);
  };
  for (const register of [1, 2, 3]) emit('seti', random.int(1, 3), 0, register);
  while (lines.length < length) {
    const result = random.int(1, 3);
    emit('seti', random.int(1, 3), random.int(0, 3), random.int(1, 3));
    emit(random.pick(opcodes), random.int(0, 3), random.int(0, 3), result);
    emit('addr', result, 0, 0);
  }
  // A real program ends with a copy into register 0, which does no harm if it is run twice.
  const addi = opcodes.indexOf('addi');
  return [...lines, `${addi} 0 0 1`, `${opcodes.indexOf('muli')} 0 0 0`, `${addi} 1 0 0`].join('\n');
}
