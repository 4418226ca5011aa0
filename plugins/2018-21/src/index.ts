// Chronal Conversion: https://adventofcode.com/2018/day/21
// Real programs use register 0 only in their last lines, which halt if it equals another register. So the values that
// halt are those compared there, in order, until all the registers repeat. That use is checked. The slow hashing loop
// between comparisons is recognised by its shape and done at once, and everything else is run. If there is nothing else
// between them, each value is the hash of the one before, and the device is not needed after the first.
import { refuse, Solution, type Input, type Integer } from '@adventkit/core';
import { Device, findShape, readProgram, registersRead, type Program } from '@adventkit/lib/device';
import { findLoop } from '@adventkit/lib/search';
import { hashLoops, hashShortcuts, lastNewHash, MASK, type HashLoop } from './hash-loop.js';

export { allowsCut, generate } from './generate.js';

/** The instruction at `check` compares register 0 with the register `compared`. */
interface Activation {
  readonly program: Program;
  readonly check: number;
  readonly compared: number;
  readonly loops: HashLoop[];
}

const HALTING_CHECK = 'eqrr value key equal\naddr equal ip ip\nseti _ _ ip';
const ALWAYS_HALTS = 'the program halts whatever register 0 holds';

export default class ChronalConversion extends Solution<Activation> {
  static parseOnce = true;

  parse(input: Input): Activation {
    const program = readProgram(input);
    const { instructions, pointer } = program;
    const check = instructions.length - 3;
    const last = instructions[check];
    const hasShape = ['equal', 'value'].some((result) =>
      findShape(program, HALTING_CHECK.replaceAll('equal', result)).some(({ start }) => start === check),
    );
    if (!last || !hasShape || pointer === 0 || !registersRead(last).includes(0)) {
      return input
        .record(-1)
        .fail('the program does not end by comparing with register 0. Was the input cut short?');
    }
    instructions
      .find((other) => other.c === 0 || (other !== last && registersRead(other).includes(0)))
      ?.place.fail('only the last comparison may use register 0');
    return { program, check, compared: last.a || last.b, loops: hashLoops(program) };
  }

  part1(activation: Activation): Integer {
    const { check, compared } = activation;
    const device = deviceFor(activation);
    return device.run(check) ? device.registers[compared]! : refuse(ALWAYS_HALTS);
  }

  part2(activation: Activation): Integer {
    const first = this.part1(activation);
    const onlyLoop = activation.loops.find((loop) => isAllBetweenChecks(loop, activation));
    if (onlyLoop && first <= MASK) return lastNewHash(Number(first), onlyLoop);

    const { check, compared } = activation;
    const device = deviceFor(activation);
    const { registers } = device;
    const values = new Set<Integer>();
    const loop = findLoop({
      step: () => {
        const isChecking = device.run(check);
        if (isChecking) values.add(registers[compared]!);
        return isChecking;
      },
      save: () => [...registers],
      isBackAt: (saved) => registers.every((value, i) => value === saved[i]),
    });
    return loop ? [...values].at(-1)! : refuse(ALWAYS_HALTS);
  }
}

/** No instruction makes a negative value, so with -1 in register 0 the comparison never succeeds. */
export function deviceFor({ program, loops }: Activation): Device {
  return new Device(program, { registers: [-1, 0, 0, 0, 0, 0], shortcuts: hashShortcuts(loops) });
}

/** Whether a loop ends at the comparison, which compares its hash, leaves that alone, and jumps back to its start. */
function isAllBetweenChecks(
  { start, end, names }: HashLoop,
  { program, check, compared }: Activation,
): boolean {
  const [comparison, , jump] = program.instructions.slice(check);
  return end === check && names.hash === compared && comparison!.c !== compared && jump!.a === start - 1;
}
