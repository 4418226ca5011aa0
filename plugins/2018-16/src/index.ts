// Chronal Classification: https://adventofcode.com/2018/day/16
// Each sample leaves a mask of the opcodes that fit it. The masks of one number are intersected, and a matching of
// numbers to opcodes, which must be the only one, decodes the program.
import { between, here, natural, pattern, Solution, type Input, type Integer } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';
import { Device, OPCODES, type Opcode } from '@adventkit/lib/device';
import { assign } from '@adventkit/lib/graphs';
import { bitCount } from '@adventkit/lib/numbers';
import { fitting } from './samples.js';

export { generate } from './generate.js';

interface Manual {
  readonly input: Input;
  readonly samples: { number: number; fits: number }[];
  readonly program: [place: Input, instruction: [number: number, a: number, b: number, c: number]][];
}

export default class ChronalClassification extends Solution<Manual> {
  static parseOnce = true;

  parse(input: Input): Manual {
    const registers = pattern`[${natural}, ${natural}, ${natural}, ${natural}]`;
    const instruction = pattern`${between(0, OPCODES.length - 1)} ${natural} ${natural} ${between(0, 3)}`;
    const end = input.text.lastIndexOf(']') + 1 || input.text.length;
    const [top, bottom] = [input.slice(0, end), input.slice(end)];
    const samples = top.each`Before: ${registers}\n${instruction}\nAfter: ${registers}`.map(
      ([before, [number, a, b, c], after]) => ({ number, fits: fitting(before, a, b, c, after) }),
    );
    return { input, samples, program: /\S/.test(bottom.text) ? bottom.each`${here}${instruction}` : [] };
  }

  part1({ samples }: Manual): number {
    return count(samples, ({ fits }) => bitCount(fits) >= 3);
  }

  part2({ input, samples, program }: Manual): Integer {
    if (program.length === 0)
      input.slice(input.text.length).fail('expected a program. Was the input cut short?');
    const masks = OPCODES.map(() => -1);
    for (const { number, fits } of samples) masks[number]! &= fits;
    const { chosen, isUnique } =
      assign<number, Opcode>(
        masks.map((mask, number) => [number, OPCODES.filter((_, bit) => mask & (1 << bit))] as const),
      ) ?? input.fail('no numbering of the opcodes fits all the samples');
    if (!isUnique) input.fail('more than one numbering of the opcodes fits the samples');

    const instructions = program.map(([place, [number, a, b, c]]) => ({
      opcode: chosen.get(number)!,
      a,
      b,
      c,
      place,
    }));
    const device = new Device({ instructions }, { registers: [0, 0, 0, 0] });
    device.run();
    return device.registers[0]!;
  }
}
