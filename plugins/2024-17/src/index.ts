// Chronospatial Computer: https://adventofcode.com/2024/day/17
// Every input is one loop that prints a digit worked out from A, and then drops A's lowest three bits. So the last
// output depends only on A's highest octal digit, and part 2 finds A one digit at a time, lowest choice first.
import { Solution, type Input } from '@adventkit/core';
import { isOctalLoop, run, type Computer } from './computer.js';

export default class ChronospatialComputer extends Solution<Computer> {
  parse(input: Input): Computer {
    const [registers, listing] = input.cut('Program:');
    const lines = registers.records();
    if (lines.length !== 3) registers.fail('expected the registers A, B and C, one to a line');
    const [a, b, c] = lines.map((line, i) =>
      line.match(new RegExp(`Register ${'ABC'[i]}: (\\d+)`), `"Register ${'ABC'[i]}: 0"`)[0].bigint(),
    );
    const program = listing.split(',').map((word) => word.match(/([0-7])/, 'a digit from 0 to 7')[0].int());
    if (program.length % 2 === 1)
      listing.slice(-1).fail('this opcode has no operand. Was the input cut short?');
    return { a: a!, b: b!, c: c!, program, listing: listing.trim() };
  }

  part1(computer: Computer): string {
    return run(computer).join(',') || computer.listing.fail('the program prints nothing');
  }

  part2(computer: Computer): bigint {
    if (!isOctalLoop(computer.program))
      computer.listing.fail('part 2 needs one loop that prints a digit of A a turn');
    return (
      lowestQuine(computer, 0n, 1) ?? computer.listing.fail('no value of A makes this program print itself')
    );
  }
}

/** Extends A's highest digits by one that makes the program print its own last `count` numbers. */
function lowestQuine(computer: Computer, high: bigint, count: number): bigint | undefined {
  if (count > computer.program.length) return high;
  for (let a = high * 8n || 1n; a < high * 8n + 8n; a++) {
    const isMatch = run({ ...computer, a }).join() === computer.program.slice(-count).join();
    const found = isMatch ? lowestQuine(computer, a, count + 1) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}
