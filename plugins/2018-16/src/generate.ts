import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { evaluate, OPCODES, type Opcode } from '@adventkit/lib/device';
import { bitCount } from '@adventkit/lib/numbers';
import { fitting } from './samples.js';

type Operands = [a: number, b: number, c: number];

/**
 * Samples of every number, from which the opcodes follow by striking out one certain opcode after another. The
 * program keeps its values small, and adds much of what it works out to register 0.
 */
export function generate(random: Random, scale: number): string {
  const opcodes = random.shuffle(OPCODES);
  const masks = opcodes.map(() => 2 ** OPCODES.length - 1);
  const samples: string[] = [];
  for (let isKnown = false; !isKnown || samples.length < scaled(800, scale); isKnown = isSolved(masks)) {
    const number = random.int(0, opcodes.length - 1);
    const before = times(4, () => random.int(0, 3));
    const [a, b, c] = times(3, () => random.int(0, 3)) as Operands;
    const after = before.with(c, Number(evaluate(opcodes[number]!, a, b, before)));
    const mask = masks[number]! & fitting(before, a, b, c, after);
    if (mask === masks[number] && samples.length >= scaled(800, scale)) continue;
    masks[number] = mask;
    samples.push(`Before: [${before.join(', ')}]\n${number} ${a} ${b} ${c}\nAfter:  [${after.join(', ')}]`);
  }
  return `${samples.join('\n\n')}\n\n\n\n${program(random, opcodes, scaled(950, scale, 24))}`;
}

function isSolved(masks: number[]): boolean {
  let certain = 0;
  for (let before = -1; before !== certain;) {
    before = certain;
    for (const mask of masks) if (bitCount(mask & ~certain) === 1) certain |= mask;
  }
  return bitCount(certain) === masks.length;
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
  return lines.join('\n');
}
