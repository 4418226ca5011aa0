import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { count, evaluate, OPCODES, range, type Opcode } from '@adventkit/lib';
import Day from './index.js';

/** The day's parser has tried every opcode on each sample, and set a bit for each that fits. */
export const opcodesIn = (fits: number): Opcode[] => OPCODES.filter((_, bit) => fits & (1 << bit));

function decode(samples: DataOf<typeof Day>['samples'], show: Show): Map<number, Opcode> {
  const open = new Map(range(OPCODES.length).map((number) => [number, [...OPCODES]]));
  for (const { number, fits } of samples)
    open.set(
      number,
      open.get(number)!.filter((opcode) => opcodesIn(fits).includes(opcode)),
    );
  const known = new Map<number, Opcode>();
  const unclaimed = (opcodes: Opcode[]): Opcode[] =>
    opcodes.filter((opcode) => ![...known.values()].includes(opcode));
  while (known.size < OPCODES.length) {
    const [number, opcodes] = [...open].find(([, left]) => unclaimed(left).length === 1)!;
    known.set(number, unclaimed(opcodes)[0]!);
    show.row({ number, 'must be': known.get(number), 'fits all its samples': opcodes });
  }
  return known;
}

export default working(Day, {
  part1: ({ samples }, show) =>
    count(samples, ({ number, fits }, index) => {
      const opcodes = opcodesIn(fits);
      show.row({ sample: index + 1, number, 'three or more': opcodes.length >= 3, 'behaves like': opcodes });
      return opcodes.length >= 3;
    }),
  part2({ samples, program }, show) {
    const opcodes = decode(samples, show);
    const registers: Integer[] = [0, 0, 0, 0];
    for (const [, [number, a, b, c]] of program) {
      registers[c] = evaluate(opcodes.get(number)!, a, b, registers)!;
      show.row({
        instruction: `${opcodes.get(number)} ${a} ${b} ${c}`,
        'registers after it': [...registers],
      });
    }
    return registers[0];
  },
});
