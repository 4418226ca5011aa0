// Chronospatial Computer: https://adventofcode.com/2024/day/17
// Every real input is one loop that prints a digit worked out from A, and drops A's lowest three bits. So the last
// output depends only on A's highest octal digit, and part 2 finds A one digit at a time, lowest choice first.
import { between, bigint, here, list, Solution, type Input } from '@adventkit/core';
import { isOctalLoop, run, type Computer } from './computer.js';

export default class ChronospatialComputer extends Solution<Computer> {
  static parseOnce = true;

  parse(input: Input): Computer {
    const value = bigint.where((register) => register >= 0n, 'a number from 0');
    const [registers, code] = input.cut('Program:');
    const [a, b, c] = registers.read`
      Register A: ${value}
      Register B: ${value}
      Register C: ${value}`;
    const [listing, program] = code.read`${here}${list(between(0, 7), ',')}`;
    if (program.length % 2 === 1)
      code.trim().slice(-1).fail('this opcode has no operand. Was the input cut short?');
    return { a, b, c, program, listing };
  }

  part1(computer: Computer): string {
    return run(computer).join(',') || computer.listing.fail('the program prints nothing');
  }

  part2(computer: Computer): bigint {
    const { program, listing } = computer;
    if (!isOctalLoop(program)) listing.fail('part 2 needs one loop that prints a digit of A a turn');
    const oneTurn = { ...computer, program: program.slice(0, -2) };
    return lowestA(oneTurn, program, 0n) ?? listing.fail('no value of A makes this program print itself');
  }
}

/** Extends A's highest digits with one for each wanted output, from the last to the first. */
function lowestA(oneTurn: Computer, wanted: number[], high: bigint): bigint | undefined {
  if (wanted.length === 0) return high;
  for (let a = high * 8n || 1n; a < high * 8n + 8n; a++) {
    if (run(oneTurn, a)[0] !== wanted.at(-1)) continue;
    const found = lowestA(oneTurn, wanted.slice(0, -1), a);
    if (found !== undefined) return found;
  }
  return undefined;
}
