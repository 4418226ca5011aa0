// Let It Snow: https://adventofcode.com/2015/day/25
// The diagonals before a cell hold a triangular number of codes, which gives its place in the order. Each code is the
// one before times a constant, so the answer is one modular power.
//
//   1  3  6  10    Row 3, column 2 comes after three whole diagonals, of 1 + 2 + 3 codes, and one more code on its own.
//   2  5  9        So 7 codes are earlier, and it is the first code times the constant to the power of 7.
//   4  8
//   7
import { between, Solution, type Input } from '@adventkit/core';
import { modMultiply, modPower } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

type Cell = [row: number, column: number];

export const FIRST_CODE = 20_151_125;
export const FACTOR = 252_533;
export const MODULUS = 33_554_393;

export default class LetItSnow extends Solution<Cell> {
  parse(input: Input): Cell {
    const place = between(1, Infinity);
    return input.read`To continue, please consult the code grid in the manual. Enter the code at row ${place}, column ${place}.`;
  }

  part1([row, column]: Cell): number {
    const diagonals = BigInt(row) + BigInt(column) - 2n;
    const earlier = (diagonals * (diagonals + 1n)) / 2n + BigInt(column - 1);
    return modMultiply(FIRST_CODE, modPower(FACTOR, earlier, MODULUS), MODULUS);
  }
}
