import { working, type Show } from '@adventkit/core';
import { digitsOf, range } from '@adventkit/lib';
import Day from './index.js';
import { readBlocks, type Block } from './monad.js';

/** What one digit's 18 instructions do to z. */
function run({ pops, check, offset }: Block, z: number, digit: number): number {
  const kept = pops ? Math.floor(z / 26) : z;
  return (z % 26) + check === digit ? kept : 26 * kept + digit + offset;
}

/** The first digits that leave z at 0. As many blocks divide it as multiply it, so each that divides must shrink it. */
function search([block, ...rest]: Block[], z: number, order: number[]): number[] | undefined {
  if (!block) return z === 0 ? [] : undefined;
  for (const digit of order) {
    if (block.pops && (z % 26) + block.check !== digit) continue;
    const digits = search(rest, run(block, z, digit), order);
    if (digits) return [digit, ...digits];
  }
  return undefined;
}

function modelNumber(blocks: Block[], order: number[], show: Show): number {
  const digits = search(blocks, 0, order)!;
  show.note('A block multiplies z by 26 and adds to it, unless its digit is z % 26 plus its check.');
  let z = 0;
  for (const [at, block] of blocks.entries()) {
    const { pops, check, offset } = block;
    z = run(block, z, digits[at]!);
    show.row({
      block: at + 1,
      'divides by': pops ? 26 : 1,
      check,
      adds: offset,
      digit: digits[at],
      z,
      'in base 26': digitsOf(z, 26),
    });
  }
  return Number(digits.join(''));
}

export default working(Day, {
  parse: readBlocks,
  part1: (blocks, show) => modelNumber(blocks, range(9, 0, -1), show),
  part2: (blocks, show) => modelNumber(blocks, range(1, 10), show),
});
